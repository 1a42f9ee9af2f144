#include "aucalc/views/counts.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/roc_model.hpp"

namespace aucalc {
namespace {

Cells cellsOf(const CountsQuery& query) {
  constexpr double mostPeople = 1e12;
  checkWhole("tp", "The number of true positives", query.tp, 0, mostPeople);
  checkWhole("fn", "The number of false negatives", query.fn, 0, mostPeople);
  checkWhole("fp", "The number of false positives", query.fp, 0, mostPeople);
  checkWhole("tn", "The number of true negatives", query.tn, 0, mostPeople);
  if (query.tp + query.fn == 0) throw InputError("tp", "The table needs at least one person with the disease.");
  if (query.fp + query.tn == 0) throw InputError("tn", "The table needs at least one person without the disease.");
  if (query.prevalence) checkPrevalence(*query.prevalence);
  if (query.threshold) checkThreshold(*query.threshold);
  return {query.tp, query.fn, query.fp, query.tn};
}

/// Only a perfect curve, or its opposite, touches the edge of the plot, and a count of zero is no evidence of that.
bool impliesCurve(const Cells& cells) { return std::min({cells.tp, cells.fn, cells.fp, cells.tn}) > 0; }

/// `estimate`, with the limits of a normal interval for the logarithm of `centre`. An estimate of 0 or infinity is
/// its own limit on that side.
std::optional<Estimate> logInterval(std::optional<double> estimate, std::optional<double> centre, double variance) {
  if (!estimate || !centre) return std::nullopt;
  const double factor = std::exp(z95 * std::sqrt(variance));
  return enclosing({*estimate, *centre / factor, *centre * factor});
}

/// Likelihood ratios by Simel, Samsa and Matchar (1991), and the odds ratio by Woolf (1955).
void addRatios(CountsResult& result, const OperatingPoint& point, const Cells& smoothed) {
  const auto [tp, fn, fp, tn] = smoothed;
  const OperatingPoint centre = operatingPoint(smoothed.rates(), result.prevalence);
  result.positiveLikelihoodRatio = logInterval(point.positiveLikelihoodRatio, centre.positiveLikelihoodRatio,
                                               fn / (tp * (tp + fn)) + tn / (fp * (fp + tn)));
  result.negativeLikelihoodRatio = logInterval(point.negativeLikelihoodRatio, centre.negativeLikelihoodRatio,
                                               tp / (fn * (tp + fn)) + fp / (tn * (fp + tn)));
  result.dor = logInterval(point.dor, centre.dor, 1 / tp + 1 / fn + 1 / fp + 1 / tn);
}

void addImpliedAucs(CountsResult& result) {
  if (!result.dor || !impliesCurve(result.cells)) return;
  result.constantDorAuc =
      transformed(*result.dor, [](double dor) { return RocModel{Shape::constantDor, std::log(dor)}.auc().value; });
  // The delta method for Phi^-1(Se) + Phi^-1(Sp) (Gourevitch and Galanter 1967).
  const auto probitVariance = [](double part, double rest) {
    const Share share = Share::ofCounts(part, rest);
    return share.value * share.complement / (part + rest) / std::pow(normalDensity(normalQuantile(share)), 2);
  };
  const auto [tp, fn, fp, tn] = result.cells;
  const Estimate shift = normalInterval(RocModel::through(Shape::binormal, result.cells.rates()).shift,
                                        std::sqrt(probitVariance(tp, fn) + probitVariance(fp, tn)));
  result.binormalAuc = transformed(shift, [](double x) { return RocModel{Shape::binormal, x}.auc().value; });
}

/// The people are one sample, so each measure is a proportion of them, or a difference of two.
void addAtSamplePrevalence(CountsResult& result, std::optional<double> threshold) {
  const auto [tp, fn, fp, tn] = result.cells;
  if (tp + fp > 0) result.ppv = wilson(tp, fp);
  if (tn + fn > 0) result.npv = wilson(tn, fn);
  result.accuracy = wilson(tp + tn, fp + fn);
  result.positiveFraction = wilson(tp + fp, tn + fn);
  if (!threshold) return;
  const double total = tp + fn + fp + tn;
  const double cost = odds(*threshold);
  result.netBenefit = cellDifference(tp, cost, fp, total);
  result.interventionsAvoided = cellDifference(tn, 1 / cost, fn, total);
  result.relativeUtility = weightedSum(1, result.sensitivity, -cost, transformed(wilson(fp, tp + fn), odds));
}

/// The prevalence is a known weight, and predictive values follow from the likelihood ratios by Bayes' rule.
void addAtStatedPrevalence(CountsResult& result, std::optional<double> threshold) {
  const double p = result.prevalence;
  if (result.positiveLikelihoodRatio) {
    result.ppv = transformed(*result.positiveLikelihoodRatio, [&](double ratio) { return fromOdds(odds(p) * ratio); });
  }
  if (result.negativeLikelihoodRatio) {
    result.npv = transformed(*result.negativeLikelihoodRatio, [&](double ratio) { return 1 / (1 + odds(p) * ratio); });
  }
  const Estimate alarmRate = wilson(result.cells.fp, result.cells.tn);
  result.accuracy = weightedSum(p, result.sensitivity, 1 - p, result.specificity);
  result.positiveFraction = weightedSum(p, result.sensitivity, 1 - p, alarmRate);
  if (!threshold) return;
  const double cost = odds(*threshold);
  result.netBenefit = weightedSum(p, result.sensitivity, -(1 - p) * cost, alarmRate);
  result.relativeUtility = weightedSum(1, result.sensitivity, -cost / odds(p), alarmRate);
  result.interventionsAvoided =
      weightedSum(1 - p, result.specificity, -p / cost, wilson(result.cells.fn, result.cells.tp));
}

}  // namespace

CountsResult countsView(const CountsQuery& query) {
  const Cells cells = cellsOf(query);
  const auto [tp, fn, fp, tn] = cells;
  CountsResult result{};
  result.cells = cells;
  result.prevalence = query.prevalence.value_or((tp + fn) / (tp + fn + fp + tn));
  result.sensitivity = wilson(tp, fn);
  result.specificity = wilson(tn, fp);
  result.youden = weightedSum(1, result.sensitivity, -1, wilson(fp, tn));
  result.people = population(cells.rates(), result.prevalence);
  result.halfAdded = std::min({tp, fn, fp, tn}) == 0;

  const double half = result.halfAdded ? 0.5 : 0;
  const Cells smoothed{tp + half, fn + half, fp + half, tn + half};
  addRatios(result, operatingPoint(cells.rates(), result.prevalence), smoothed);
  addImpliedAucs(result);
  (query.prevalence ? addAtStatedPrevalence : addAtSamplePrevalence)(result, query.threshold);

  if (result.halfAdded) {
    result.notes.emplace_back(
        "One of the four counts is zero, so the limits of the ratios, and of what follows from them, add 0.5 to each "
        "count. A ratio of 0 or infinity is its own limit on that side. A sensitivity or specificity of 0 or 100% "
        "implies no AUC.");
  }
  if (!result.dor) {
    result.notes.emplace_back(
        "Everyone has the same test result, so there is no odds ratio, and the other result has no "
        "predictive value or likelihood ratio.");
  }
  return result;
}

CountsCurves countsCurves(const CountsQuery& query) {
  const Cells cells = cellsOf(query);
  const Rates rates = cells.rates();
  CountsCurves curves;
  if (impliesCurve(cells)) {
    curves.binormalRoc = RocModel::through(Shape::binormal, rates).roc();
    curves.constantDorRoc = RocModel::through(Shape::constantDor, rates).roc();
  }
  for (const double logOdds : grid(-7, 7, 80)) {
    const double before = expit(logOdds);
    const OperatingPoint point = operatingPoint(rates, before);
    if (point.ppv) curves.afterPositive.add(before, *point.ppv);
    if (point.npv) curves.afterNegative.add(before, 1 - *point.npv);
  }
  return curves;
}

}  // namespace aucalc
