#pragma once

#include <Eigen/Core>

#include "aucalc/models/newton.hpp"

namespace aucalc {

/// Rows for a logistic regression. An intercept is a column like any other.
struct Regression {
  const Eigen::MatrixXd& design;
  /// 1 for a case and 0 for a control.
  const Eigen::ArrayXd& outcomes;
  const Eigen::ArrayXd& weights;
  /// Added to the linear predictor, if not null.
  const Eigen::ArrayXd* offsets = nullptr;
};

Surface logisticSurface(const Regression& rows, const Eigen::VectorXd& coefficients);

/// The columns should be of order one.
RegressionFit fitLogistic(const Regression& rows, Eigen::VectorXd start);

Eigen::ArrayXd risksOf(const Eigen::ArrayXd& logOdds);

}  // namespace aucalc
