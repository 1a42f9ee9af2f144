#pragma once

#include <Eigen/Core>
#include <string>
#include <vector>

#include "aucalc/data/sample.hpp"

/// Restricted cubic splines: cubic between knots, and straight beyond the outer two.
namespace aucalc {

/// Harrell's basis (Regression Modeling Strategies, section 2.4.5): 1, x and one term for each knot beyond two.
Eigen::MatrixXd splineBasis(const Eigen::ArrayXd& x, const std::vector<double>& knots);

/// Percentiles of a predictor (R's type 7), in which a row stands for its count.
struct Spline {
  /// The 5th, 35th, 65th and 95th. Two that tie are one knot.
  std::vector<double> knots;
  double lowerQuartile;
  double median;
  double upperQuartile;
  /// The 1st and the 99th, between which its shape is drawn.
  double lowest;
  double highest;

  /// Throws, with the `name`, if the values are too few or too tied.
  static Spline of(const std::string& name, const std::vector<double>& values, const Counts& counts);
};

}  // namespace aucalc
