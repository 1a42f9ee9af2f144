#include "aucalc/views/sensitivity.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/chart_grids.hpp"
#include "aucalc/checks.hpp"
#include "aucalc/risk_model.hpp"

namespace aucalc {
namespace {

struct Solution {
  RocModel curve;
  double auc;
  Rates rates;
};

Solution solveOn(Shape shape, const SensitivityQuery& query) {
  const auto& [auc, sensitivity, specificity, prevalence, model, varianceRatio, charted, low, high] = query;
  if (auc && sensitivity && specificity) {
    throw InputError("sensitivity", "Give only two of AUC, sensitivity and specificity: they fix the third.");
  }
  if (sensitivity && specificity) {
    const Rates rates = Rates::of(*sensitivity, *specificity);
    RocModel curve = RocModel::through(shape, rates, varianceRatio);
    if (std::abs(curve.shift) < 1e-14) curve.shift = 0;  // 0.3 + 0.7 is 1, whatever rounding says
    return {curve, curve.auc().value, rates};
  }
  if (auc && specificity) {
    const RocModel curve = RocModel::withAuc(shape, *auc, varianceRatio);
    return {curve, *auc, curve.atSpecificity(*specificity)};
  }
  if (auc && sensitivity) {
    const RocModel curve = RocModel::withAuc(shape, *auc, varianceRatio);
    return {curve, *auc, curve.atSensitivity(*sensitivity)};
  }
  throw InputError(auc ? "specificity" : "auc", "Give two of AUC, sensitivity and specificity.");
}

Solution solve(const SensitivityQuery& query) {
  if (query.auc) checkAuc("auc", "The AUC", *query.auc);
  if (query.sensitivity) checkOpenFraction("sensitivity", "Sensitivity", *query.sensitivity);
  if (query.specificity) checkOpenFraction("specificity", "Specificity", *query.specificity);
  checkPrevalence(query.prevalence);
  checkVarianceRatio(query.varianceRatio);
  checkOpenFractions("specificities", "Each specificity", query.specificities);
  const Solution solution = solveOn(query.model, query);
  if (solution.auc < 0.5) {
    throw InputError("sensitivity", "This sensitivity and specificity imply an AUC of " + printed(solution.auc, 3) +
                                        ", and it must be from 0.5 to 1. Check that the specificity is not a "
                                        "false-positive rate, and that positive and negative are not swapped.");
  }
  return solution;
}

/// Phi(sqrt(1 + c) Phi^-1(Sp)). Pencina's section 3.1 divides by the root instead.
double inflectionAuc(Share specificity, double varianceRatio) {
  return normalCdf(std::sqrt(1 + varianceRatio) * normalQuantile(specificity));
}

void addDistributions(SensitivityCurves& curves, const Solution& solution) {
  const double reach = solution.curve.shape == Shape::binormal ? 3.5 : 6.5;
  RocModel drawn = solution.curve;
  curves.cutoff = drawn.cutoffFor(solution.rates.falsePositive);
  if (std::isinf(drawn.shift)) {
    drawn.shift = reach * (1 + drawn.spread);  // far enough apart not to touch
    if (std::isinf(curves.cutoff))
      curves.cutoff = drawn.cutoffFor(drawn.atSensitivity(solution.rates.sensitivity()).falsePositive);
  }
  curves.cutoff = std::clamp(curves.cutoff, -1e3, 1e3);
  const std::vector<double> values = grid(std::min(-reach, drawn.shift - reach * drawn.spread),
                                          std::max(reach, drawn.shift + reach * drawn.spread), 120);
  curves.controls = tabulate(values, [&](double x) { return drawn.controlDensity(x); });
  curves.cases = tabulate(values, [&](double x) { return drawn.caseDensity(x); });
  curves.sensitivityByCutoff = tabulate(values, [&](double x) { return drawn.atCutoff(x).sensitivity(); });
  curves.specificityByCutoff = tabulate(values, [&](double x) { return drawn.atCutoff(x).specificity(); });
}

void addTrends(SensitivityCurves& curves, const SensitivityQuery& query, const std::vector<Share>& specificities) {
  const std::vector<double> aucs = aucGrid();
  const Curve slopes = tabulate(
      aucs, [&](double auc) { return RiskModel::withAuc(auc, query.prevalence, query.varianceRatio).slope(); });
  for (const Share specificity : specificities) {
    const auto sensitivityAt = [&](double auc) {
      if (specificity.complement == 0) return auc == 1 ? 1.0 : 0.0;
      return RocModel::withAuc(Shape::binormal, auc, query.varianceRatio)
          .atFalsePositiveRate(specificity.opposite())
          .sensitivity();
    };
    const Curve byAuc = tabulate(aucs, sensitivityAt);
    curves.trends.push_back({specificity.value, byAuc, {slopes.y, byAuc.y}});
    const double inflection = inflectionAuc(specificity, query.varianceRatio);
    if (inflection >= 0.5 && inflection < 1) curves.inflections.add(inflection, sensitivityAt(inflection));
  }
}

}  // namespace

SensitivityResult sensitivityView(const SensitivityQuery& query) {
  const auto [curve, auc, rates] = solve(query);
  const Solution other = solveOn(otherShape(curve.shape), query);
  SensitivityResult result{};
  result.auc = auc;
  result.point = operatingPoint(rates, query.prevalence);
  result.otherCurve = {other.curve.shape, other.auc, operatingPoint(other.rates, query.prevalence)};
  result.people = population(rates, query.prevalence);
  for (const double limit : checkedAucLimits(auc, query.aucLow, query.aucHigh)) {
    if (!query.auc) throw InputError("aucLow", "An interval needs the AUC that it belongs to.");
    SensitivityQuery atLimit = query;
    atLimit.auc = std::max(0.5, limit);
    result.atLimits.push_back(operatingPoint(solveOn(curve.shape, atLimit).rates, query.prevalence));
  }
  if (curve.shape == Shape::binormal) {
    result.inflectionAuc = inflectionAuc(rates.falsePositive.opposite(), query.varianceRatio);
  } else {
    result.notes.emplace_back("The inflection point belongs to the binormal curve, so there is none here.");
  }
  if (curve.spread != 1 && std::isfinite(curve.shift)) {
    // Se = 1 - Sp where (shift - x) / spread = -x.
    result.crossing = normalCdf(curve.shift / (curve.spread - 1));
  }
  return result;
}

SensitivityCurves sensitivityCurves(const SensitivityQuery& query) {
  const Solution solution = solve(query);
  const Solution binormal = solveOn(Shape::binormal, query);
  std::vector<Share> levels{binormal.rates.falsePositive.opposite()};
  for (const double specificity : query.specificities) levels.push_back(Share::of(specificity));
  SensitivityCurves curves{};
  addDistributions(curves, solution);
  curves.roc = solution.curve.roc();
  curves.otherRoc = solveOn(otherShape(solution.curve.shape), query).curve.roc();
  curves.precisionRecall = solution.curve.precisionRecall(query.prevalence);
  addTrends(curves, query, levels);
  curves.binormalAuc = std::max(0.5, binormal.auc);
  curves.binormalSensitivity = binormal.rates.sensitivity();
  curves.slope = RiskModel::withAuc(curves.binormalAuc, query.prevalence, query.varianceRatio).slope();
  return curves;
}

}  // namespace aucalc
