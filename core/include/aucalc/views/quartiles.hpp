#pragma once

#include <vector>

#include "aucalc/data/sample.hpp"

namespace aucalc {

/// The lower quartile, the median and the upper quartile of values that each count `times`, or once: R's type 7.
/// Empty if there are no values.
std::vector<double> quartiles(const std::vector<double>& values, const Counts& times);

}  // namespace aucalc
