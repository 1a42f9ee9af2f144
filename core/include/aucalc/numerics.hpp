#pragma once

#include <functional>

#include "aucalc/curve.hpp"

namespace aucalc {

using RealFunction = std::function<double(double)>;

/// The root of a function whose signs differ at `low` and `high`, to nearly full precision.
double findRoot(const RealFunction& function, double low, double high);

struct Minimum {
  double at;
  double value;
};

/// The least value of a function over the span of `samples`, which must be close enough together to show each dip.
Minimum findMinimum(const RealFunction& function, const Curve& samples);

/// The integral of a smooth function, to a relative error of 1e-12.
double integrate(const RealFunction& function, double low, double high);

}  // namespace aucalc
