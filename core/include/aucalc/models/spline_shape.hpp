#pragma once

#include <Eigen/Core>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "aucalc/curve.hpp"
#include "aucalc/estimate.hpp"
#include "aucalc/models/inference.hpp"
#include "aucalc/models/terms.hpp"

namespace aucalc {

/// A predictor's fitted spline. Its ratios are of odds, or of hazards.
struct SplineShape {
  std::string column;
  std::optional<Transform> transform;
  /// After any transform, and then in the column's own units, as the quartiles and the curves are.
  std::vector<double> knots;
  std::vector<double> knotValues;
  double lowerQuartile;
  double median;
  double upperQuartile;
  /// At the upper quartile against the lower. Absent if they tie.
  std::optional<Estimate> quartileRatio;
  /// Against the median, with Wald's pointwise 95% limits.
  Curve ratio;
  Curve low;
  Curve high;
  /// The tests of all its terms, and of all but the straight line.
  TermTest association;
  TermTest nonlinearity;
  /// The second rejects a straight line.
  bool bends;
  /// Its terms after the first add up to `tail` * max(x - last knot, 0) and, for each other knot, its entry in `cubes`
  /// times max(min(x, last knot) - knot, 0)^3.
  std::vector<double> cubes;
  double tail;
};

/// From weights for a spline's own coefficients, to their sum with its interval.
using Contrast = std::function<Estimate(const Eigen::VectorXd&)>;

/// Without its tests. `first` is the spline's first term.
SplineShape shapeOf(const CodedTerm& first, const Contrast& wald, const Contrast& reported);

}  // namespace aucalc
