#include "aucalc/views/accuracy.hpp"

#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/numerics.hpp"

namespace aucalc {
namespace {

/// The symmetric curve with this odds ratio at its best cut-off, where Se = Sp = sqrt(D) / (1 + sqrt(D)).
RocModel withDor(Shape shape, double dor) {
  const double logDor = std::log(dor);
  if (shape == Shape::constantDor || std::isinf(dor)) return {shape, logDor};
  if (dor < 2) {
    // Solve for Youden's index, 2 Se - 1, since Se itself loses the digits of a weak test.
    const double youden = std::tanh(logDor / 4);
    return {shape, findRoot([&](double shift) { return std::erf(shift / std::sqrt(8)) - youden; }, 0, 1)};
  }
  const Share correct = Share::ofCounts(std::sqrt(dor), 1);
  return RocModel::through(shape, {correct, correct.opposite()});
}

RocModel curveOf(const AccuracyQuery& query) {
  checkOneOf("auc", query.auc, "dor", query.dor);
  checkMaxFpr(query.maxFpr);
  if (query.auc) {
    checkAuc("auc", "The AUC", *query.auc);
    return RocModel::withAuc(query.model, *query.auc);
  }
  const double dor = query.dor.value_or(1);
  if (!(dor >= 1)) {
    const std::string hint = dor > 0 ? " If lower values point to disease, enter " + printed(1 / dor, 4) + "." : "";
    throw InputError("dor", "The diagnostic odds ratio must be 1 or more, not " + printed(dor) + "." + hint);
  }
  return withDor(query.model, dor);
}

}  // namespace

AccuracyResult accuracyView(const AccuracyQuery& query) {
  const RocModel curve = curveOf(query);
  const Estimate auc{query.auc.value_or(curve.auc().value), query.aucLow, query.aucHigh};
  checkedAucLimits(auc.estimate, auc.low, auc.high);
  const ImpliedAccuracy implied = impliedAccuracy(curve, auc);
  const Estimate partial = transformed(auc, [&](double area) {
    return (area == auc.estimate ? curve : RocModel::withAuc(curve.shape, area)).partialAuc(query.maxFpr);
  });
  const RocModel peak = mostBiased(curve.shape);
  AccuracyResult result{.auc = auc,
                        .dor = implied.dor,
                        .accuracy = implied.accuracy,
                        .bias = implied.bias,
                        .partialAuc = partial,
                        .standardisedPartialAuc = transformed(
                            partial, [&](double area) { return standardisedPartialAuc(area, query.maxFpr); }),
                        .greatestBias = accuracyBias(peak),
                        .aucAtGreatestBias = peak.auc().value,
                        .dorAtGreatestBias = balancedDor(peak),
                        .notes = {}};
  if (query.dor) result.dor.estimate = *query.dor;
  if (curve.shape == Shape::binormal) {
    result.notes.emplace_back(
        "On a binormal curve the odds ratio changes with the cut-off. This is its value at the best one.");
  }
  return result;
}

AccuracyCurves accuracyCurves(const AccuracyQuery& query) {
  const RocModel curve = curveOf(query);
  AccuracyCurves curves;
  curves.roc = curve.roc();
  curves.partialRoc = curve.roc(query.maxFpr);
  for (const double exponent : grid(0, 4, 48)) {
    const double dor = std::pow(10, exponent);
    const RocModel at = withDor(curve.shape, dor);
    curves.biasByDor.add(dor, accuracyBias(at));
    curves.aucByDor.add(dor, at.auc().value);
    curves.partialAucByDor.add(dor, at.partialAuc(query.maxFpr));
  }
  const auto biasByAuc = [](Shape shape) {
    Curve biases;
    for (const double exponent : grid(0, 5, 60)) {
      const RocModel at = withDor(shape, std::pow(10, exponent));
      biases.add(at.auc().value, accuracyBias(at));
    }
    biases.add(1, 0);
    return biases;
  };
  curves.biasByAuc = biasByAuc(curve.shape);
  curves.otherBiasByAuc = biasByAuc(otherShape(curve.shape));
  return curves;
}

}  // namespace aucalc
