#pragma once

#include <vector>

#include "aucalc/data/marker.hpp"
#include "aucalc/models/fitting.hpp"

/// Single figures from arrays, where a higher score points to a case.
namespace aucalc {

Estimate aucOfScores(Outcomes outcomes, const std::vector<double>& scores);

struct ScreenedAuc {
  Estimate auc;
  Estimate aucLogit;
  double cases;
  double controls;
};

ScreenedAuc screenedAuc(const MarkerRows& marker, std::optional<double> horizon);

struct PartialQuery {
  std::optional<double> maxFpr;
  std::optional<double> minSensitivity;
  double replicates;
  double seed;
};

Estimate partialAucOfScores(Outcomes outcomes, const std::vector<double>& scores, const PartialQuery& query);

struct AucDifference {
  Flat<Estimate> difference;
  std::optional<double> p;
};

AucDifference aucDifferenceOfScores(Outcomes outcomes, const std::vector<double>& scores,
                                    const std::vector<double>& others);

struct LogisticTerm {
  /// Per unit, with Wald's intervals.
  Estimate coefficient;
  Estimate oddsRatio;
  Estimate oddsRatioPerSd;
  double p;
  /// The other terms account for over 99% of its variance, so its own odds ratio means little.
  bool nearCopy;
};

struct LogisticRegression {
  Estimate intercept;
  std::vector<LogisticTerm> terms;
  double deviance;
};

LogisticRegression logisticOfScores(const Outcomes& outcomes, std::vector<std::vector<double>> predictors);

/// In these, each outcome is an `Ending`.
Estimate aucAtHorizon(Outcomes outcomes, std::vector<double> durations, const std::vector<double>& scores,
                      double horizon);

/// Absent if no pair can be compared.
std::optional<Estimate> concordanceOfScores(Outcomes outcomes, std::vector<double> durations,
                                            const std::vector<double>& scores);

struct HazardTerm {
  /// Per unit, with Wald's intervals. With competing events, they rest on the sandwich.
  Estimate coefficient;
  Estimate hazardRatio;
  Estimate hazardRatioPerSd;
  double p;
  /// The other terms account for over 99% of its variance, so its own hazard ratio means little.
  bool nearCopy;
};

struct HazardsRegression {
  RegressionKind regression;
  std::vector<HazardTerm> terms;
  /// Minus twice the partial log-likelihood.
  double deviance;
};

HazardsRegression hazardsOfScores(Outcomes outcomes, std::vector<double> durations,
                                  std::vector<std::vector<double>> predictors);

}  // namespace aucalc
