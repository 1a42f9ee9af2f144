#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/data/study_design.hpp"
#include "aucalc/models/model_charts.hpp"
#include "aucalc/models/verdicts.hpp"

namespace aucalc {

/// One value for each of `decisionThresholds`. Where a point has no interval, its limits are the estimate.
struct DecisionCurve {
  std::vector<double> estimate;
  std::vector<double> low;
  std::vector<double> high;
};

struct DecisionCurves {
  DecisionCurve netBenefit;
  DecisionCurve relativeUtility;
  DecisionCurve interventionsAvoided;
};

struct ModelFigures {
  Flat<ModelPerformance> performance;
  /// The AUC with its logit interval, which keeps its level at high AUCs.
  Estimate aucLogit;
  /// After any harm of testing. It is empty in a subgroup.
  DecisionCurves decision;
};

/// Apparent values, with those corrected for optimism beside them. These need fitted models and the bootstrap.
struct AssessedModel {
  Flat<ModelFigures> apparent;
  std::optional<ModelFigures> corrected;
};

struct AssessedStep {
  Flat<StepPerformance> apparent;
  std::optional<StepPerformance> corrected;
};

struct AssessedSample {
  double cases;
  double controls;
  std::vector<AssessedModel> models;
  /// From model i to model i + 1.
  std::vector<AssessedStep> steps;
  /// Resamples in which a model could not be fitted, or a group was empty.
  double failedReplicates;
};

struct Subgroup {
  std::string name;
  Flat<AssessedSample> sample;
};

/// What the binormal model with equal variances predicts from an AUC alone.
struct ExpectedPerformance {
  double slope;
  std::vector<double> youden;
  std::vector<double> netBenefit;
  std::vector<double> relativeUtility;
  std::vector<double> sensitivity;
};

struct Term {
  Flat<TermLabel> label;
  /// Per unit, with Wald's intervals. With weights, clusters or competing events, they rest on the sandwich.
  /// With Firth's penalty, intervals and tests are from the penalised likelihood.
  Estimate coefficient;
  /// Of a logistic model. A spline's terms have no ratios.
  std::optional<Estimate> oddsRatio;
  std::optional<Estimate> oddsRatioPerSd;
  /// Of a model in follow-up. With competing events, it is of the subdistribution's hazard.
  std::optional<Estimate> hazardRatio;
  std::optional<Estimate> hazardRatioPerSd;
  double p;
  /// The other terms account for over 99% of its variance, so its own ratio means little.
  bool nearCopy;
};

struct JudgedModel {
  Flat<AssessedModel> figures;
  Flat<ModelVerdict> verdicts;
  std::vector<std::string> columns;
  /// The harm of testing that it bears.
  double harm;
  /// For given risks: how their column was read.
  std::optional<RiskScale> riskScale;
  /// For a fitted model. Added to each term times its coefficient, it gives the log odds at the prevalence in use or,
  /// in follow-up, log(-log(1 - risk)) at the horizon.
  std::optional<double> intercept;
  std::vector<Term> terms;
  std::vector<SplineShape> splines;
  /// For each column of a model in follow-up.
  std::vector<HazardCheck> hazardChecks;
  /// Absent for an AUC under 0.5.
  std::optional<ExpectedPerformance> expected;
  ModelCurves curves;
};

struct JudgedStep {
  Flat<AssessedStep> figures;
  Flat<StepVerdict> verdicts;
  StepCurves curves;
};

struct ModelsAnalysis {
  StudyDesign design;
  std::optional<FollowUpFacts> followUp;
  /// Whether the models were fitted to these rows.
  bool fitted;
  std::optional<RegressionKind> regression;
  std::optional<Penalty> penalty;
  double prevalence;
  std::vector<JudgedModel> models;
  /// From model i to model i + 1.
  std::vector<JudgedStep> steps;
  /// Resamples in which a model could not be fitted, or a group was empty.
  double failedReplicates;
  std::vector<Subgroup> subgroups;
  std::vector<double> decisionThresholds;
  DecisionCurves treatAll;
  DecisionCurves treatNone;
  std::vector<std::string> notes;
};

struct ValidatedAnalysis {
  Flat<ModelsAnalysis> development;
  /// The same models and thresholds in the validation rows, where they are judged as given risks are.
  std::optional<ModelsAnalysis> validation;
};

/// Absent where there is nothing to resample.
std::optional<Effort> modelsEffort(const PreparedCohort& prepared, const ModelsQuery& query);

/// Each replicate has the development's numbers, and then any validation's.
std::vector<double> modelsDraws(const PreparedCohort& prepared, const ModelsQuery& query, const Batch& batch);

/// With no draws, the apparent values and the intervals that have a formula.
ValidatedAnalysis modelsAnalysis(const PreparedCohort& prepared, const ModelsQuery& query,
                                 const std::optional<std::vector<double>>& draws);

/// What must be said beside the figures. `replicates` is 0 where there is no bootstrap.
std::vector<std::string> notesOn(const ModelsAnalysis& result, const Study& study, double replicates);

/// Adds what must be said of a small validation.
void noteValidation(std::vector<std::string>& notes, const Study& validation);

}  // namespace aucalc
