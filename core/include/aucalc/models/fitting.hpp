#pragma once

#include <Eigen/Core>
#include <optional>
#include <string>
#include <vector>

#include "aucalc/estimate.hpp"
#include "aucalc/flat.hpp"
#include "aucalc/models/design.hpp"
#include "aucalc/models/spline_shape.hpp"

namespace aucalc {

struct TermEffect {
  /// Per unit, with Wald's intervals. With weights, clusters or competing events, they rest on the sandwich.
  /// With Firth's penalty, intervals and tests are from the penalised likelihood.
  Estimate coefficient;
  /// Of odds, or of hazards.
  Estimate ratio;
  Estimate ratioPerSd;
  double p;
  /// The other terms account for over 99% of its variance, so its own ratio means little.
  bool nearCopy;
};

/// Whether one hazard ratio describes a predictor at all times.
struct HazardCheck {
  std::string column;
  Flat<Constancy> test;
  /// The test rejects that, at a level shared among all the predictors of all the models.
  bool varies;
};

struct FittedModel {
  /// At the sample's prevalence. In a model of hazards, it is the linear predictor's part in the baseline's logarithm.
  Estimate intercept;
  std::vector<TermEffect> terms;
  std::vector<SplineShape> splines;
  std::vector<HazardCheck> hazardChecks;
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

/// One model, without its tests.
FittedModel fitModel(const Observations& data, const Counts& terms);

}  // namespace aucalc
