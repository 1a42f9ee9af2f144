#include "aucalc/accuracy_bias.hpp"

#include <algorithm>

#include "aucalc/numerics.hpp"

namespace aucalc {

double accuracyBias(const RocModel& curve) { return difference(curve.auc(), curve.balanced().truePositive); }

double balancedDor(const RocModel& curve) { return operatingPoint(curve.balanced(), 0.5).dor.value_or(1); }

RocModel mostBiased(Shape shape) {
  return {shape, findPeak([&](double shift) { return accuracyBias({shape, shift}); }, 0, 6)};
}

ImpliedAccuracy impliedAccuracy(const RocModel& curve, const Estimate& auc) {
  const auto curveAt = [&](double area) { return area == auc.estimate ? curve : RocModel::withAuc(curve.shape, area); };
  ImpliedAccuracy implied{
      .dor = transformed(auc, [&](double area) { return balancedDor(curveAt(area)); }),
      .accuracy = transformed(auc, [&](double area) { return curveAt(area).balanced().sensitivity(); }),
      .bias = transformed(auc, [&](double area) { return accuracyBias(curveAt(area)); })};
  if (auc.low && auc.high) {
    // The bias is odd about an AUC of 0.5, so its peak has a trough for a mirror image.
    const RocModel peak = mostBiased(curve.shape);
    const auto inside = [&](double area) { return *auc.low <= area && area <= *auc.high; };
    if (inside(peak.auc().value)) implied.bias.high = accuracyBias(peak);
    if (inside(peak.auc().complement)) implied.bias.low = -accuracyBias(peak);
  }
  return implied;
}

}  // namespace aucalc
