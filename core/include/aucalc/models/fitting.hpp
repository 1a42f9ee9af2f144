#pragma once

#include <Eigen/Core>
#include <optional>
#include <vector>

#include "aucalc/estimate.hpp"
#include "aucalc/models/cohort.hpp"

namespace aucalc {

/// One model's columns after a column of ones, each less a typical value and over its reach from that, so that any
/// units fit alike.
struct Design {
  Eigen::MatrixXd matrix;
  Eigen::VectorXd centres;
  Eigen::VectorXd scales;
};

Design designOf(const Cohort& cohort, const Counts& columns);

struct Term {
  /// Per unit, with Wald's intervals.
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
  std::vector<Term> terms;
  double deviance;
  /// For the columns of its `Design`.
  std::vector<double> scaledCoefficients;
  /// Whether its terms add to the intercept, by likelihood ratio.
  bool addsToChance;
  /// Where neither this model nor the one before holds the other: whether its terms add to that one's, and the
  /// reverse, by likelihood ratio. Either would allow a claim, so each test takes half the level.
  bool addsToPrevious;
  bool previousAdds;
};

/// Throws for a constant, collinear or separating predictor, by name.
std::vector<FittedModel> fitModels(const Cohort& cohort);

/// The coefficients when each row counts `times`, or none if they do not exist.
std::optional<Eigen::VectorXd> refit(const Design& design, const Outcomes& outcomes, const Counts& times,
                                     const Eigen::VectorXd& start);

}  // namespace aucalc
