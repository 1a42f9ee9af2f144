#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/models/model_charts.hpp"
#include "aucalc/models/verdicts.hpp"

namespace aucalc {

struct SampleAssessment {
  double cases;
  double controls;
  Performance apparent;
  /// For fitted models, once there are draws: less the mean optimism.
  /// An AUC has DeLong's interval instead, moved with it.
  std::optional<Performance> corrected;
  /// Resamples in which a model could not be fitted, or a group was empty.
  double failedReplicates;
};

/// What the binormal model with equal variances predicts from an AUC alone.
struct ExpectedPerformance {
  double slope;
  std::vector<double> youden;
  std::vector<double> netBenefit;
  std::vector<double> relativeUtility;
  std::vector<double> sensitivity;
};

struct ModelsAssessment {
  double prevalence;
  double interceptShift;
  /// Everyone, then each subgroup.
  std::vector<SampleAssessment> samples;
  std::vector<ModelVerdict> modelVerdicts;
  std::vector<StepVerdict> stepVerdicts;
  /// Absent for an AUC under 0.5.
  std::vector<std::optional<ExpectedPerformance>> expected;
  std::vector<double> decisionThresholds;
  std::vector<DecisionPoint> treatAll;
  std::vector<DecisionPoint> treatNone;
  std::vector<ModelCurves> modelCurves;
  std::vector<StepCurves> stepCurves;
  std::vector<std::string> notes;
};

/// With no draws, the apparent values and the intervals that have a formula.
ModelsAssessment assessModels(const Cohort& cohort, const std::vector<FittedModel>& fits, const ModelsQuery& query,
                              const std::vector<double>& draws);

std::vector<double> modelsDraws(const Cohort& cohort, const std::vector<FittedModel>& fits, const ModelsQuery& query,
                                const Batch& batch);

}  // namespace aucalc
