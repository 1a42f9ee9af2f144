#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "aucalc/roc_model.hpp"

namespace aucalc {

struct ThresholdRange {
  double low;
  double high;
};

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

  /// The run of thresholds at which relative utility exceeds that of treating all, and of treating none, by `margin`.
  /// It lies around the prevalence or, if the model is of no use there, around the threshold where it gains most.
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

/// The models whose AUCs lie in an interval. With unequal variances, what a model is worth is not monotone in its AUC,
/// so the two limits do not bound it.
class RiskModels {
 public:
  using Measure = std::function<double(const RiskModel&)>;

  /// A limit under 0.5 counts as 0.5.
  RiskModels(const RiskModel& estimate, double aucLow, double aucHigh, double prevalence);

  /// The models at the two limits, and at close steps between them. The estimate is one of them.
  [[nodiscard]] const std::vector<RiskModel>& samples() const { return samples_; }
  [[nodiscard]] double least(const Measure& measure) const;
  [[nodiscard]] double greatest(const Measure& measure) const;
  /// The thresholds that lie in the useful range of every model.
  [[nodiscard]] std::optional<ThresholdRange> usefulRange(double margin) const;

 private:
  double prevalence_;
  std::vector<RiskModel> samples_;
};

}  // namespace aucalc
