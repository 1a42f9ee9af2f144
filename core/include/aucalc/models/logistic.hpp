#pragma once

#include <Eigen/Core>
#include <cstdint>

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

struct LogisticFit {
  enum class Status : std::uint8_t { converged, collinear, separated };

  Status status;
  Eigen::VectorXd coefficients;
  double deviance;
  /// Lower triangle only.
  Eigen::MatrixXd information;
  /// The last Newton step. Under separation, it is the direction in which the coefficients run off.
  Eigen::VectorXd step;
};

/// Maximum likelihood by Newton's method with step halving. The columns should be of order one.
LogisticFit fitLogistic(const Regression& rows, Eigen::VectorXd start);

Eigen::ArrayXd linearPredictor(const Eigen::MatrixXd& design, const Eigen::VectorXd& coefficients);

Eigen::ArrayXd risksOf(const Eigen::ArrayXd& logOdds);

/// A variable with less of its variance left unexplained than this is a copy of the others.
inline constexpr double leastOwnShare = 1e-11;

}  // namespace aucalc
