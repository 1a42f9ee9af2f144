#include "aucalc/views/counts.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/roc_model.hpp"

namespace aucalc {
namespace {

using namespace cell;

Cells totalsOf(const Tally& tally) { return {tally.total(tp), tally.total(fn), tally.total(fp), tally.total(tn)}; }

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

/// The delta method on the log scale. In a simple sample, that is Simel, Samsa and Matchar's (1991) interval for a
/// likelihood ratio, and Woolf's (1955) for the odds ratio.
void addRatios(CountsResult& result, const OperatingPoint& point, const Tally& smoothed) {
  const OperatingPoint centre = operatingPoint(totalsOf(smoothed).rates(), result.prevalence);
  const auto variance = [&](double perCase, double perControl) {
    return smoothed.variance(1 / perCase, smoothed.share(tp, fn), -1 / perControl, smoothed.share(fp, tn));
  };
  result.positiveLikelihoodRatio = logInterval(point.positiveLikelihoodRatio, centre.positiveLikelihoodRatio,
                                               variance(centre.sensitivity, centre.falsePositiveRate));
  result.negativeLikelihoodRatio = logInterval(point.negativeLikelihoodRatio, centre.negativeLikelihoodRatio,
                                               variance(centre.falseNegativeRate, centre.specificity));
  result.dor = logInterval(
      point.dor, centre.dor,
      variance(centre.sensitivity * centre.falseNegativeRate, centre.falsePositiveRate * centre.specificity));
}

void addImpliedAucs(CountsResult& result, const Tally& tally) {
  if (!result.dor || !impliesCurve(result.cells)) return;
  result.constantDorAuc =
      transformed(*result.dor, [](double dor) { return RocModel{Shape::constantDor, std::log(dor)}.auc().value; });
  // The delta method for Phi^-1(Se) + Phi^-1(Sp) (Gourevitch and Galanter 1967).
  const Rates rates = totalsOf(tally).rates();
  const auto slope = [](Share share) { return 1 / normalDensity(normalQuantile(share)); };
  const double variance =
      tally.variance(slope(rates.truePositive), tally.share(tp, fn), -slope(rates.falsePositive), tally.share(fp, tn));
  const Estimate shift = normalInterval(RocModel::through(Shape::binormal, rates).shift, std::sqrt(variance));
  result.binormalAuc = transformed(shift, [](double x) { return RocModel{Shape::binormal, x}.auc().value; });
}

/// The people are one sample, so each measure is a proportion of them, or a difference of two.
void addAtSamplePrevalence(CountsResult& result, const Tally& tally, std::optional<double> threshold) {
  const auto ofAll = [&](Tally::CellSet part) { return tally.share(part, (tp | fn | fp | tn) & ~part); };
  if (tally.total(tp | fp) > 0) result.ppv = tally.share(tp, fp).value;
  if (tally.total(tn | fn) > 0) result.npv = tally.share(tn, fn).value;
  result.accuracy = ofAll(tp | tn).value;
  result.positiveFraction = ofAll(tp | fp).value;
  if (!threshold) return;
  const double cost = odds(*threshold);
  result.netBenefit = tally.sum(1, ofAll(tp), -cost, ofAll(fp)).value;
  result.interventionsAvoided = tally.sum(1, ofAll(tn), -1 / cost, ofAll(fn)).value;
  Tally::Figure alarmsPerCase = tally.share(fp, tp | fn);
  alarmsPerCase.value = transformed(alarmsPerCase.value, odds);
  result.relativeUtility = tally.sum(1, tally.share(tp, fn), -cost, alarmsPerCase).value;
}

/// The prevalence is a known weight, and predictive values follow from the likelihood ratios by Bayes' rule.
void addAtStatedPrevalence(CountsResult& result, const Tally& tally, std::optional<double> threshold) {
  const double p = result.prevalence;
  if (result.positiveLikelihoodRatio) {
    result.ppv = transformed(*result.positiveLikelihoodRatio, [&](double ratio) { return fromOdds(odds(p) * ratio); });
  }
  if (result.negativeLikelihoodRatio) {
    result.npv = transformed(*result.negativeLikelihoodRatio, [&](double ratio) { return 1 / (1 + odds(p) * ratio); });
  }
  const Tally::Figure found = tally.share(tp, fn);
  const Tally::Figure alarms = tally.share(fp, tn);
  const Tally::Figure cleared = tally.share(tn, fp);
  result.accuracy = tally.sum(p, found, 1 - p, cleared).value;
  result.positiveFraction = tally.sum(p, found, 1 - p, alarms).value;
  if (!threshold) return;
  const double cost = odds(*threshold);
  result.netBenefit = tally.sum(p, found, -(1 - p) * cost, alarms).value;
  result.relativeUtility = tally.sum(1, found, -cost / odds(p), alarms).value;
  result.interventionsAvoided = tally.sum(1 - p, cleared, -p / cost, tally.share(fn, tp)).value;
}

}  // namespace

CountsResult countsView(const CountsQuery& query) {
  const Cells cells = cellsOf(query);
  return tableMeasures(Tally({cells.tp, cells.fn, cells.fp, cells.tn}), cells, query.prevalence, query.threshold);
}

CountsResult tableMeasures(const Tally& tally, const Cells& cells, std::optional<double> prevalence,
                           std::optional<double> threshold) {
  const Rates rates = totalsOf(tally).rates();
  CountsResult result{};
  result.cells = cells;
  result.prevalence = prevalence.value_or(tally.total(tp | fn) / tally.total(tp | fn | fp | tn));
  result.sensitivity = tally.share(tp, fn).value;
  result.specificity = tally.share(tn, fp).value;
  result.youden = tally.sum(1, tally.share(tp, fn), -1, tally.share(fp, tn)).value;
  result.people = population(rates, result.prevalence);
  result.halfAdded = !impliesCurve(cells);
  addRatios(result, operatingPoint(rates, result.prevalence),
            result.halfAdded ? tally.withHalves(tp | fn).withHalves(fp | tn) : tally);
  addImpliedAucs(result, tally);
  (prevalence ? addAtStatedPrevalence : addAtSamplePrevalence)(result, tally, threshold);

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
