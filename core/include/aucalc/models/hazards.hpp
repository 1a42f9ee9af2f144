#pragma once

#include <Eigen/Core>

#include "aucalc/models/newton.hpp"
#include "aucalc/models/risk_sets.hpp"

namespace aucalc {

/// The partial likelihood at one linear predictor: Cox's with Efron's ties or, with competing events, Fine and Gray's
/// with Breslow's. A design's first column is ones, whose coefficient stays 0.
class PartialLikelihood {
 public:
  /// `emphasis` weighs each time of an event, if it is given. The risk sets must outlive it.
  PartialLikelihood(const RiskSets& sets, const Eigen::ArrayXd& logHazards, const Eigen::ArrayXd* emphasis = nullptr);

  [[nodiscard]] double deviance() const { return deviance_; }
  /// The baseline hazard's step at each time.
  [[nodiscard]] Eigen::ArrayXd hazards() const { return step_ * (1 + ownShare_ * lean_); }
  [[nodiscard]] Surface surface(const Eigen::MatrixXd& design) const;
  /// What one person of each row adds to a term's score (Lin and Wei 1989).
  [[nodiscard]] Eigen::ArrayXd residuals(const Eigen::ArrayXd& term) const;

 private:
  /// For each row, the baseline hazard that it was exposed to.
  [[nodiscard]] Eigen::ArrayXd exposures() const;

  const RiskSets* sets_;
  /// For each row: its mass times its relative hazard, and what its event weighs.
  Eigen::ArrayXd risks_;
  Eigen::ArrayXd events_;
  /// For each time: what its events weigh, one over the risk set's total S, and their product.
  Eigen::ArrayXd weight_;
  Eigen::ArrayXd inverse_;
  Eigen::ArrayXd step_;
  /// Efron takes d tied events in turn, from totals of S (1 - f r), where f = 0, 1/d, ... and r is their `ownShare_`.
  /// These are the means of v = f / (1 - f r), and of its square.
  Eigen::ArrayXd ownShare_;
  Eigen::ArrayXd lean_;
  Eigen::ArrayXd leanSquared_;
  Counts tied_;
  double deviance_ = 0;
};

RegressionFit fitHazards(const RiskSets& sets, const Eigen::MatrixXd& design, Eigen::VectorXd start);

}  // namespace aucalc
