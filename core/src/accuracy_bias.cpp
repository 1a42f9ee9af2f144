#include "aucalc/accuracy_bias.hpp"

#include <cmath>
#include <numbers>

#include "aucalc/constant_dor.hpp"
#include "aucalc/numerics.hpp"

namespace aucalc {

double accuracyBias(const RocModel& curve) {
  const double shift = curve.shift;
  if (std::abs(shift) >= 1) return difference(curve.auc(), curve.balanced().truePositive);
  // Both are near 1/2, so subtract what each has above it.
  if (curve.shape == Shape::binormal) return (std::erf(shift / 2) - std::erf(shift / std::sqrt(8))) / 2;
  return constant_dor::excess(shift) - std::tanh(shift / 4) / 2;
}

double balancedDor(const RocModel& curve) { return operatingPoint(curve.balanced(), 0.5).dor.value_or(1); }

RocModel mostBiased(Shape shape) {
  // The bias is flat at its peak, so only the root of its derivative has every digit.
  // For a binormal shift M that is phi(M / sqrt 2) / sqrt 2 = phi(M / 2) / 2, or M^2 = 4 ln 2.
  if (shape == Shape::binormal) return {shape, 2 * std::sqrt(std::numbers::ln2)};
  const auto derivative = [](double logDor) {
    const double ofAuc = (logDor / std::tanh(logDor / 2) - 2) / (4 * std::pow(std::sinh(logDor / 2), 2));
    return ofAuc - expit(logDor / 2) * expit(-logDor / 2) / 2;
  };
  return {shape, findRoot(derivative, 2, 4)};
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
