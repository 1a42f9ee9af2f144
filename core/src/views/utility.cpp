#include "aucalc/views/utility.hpp"

#include <algorithm>
#include <tuple>

#include "aucalc/chart_grids.hpp"
#include "aucalc/checks.hpp"

namespace aucalc {
namespace {

/// The rates of a test with a fixed cut-off, if the query describes one.
std::optional<Rates> fixedRates(const UtilityQuery& query) {
  if (!query.sensitivity && !query.specificity) return std::nullopt;
  if (query.auc || query.slope) {
    throw InputError(query.sensitivity ? "sensitivity" : "specificity",
                     "Give auc, or slope, or sensitivity with specificity, and only one of these.");
  }
  if (!query.sensitivity || !query.specificity) {
    throw InputError(query.sensitivity ? "specificity" : "sensitivity", "Give both sensitivity and specificity.");
  }
  if (query.aucLow || query.aucHigh) {
    throw InputError(query.aucLow ? "aucLow" : "aucHigh", "An interval needs the AUC that it belongs to.");
  }
  checkFraction("sensitivity", "Sensitivity", *query.sensitivity);
  checkFraction("specificity", "Specificity", *query.specificity);
  checkPrevalence(query.prevalence);
  return Rates::of(*query.sensitivity, *query.specificity);
}

RiskModel modelOf(const UtilityQuery& query) {
  checkOneOf("auc", query.auc, "slope", query.slope);
  if (query.auc) checkAuc("auc", "The AUC", *query.auc);
  if (query.slope) checkFraction("slope", "The discrimination slope", *query.slope);
  checkPrevalence(query.prevalence);
  checkVarianceRatio(query.varianceRatio);
  if (query.slope) return RiskModel::withSlope(*query.slope, query.prevalence, query.varianceRatio);
  return RiskModel::withAuc(query.auc.value_or(0.5), query.prevalence, query.varianceRatio);
}

double aucOf(const RiskModel& model, const UtilityQuery& query) {
  return query.auc.value_or(model.marker().auc().value);
}

/// The models within the AUC's interval, if it has one.
std::optional<RiskModels> modelsAround(const RiskModel& model, const UtilityQuery& query) {
  const std::vector<double> limits = checkedAucLimits(aucOf(model, query), query.aucLow, query.aucHigh);
  if (limits.empty()) return std::nullopt;
  return RiskModels(model, limits[0], limits[1], query.prevalence);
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

Strategy bestWithout(double threshold, double prevalence) {
  return threshold <= prevalence ? Strategy::all : Strategy::none;
}

Strategy bestStrategy(Rates rates, double threshold, const UtilityQuery& query) {
  if (advantage(rates, query.prevalence, threshold) > query.margin) return Strategy::model;
  return bestWithout(threshold, query.prevalence);
}

/// `gain` is the advantage, with its range over the AUC's interval if there is one. Help must pass the margin over all
/// of that. For harm, the estimate must, and nothing in the range may be a gain.
UtilityVerdict verdict(const Estimate& gain, double threshold, const UtilityQuery& query) {
  using enum UtilityVerdict;
  constexpr double slight = 0.05;  // of what a perfect test would gain
  if (gain.low.value_or(gain.estimate) > query.margin) {
    return gain.estimate < slight * advantage(Rates::of(1, 1), query.prevalence, threshold) ? barelyHelps : helps;
  }
  if (gain.estimate > query.margin) return mayHelp;
  if (gain.estimate >= -query.margin) return unclear;
  return gain.high.value_or(gain.estimate) < 0 ? harms : mayHarm;
}

/// What follows from the rates alone.
UtilityResult resultAt(Rates rates, const UtilityQuery& query) {
  const double threshold = thresholdOf(query);
  checkOpenFraction("margin", "The margin", query.margin);
  UtilityResult result{};
  result.verdict = verdict({advantage(rates, query.prevalence, threshold)}, threshold, query);
  result.threshold = threshold;
  result.costRatio = query.costRatio.value_or(odds(threshold));
  result.point = operatingPoint(rates, query.prevalence);
  result.benefit = benefit(rates, query.prevalence, threshold);
  result.bestStrategy = bestStrategy(rates, threshold, query);
  result.bestWithout = bestWithout(threshold, query.prevalence);
  result.people = population(rates, query.prevalence);
  const auto [tp, fn, fp, tn] = result.people;
  result.netGain = (tp + fn + fp + tn) * (result.bestWithout == Strategy::all ? result.benefit.interventionsAvoided
                                                                              : result.benefit.netBenefit);
  return result;
}

UtilityResult ofFixedTest(Rates rates, const UtilityQuery& query) {
  UtilityResult result = resultAt(rates, query);
  if (rates.youden() > query.margin) {
    // On each side of the prevalence, the advantage is linear in the odds of the threshold.
    const double priorOdds = odds(query.prevalence);
    result.usefulRange = {fromOdds(priorOdds * (rates.truePositive.complement + query.margin) / rates.specificity()),
                          fromOdds(priorOdds * (rates.sensitivity() - query.margin) / rates.falsePositive.value)};
  }
  result.notes.emplace_back(
      "The cut-off is the same at every threshold, so no AUC or discrimination slope is assumed.");
  return result;
}

void addInterval(UtilityResult& result, const RiskModel& estimate, const RiskModels& models,
                 const UtilityQuery& query) {
  const double threshold = result.threshold;
  const auto addLimit = [&](std::optional<double> auc, const RiskModel& model) {
    result.atLimits.push_back({auc.value_or(0), model.benefitAt(threshold).netBenefit, model.usefulRange(query.margin),
                               bestStrategy(model.atThreshold(threshold), threshold, query)});
  };
  addLimit(query.aucLow, models.samples().front());
  addLimit(query.aucHigh, models.samples().back());
  const auto range = [&](const RiskModels::Measure& measure) {
    return Estimate{measure(estimate), models.least(measure), models.greatest(measure)};
  };
  const Estimate net = range([&](const RiskModel& model) { return model.benefitAt(threshold).netBenefit; });
  const Estimate gain = range(
      [&](const RiskModel& model) { return advantage(model.atThreshold(threshold), query.prevalence, threshold); });
  result.verdict = verdict(gain, threshold, query);
  result.overInterval = {net, transformed(net, [&](double value) { return value / query.prevalence; }),
                         models.usefulRange(query.margin)};
  if (result.usefulRange && !result.overInterval->usefulRange) {
    result.notes.emplace_back("No useful range holds over the whole of the AUC's interval.");
  }
}

UtilityResult ofModel(const RiskModel& model, const UtilityQuery& query) {
  UtilityResult result = resultAt(model.atThreshold(thresholdOf(query)), query);
  result.auc = aucOf(model, query);
  result.slope = query.slope.value_or(model.slope());
  result.usefulRange = model.usefulRange(query.margin);
  if (const auto models = modelsAround(model, query)) addInterval(result, model, *models, query);
  return result;
}

UtilityCurves decisionCurves(const std::function<Rates(double)>& ratesAt, const UtilityQuery& query) {
  UtilityCurves curves{};
  for (const double threshold : thresholdGrid(query.prevalence, thresholdOf(query))) {
    const Benefit at = benefit(ratesAt(threshold), query.prevalence, threshold);
    curves.netBenefit.add(threshold, at.netBenefit);
    curves.treatAll.add(threshold, at.treatAllNetBenefit);
    curves.costRatios.push_back(odds(threshold));
  }
  return curves;
}

std::vector<Curve> band(const RiskModels& models, const std::vector<double>& thresholds) {
  std::vector<Curve> edges(2);
  for (const double threshold : thresholds) {
    double least = infinity, greatest = -infinity;
    for (const RiskModel& model : models.samples()) {
      const double net = model.benefitAt(threshold).netBenefit;
      least = std::min(least, net);
      greatest = std::max(greatest, net);
    }
    edges[0].add(threshold, least);
    edges[1].add(threshold, greatest);
  }
  return edges;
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
  const std::optional<Rates> fixed = fixedRates(query);
  UtilityResult result = fixed ? ofFixedTest(*fixed, query) : ofModel(modelOf(query), query);
  if (!result.usefulRange) {
    result.notes.emplace_back("There is no useful range: at no threshold does the gain pass the margin.");
  }
  if (!result.point.ppv) {
    result.notes.emplace_back(
        "Nobody tests positive, so there is no positive predictive value, positive likelihood ratio or odds ratio.");
  }
  if (!result.point.npv) {
    result.notes.emplace_back(
        "Everybody tests positive, so there is no negative predictive value, negative likelihood ratio or odds ratio.");
  }
  return result;
}

UtilityCurves utilityCurves(const UtilityQuery& query) {
  if (const auto fixed = fixedRates(query)) return decisionCurves([rates = *fixed](double) { return rates; }, query);
  const RiskModel model = modelOf(query);
  const auto ratesAt = [&](double risk) { return model.atThreshold(risk); };
  UtilityCurves curves = decisionCurves(ratesAt, query);
  if (const auto models = modelsAround(model, query)) curves.band = band(*models, curves.netBenefit.x);
  std::tie(curves.caseRisks, curves.controlRisks) = riskBands(query.prevalence, {thresholdOf(query)}, ratesAt);
  curves.equalVariances = trends(query.prevalence, 1);
  curves.unequalVariances = trends(query.prevalence, query.varianceRatio == 1 ? 0.5 : query.varianceRatio);
  return curves;
}

}  // namespace aucalc
