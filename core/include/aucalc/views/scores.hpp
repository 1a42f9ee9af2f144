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
};

ScreenedAuc screenedAuc(const MarkerRows& marker);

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

struct LogisticRegression {
  Estimate intercept;
  std::vector<TermEffect> terms;
  double deviance;
};

LogisticRegression logisticOfScores(const Outcomes& outcomes, std::vector<std::vector<double>> predictors);

}  // namespace aucalc
