#pragma once

#include <Eigen/Core>
#include <optional>
#include <vector>

#include "aucalc/estimate.hpp"
#include "aucalc/models/design.hpp"
#include "aucalc/models/inference.hpp"

namespace aucalc {

struct TermEffect {
  /// Per unit, with Wald's intervals. With weights or clusters, they rest on the sandwich.
  Estimate coefficient;
  Estimate oddsRatio;
  Estimate oddsRatioPerSd;
  double p;
  /// The other terms account for over 99% of its variance, so its own odds ratio means little.
  bool nearCopy;
};

struct FittedModel {
  /// At the sample's prevalence.
  Estimate intercept;
  std::vector<TermEffect> terms;
  double deviance;
  /// For the columns of its `Design`.
  Eigen::VectorXd scaledCoefficients;
  /// Whether its terms add to the intercept.
  bool addsToChance;
  /// Where this model or the one before holds the other: the test of the terms between them.
  std::optional<TermTest> nested;
  /// Where neither does: whether its terms add to that one's, and the reverse. Either would allow a claim, so each
  /// test takes half the level.
  bool addsToPrevious;
  bool previousAdds;
};

/// Each model lists its terms. Throws for a constant, collinear or separating predictor, by name.
std::vector<FittedModel> fitModels(const Observations& data, const std::vector<Counts>& models);

/// The coefficients when each row counts `times`, or none if they do not exist.
std::optional<Eigen::VectorXd> refit(const Design& design, const Outcomes& outcomes, const Sample& sample,
                                     const Counts& times, const Eigen::VectorXd& start);

}  // namespace aucalc
