#pragma once

#include <functional>

namespace aucalc {

using RealFunction = std::function<double(double)>;

/// The root of a function whose signs differ at `low` and `high`, to nearly full precision.
double findRoot(const RealFunction& function, double low, double high);

/// The integral of a smooth function, to a relative error of 1e-12.
double integrate(const RealFunction& function, double low, double high);

}  // namespace aucalc
