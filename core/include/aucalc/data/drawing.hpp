#pragma once

#include "aucalc/curve.hpp"
#include "aucalc/data/roc.hpp"

/// Data thinned and binned for charts. No statistic is computed from these.
namespace aucalc {

/// The steps to draw: all of a short staircase, and of a long one enough to be right within a pixel or two.
Counts stepsToDraw(const Staircase& stairs);

Curve rocCurve(const Staircase& stairs, const Counts& steps);

/// Each group's share in each bin. Bin i runs from `edges[i]` to `edges[i + 1]`.
struct Histogram {
  std::vector<double> edges;
  std::vector<double> cases;
  std::vector<double> controls;
  /// Whether the bins are of equal width in the logarithm, because the values are skewed.
  bool logarithmic;
  /// Whether the end bins also hold values beyond them.
  bool overflows;
};

/// Its ranking must have kept its values.
Histogram histogram(const Roc& marker);

}  // namespace aucalc
