#pragma once

#include <optional>
#include <vector>

#include "aucalc/estimate.hpp"
#include "aucalc/models/predictions.hpp"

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
  Estimate auc;
  Estimate slope;
  Estimate brier;
  std::optional<Estimate> calibrationIntercept;
  std::optional<Estimate> calibrationSlope;
  std::optional<Estimate> observedToExpected;
  std::vector<ThresholdPerformance> atThreshold;
  std::vector<SpecificityPerformance> atSpecificity;
  /// At each of the decision curve's thresholds, after any harm of testing.
  std::vector<DecisionPoint> decision;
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
};

struct Yardsticks {
  std::vector<double> thresholds;
  std::vector<double> specificities;
  std::vector<double> decisionThresholds;
  /// Each model's harm of testing.
  std::vector<double> harms;
};

/// `calibrated` says that the models were fitted to just these people, and so have intercept 0 and slope 1.
Performance performanceOf(const std::vector<Predictions>& models, const Scoring& scoring, const Yardsticks& yardsticks,
                          bool calibrated);

/// How many thresholds each risk reaches. Categories are [low, high), and the last includes 1.
Eigen::ArrayXd riskCategories(const Predictions& predictions, const std::vector<double>& thresholds);

/// The address of every figure, in a fixed order. An absent one is null.
std::vector<Estimate*> figuresOf(Performance& performance);
std::size_t figureCount(std::size_t models, const Yardsticks& yardsticks);

}  // namespace aucalc
