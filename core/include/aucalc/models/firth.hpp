#pragma once

#include <Eigen/Core>
#include <vector>

#include "aucalc/data/sample.hpp"
#include "aucalc/estimate.hpp"
#include "aucalc/models/logistic.hpp"

namespace aucalc {

/// A logistic likelihood times the root of its information's determinant, which has a maximum even under separation
/// (Firth 1993; Heinze and Schemper 2002). The design's first column is ones, and deviances include the penalty.
class Firth {
 public:
  explicit Firth(const Regression& rows) : rows_(rows) {}

  /// Its information is the plain likelihood's.
  [[nodiscard]] RegressionFit fit(Eigen::VectorXd start) const;
  /// The same with the intercept refitted by plain likelihood, so that risks are right on average (Puhr et al. 2017).
  [[nodiscard]] Eigen::VectorXd levelled(Eigen::VectorXd coefficients) const;
  /// The rise in deviance when these coefficients are held at 0, under the whole model's penalty.
  [[nodiscard]] double chiSquare(const RegressionFit& fit, const Counts& tested) const;
  /// A weighted sum of the coefficients, with its 95% profile interval and Wald's standard error.
  [[nodiscard]] Estimate profile(const RegressionFit& fit, const Eigen::VectorXd& weights) const;

 private:
  struct Summit {
    RegressionFit fit;
    /// How fast the log-likelihood would rise with the first sum that is held.
    double slope;
  };

  /// Each weighted sum in `held` stays as it starts. `tolerance` is in standard errors.
  [[nodiscard]] Summit climb(Eigen::VectorXd start, const std::vector<Eigen::VectorXd>& held, double tolerance) const;

  Regression rows_;
};

}  // namespace aucalc
