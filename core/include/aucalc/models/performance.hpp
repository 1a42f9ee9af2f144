#pragma once

#include <optional>
#include <vector>

#include "aucalc/estimate.hpp"
#include "aucalc/models/calibration.hpp"

/// Every measure of a set of models on one sample. The same code scores the data, each resample and each subgroup.
namespace aucalc {

struct ThresholdPerformance {
  double threshold;
  Estimate sensitivity;
  Estimate specificity;
  std::optional<Estimate> ppv;
  std::optional<Estimate> npv;
  Estimate youden;
  Estimate netBenefit;
  Estimate relativeUtility;
  Estimate interventionsAvoided;
};

struct SpecificityPerformance {
  double specificity;
  /// The highest that an attainable cut-off gives.
  Estimate sensitivity;
};

struct DecisionPoint {
  Estimate netBenefit;
  Estimate relativeUtility;
  Estimate interventionsAvoided;
};

inline DecisionPoint decisionPoint(const Benefit& gain) {
  return {{gain.netBenefit}, {gain.relativeUtility}, {gain.interventionsAvoided}};
}

struct ModelPerformance {
  /// With DeLong's interval, as in pROC.
  Estimate auc;
  /// With follow-up: Harrell's C, over all of it.
  std::optional<Estimate> concordance;
  Estimate slope;
  Estimate brier;
  std::optional<Estimate> calibrationIntercept;
  std::optional<Estimate> calibrationSlope;
  std::optional<Estimate> observedToExpected;
  std::vector<ThresholdPerformance> atThreshold;
  std::vector<SpecificityPerformance> atSpecificity;
};

struct ThresholdChange {
  double threshold;
  Estimate eventNri;
  Estimate noneventNri;
  Estimate nri;
  Estimate weightedNri;
  Estimate deltaNetBenefit;
  Estimate deltaRelativeUtility;
  std::optional<Estimate> deltaPpv;
  std::optional<Estimate> deltaNpv;
};

struct SpecificityChange {
  double specificity;
  Estimate deltaSensitivity;
};

/// From one model to the next.
struct StepPerformance {
  Estimate deltaAuc;
  Estimate idi;
  Estimate deltaBrier;
  Estimate continuousNri;
  Estimate continuousEventNri;
  Estimate continuousNoneventNri;
  /// Over the categories that all the thresholds make together.
  Estimate categoryEventNri;
  Estimate categoryNoneventNri;
  std::vector<ThresholdChange> atThreshold;
  std::vector<SpecificityChange> atSpecificity;
};

struct Performance {
  std::vector<ModelPerformance> models;
  std::vector<StepPerformance> steps;
  /// For each model, at each of the decision curve's thresholds, after any harm of testing. Subgroups have no points.
  std::vector<std::vector<DecisionPoint>> decisions;
};

struct Yardsticks {
  std::vector<double> thresholds;
  std::vector<double> specificities;
  std::vector<double> decisionThresholds;
  /// Each model's harm of testing.
  std::vector<double> harms;
};

/// Who is scored, and how closely.
struct Trial {
  const Cohort& cohort;
  std::size_t part;
  const Scoring& scoring;
  /// Absent where the models were fitted to just these people, and so have intercept 0 and slope 1.
  std::optional<Precision> calibration;
};

Performance performanceOf(const std::vector<Predictions>& models, const Trial& trial, const Yardsticks& yardsticks);

/// Taking optimism off a figure near its bound can carry it past.
void keepInBounds(Performance& performance);

/// The address of every figure, in a fixed order. An absent one is null.
std::vector<Estimate*> figuresOf(Performance& performance);
std::size_t figureCount(std::size_t models, std::size_t part, const Yardsticks& yardsticks);

}  // namespace aucalc
