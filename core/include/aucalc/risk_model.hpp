#pragma once

#include <optional>

#include "aucalc/roc_model.hpp"

namespace aucalc {

/// Risks from a logistic regression on a binormal marker, in the limit of an infinite sample.
/// With equal variances this is Pencina's discriminant model (section 2); otherwise his section 3.3.
class RiskModel {
 public:
  RiskModel(RocModel marker, double prevalence);
  static RiskModel withAuc(double auc, double prevalence, double varianceRatio = 1);
  static RiskModel withSlope(double slope, double prevalence, double varianceRatio = 1);

  [[nodiscard]] const RocModel& marker() const { return marker_; }

  /// Mean risk in cases minus mean risk in controls. Pencina eq. 19.
  [[nodiscard]] double slope() const;

  /// The rates when everyone whose risk reaches `threshold` is treated. With equal variances they are
  /// Se = Phi(M/2 - k/M) and Sp = Phi(M/2 + k/M), for k = logit(threshold) - logit(prevalence) and the Mahalanobis
  /// distance M: Pencina eq. 7 and eq. 8, which misprints the plus as a minus.
  [[nodiscard]] Rates atThreshold(double threshold) const;
  [[nodiscard]] Benefit benefitAt(double threshold) const;

  struct ThresholdRange {
    double low;
    double high;
  };
  /// The thresholds around the prevalence at which relative utility exceeds that of treating all, and of treating
  /// none, by `margin`.
  [[nodiscard]] std::optional<ThresholdRange> usefulRange(double margin) const;

 private:
  [[nodiscard]] Rates atLogOddsRatio(double logOddsRatio) const;
  void fit();
  template <class Visitor>
  void forEachNode(bool cases, const Visitor& visit) const;

  RocModel marker_;
  double prevalence_;
  /// logit(risk) = logit(prevalence) + offset_ + coefficient_ * marker.
  double offset_;
  double coefficient_;
};

}  // namespace aucalc
