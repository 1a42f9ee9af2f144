#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "aucalc/estimate.hpp"
#include "aucalc/flat.hpp"
#include "aucalc/query.hpp"
#include "aucalc/risk_model.hpp"

namespace aucalc {

/// Give `auc`, or `slope`, or `sensitivity` with `specificity`; and at most one of `threshold` and `costRatio`.
struct UtilityQuery {
  std::optional<double> auc;
  /// Discrimination slope: mean risk in cases minus mean risk in controls.
  std::optional<double> slope;
  /// Of a test whose cut-off is fixed, whatever the threshold.
  std::optional<double> sensitivity;
  std::optional<double> specificity;
  /// With the limits of the AUC's interval, the verdict holds over all of it.
  std::optional<double> aucLow;
  std::optional<double> aucHigh;
  double prevalence = usualPrevalence;
  /// The risk at which one would act.
  std::optional<double> threshold = usualThreshold;
  /// The harm of a false positive over that of a false negative: the odds of the threshold.
  std::optional<double> costRatio;
  /// The marker's variance in cases over that in controls.
  double varianceRatio = 1;
  /// The gain in relative utility that counts as clearly better.
  double margin = 0.01;

  static constexpr StandIn standIn{.given = "costRatio", .parameter = "threshold"};
};

enum class UtilityVerdict : std::uint8_t { helps, barelyHelps, mayHelp, unclear, mayHarm, harms };
constexpr auto namesOf(UtilityVerdict) {
  return std::array{"helps", "barely-helps", "may-help", "unclear", "may-harm", "harms"};
}

/// To treat by the model or test, to treat all, or to treat none.
enum class Strategy : std::uint8_t { model, all, none };
constexpr auto namesOf(Strategy) { return std::array{"model", "all", "none"}; }

/// The same decision, if the AUC were one of the limits of its interval. A limit under 0.5 counts as 0.5.
struct UtilityAtLimit {
  double auc;
  double netBenefit;
  std::optional<ThresholdRange> usefulRange;
  Strategy bestStrategy;
};

/// The least and the greatest value at any AUC in its interval.
struct UtilityOverInterval {
  Estimate netBenefit;
  Estimate relativeUtility;
  /// The thresholds at which the model helps at every such AUC.
  std::optional<ThresholdRange> usefulRange;
};

struct UtilityResult {
  /// Against `bestWithout`.
  UtilityVerdict verdict;
  /// A test with a fixed cut-off has neither.
  std::optional<double> auc;
  std::optional<double> slope;
  double threshold;
  double costRatio;
  Flat<OperatingPoint> point;
  Flat<Benefit> benefit;
  std::optional<ThresholdRange> usefulRange;
  /// "model" if it beats both by the margin, else `bestWithout`.
  Strategy bestStrategy;
  /// The better of treating "all" and "none".
  Strategy bestWithout;
  /// The lower limit and the upper, if the AUC has an interval.
  std::vector<UtilityAtLimit> atLimits;
  std::optional<UtilityOverInterval> overInterval;
  Cells people;
  /// What it is worth among `people`, in net cases found against treating none, or in net treatments spared against
  /// treating all, whichever is `bestWithout`.
  double netGain;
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
