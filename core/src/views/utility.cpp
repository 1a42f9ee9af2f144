#include "aucalc/views/utility.hpp"

#include <algorithm>
#include <tuple>

#include "aucalc/chart_grids.hpp"
#include "aucalc/checks.hpp"

namespace aucalc {
namespace {

RiskModel modelOf(const UtilityQuery& query) {
  checkOneOf("auc", query.auc, "slope", query.slope);
  if (query.auc) checkAuc("auc", "The AUC", *query.auc);
  if (query.slope) checkFraction("slope", "The discrimination slope", *query.slope);
  checkPrevalence(query.prevalence);
  checkVarianceRatio(query.varianceRatio);
  if (query.slope) return RiskModel::withSlope(*query.slope, query.prevalence, query.varianceRatio);
  return RiskModel::withAuc(query.auc.value_or(0.5), query.prevalence, query.varianceRatio);
}

RiskModel modelAt(double aucLimit, const UtilityQuery& query) {
  return RiskModel::withAuc(std::max(0.5, aucLimit), query.prevalence, query.varianceRatio);
}

double thresholdOf(const UtilityQuery& query) {
  checkOneOf("threshold", query.threshold, "costRatio", query.costRatio);
  if (query.costRatio) {
    checkRange("costRatio", "The cost ratio", *query.costRatio, 1e-12, 1e12);
    return fromOdds(*query.costRatio);
  }
  const double threshold = query.threshold.value_or(0);
  checkThreshold(threshold);
  return threshold;
}

std::string bestWithout(double threshold, double prevalence) { return threshold <= prevalence ? "all" : "none"; }

std::string bestStrategy(Rates rates, double threshold, const UtilityQuery& query) {
  if (advantage(rates, query.prevalence, threshold) > query.margin) return "model";
  return bestWithout(threshold, query.prevalence);
}

UtilityTrends trends(double prevalence, double varianceRatio) {
  UtilityTrends result{varianceRatio, aucGrid(), {}, {}};
  for (const double multiple : {1, 2, 3}) {
    if (multiple * prevalence < 1) result.atThreshold.push_back({multiple, multiple * prevalence, {}, {}});
  }
  for (const double auc : result.auc) {
    const RiskModel model = RiskModel::withAuc(auc, prevalence, varianceRatio);
    result.slope.push_back(model.slope());
    for (UtilityTrend& trend : result.atThreshold) {
      const Rates rates = model.atThreshold(trend.threshold);
      trend.youden.push_back(rates.youden());
      trend.relativeUtility.push_back(benefit(rates, prevalence, trend.threshold).relativeUtility);
    }
  }
  return result;
}

}  // namespace

UtilityResult utilityView(const UtilityQuery& query) {
  const RiskModel model = modelOf(query);
  const double threshold = thresholdOf(query);
  checkOpenFraction("margin", "The margin", query.margin);
  const Rates rates = model.atThreshold(threshold);
  UtilityResult result{.auc = query.auc.value_or(model.marker().auc().value),
                       .slope = query.slope.value_or(model.slope()),
                       .threshold = threshold,
                       .costRatio = query.costRatio.value_or(odds(threshold)),
                       .point = operatingPoint(rates, query.prevalence),
                       .benefit = model.benefitAt(threshold),
                       .usefulRange = model.usefulRange(query.margin),
                       .bestStrategy = bestStrategy(rates, threshold, query),
                       .bestWithout = bestWithout(threshold, query.prevalence),
                       .atLimits = {},
                       .people = population(rates, query.prevalence),
                       .notes = {}};
  for (const double limit : checkedAucLimits(result.auc, query.aucLow, query.aucHigh)) {
    const RiskModel other = modelAt(limit, query);
    result.atLimits.push_back({limit, other.benefitAt(threshold).netBenefit, other.usefulRange(query.margin),
                               bestStrategy(other.atThreshold(threshold), threshold, query)});
  }
  if (!result.usefulRange) {
    result.notes.emplace_back(
        "There is no useful range: even at a threshold equal to the prevalence, the model's gain is within the "
        "margin.");
  }
  if (!result.point.ppv)
    result.notes.emplace_back(
        "Nobody reaches the threshold, so there is no positive predictive value, positive likelihood ratio or odds "
        "ratio.");
  if (!result.point.npv)
    result.notes.emplace_back(
        "Everybody reaches the threshold, so there is no negative predictive value, negative likelihood ratio or odds "
        "ratio.");
  return result;
}

UtilityCurves utilityCurves(const UtilityQuery& query) {
  const RiskModel model = modelOf(query);
  const std::vector<double> thresholds = thresholdGrid(query.prevalence, thresholdOf(query));
  UtilityCurves curves;
  for (const double threshold : thresholds) {
    const Benefit at = model.benefitAt(threshold);
    curves.netBenefit.add(threshold, at.netBenefit);
    curves.treatAll.add(threshold, at.treatAllNetBenefit);
    curves.costRatios.push_back(odds(threshold));
  }
  for (const double limit :
       checkedAucLimits(query.auc.value_or(model.marker().auc().value), query.aucLow, query.aucHigh)) {
    const RiskModel other = modelAt(limit, query);
    curves.atLimits.push_back(tabulate(thresholds, [&](double at) { return other.benefitAt(at).netBenefit; }));
  }
  std::tie(curves.caseRisks, curves.controlRisks) =
      riskBands(query.prevalence, {thresholdOf(query)}, [&](double risk) { return model.atThreshold(risk); });
  curves.equalVariances = trends(query.prevalence, 1);
  curves.unequalVariances = trends(query.prevalence, query.varianceRatio == 1 ? 0.5 : query.varianceRatio);
  return curves;
}

}  // namespace aucalc
