#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/estimate.hpp"
#include "aucalc/risk_model.hpp"

namespace aucalc {

struct UtilityQuery {
  std::optional<double> auc;
  std::optional<double> slope;
  double prevalence;
  std::optional<double> threshold;
  /// The harm of a false positive over that of a false negative: the odds of the threshold.
  std::optional<double> costRatio;
  double varianceRatio;
  double margin;
  std::optional<double> aucLow = std::nullopt;
  std::optional<double> aucHigh = std::nullopt;
  /// In place of the AUC or the slope: a test whose cut-off is fixed, whatever the threshold.
  std::optional<double> sensitivity = std::nullopt;
  std::optional<double> specificity = std::nullopt;
};

/// The same decision, if the AUC were one of the limits of its interval. A limit under 0.5 counts as 0.5.
struct UtilityAtLimit {
  double auc;
  double netBenefit;
  std::optional<ThresholdRange> usefulRange;
  std::string bestStrategy;
};

/// The least and the greatest value at any AUC in its interval.
struct UtilityOverInterval {
  Estimate netBenefit;
  Estimate relativeUtility;
  /// The thresholds at which the model helps at every such AUC.
  std::optional<ThresholdRange> usefulRange;
};

struct UtilityResult {
  /// "helps", "barely-helps", "may-help", "unclear", "may-harm" or "harms", against `bestWithout`.
  std::string verdict;
  /// A test with a fixed cut-off has neither.
  std::optional<double> auc;
  std::optional<double> slope;
  double threshold;
  double costRatio;
  OperatingPoint point;
  Benefit benefit;
  std::optional<ThresholdRange> usefulRange;
  /// "model" if it beats both by the margin, else `bestWithout`.
  std::string bestStrategy;
  /// The better of treating "all" and "none".
  std::string bestWithout;
  /// The lower limit and the upper, if the AUC has an interval.
  std::vector<UtilityAtLimit> atLimits;
  std::optional<UtilityOverInterval> overInterval;
  Cells people;
  std::vector<std::string> notes;
};

/// Whether acting on a model at a risk threshold, or on a test with a fixed cut-off, beats treating everyone or no one.
UtilityResult utilityView(const UtilityQuery& query);

/// Youden index and relative utility at one threshold, for each model of a `UtilityTrends`.
struct UtilityTrend {
  double multiple;
  double threshold;
  std::vector<double> youden;
  std::vector<double> relativeUtility;
};

/// Pencina's figures 3 to 6, for one variance ratio.
struct UtilityTrends {
  double varianceRatio;
  std::vector<double> auc;
  std::vector<double> slope;
  std::vector<UtilityTrend> atThreshold;
};

struct UtilityCurves {
  Curve netBenefit;
  Curve treatAll;
  /// The least net benefit over the AUC's interval and the greatest, if it has one.
  std::vector<Curve> band;
  /// For each threshold of those curves.
  std::vector<double> costRatios;
  /// As `riskBands` gives them. These and the trends are empty for a test with a fixed cut-off.
  Curve caseRisks;
  Curve controlRisks;
  UtilityTrends equalVariances;
  /// At the query's variance ratio, or at Pencina's 0.5 when that is 1.
  UtilityTrends unequalVariances;
};

UtilityCurves utilityCurves(const UtilityQuery& query);

}  // namespace aucalc
