#include "aucalc/roc_model.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/constant_dor.hpp"
#include "aucalc/numerics.hpp"

namespace aucalc {
namespace {

Share shareBelow(Shape shape, double z) {
  return shape == Shape::binormal ? normalShare(z) : Share{expit(z), expit(-z)};
}

double quantile(Shape shape, Share below) {
  return shape == Shape::binormal ? normalQuantile(below) : std::log(below.value / below.complement);
}

double density(Shape shape, double z) { return shape == Shape::binormal ? normalDensity(z) : expit(z) * expit(-z); }

double spreadOf(Shape shape, double varianceRatio) { return shape == Shape::binormal ? std::sqrt(varianceRatio) : 1; }

/// Rates that crowd towards 0 and 1, where a curve bends most.
std::vector<double> drawingRates() {
  std::vector<double> rates = grid(-1, 1, 80);
  for (double& rate : rates) rate = expit(rate * (4 + 10 * rate * rate * rate * rate));
  return rates;
}

}  // namespace

RocModel RocModel::withAuc(Shape shape, double auc, double varianceRatio) {
  const double shift =
      shape == Shape::binormal ? std::sqrt(1 + varianceRatio) * normalQuantile(auc) : constant_dor::logDor(auc);
  return {shape, shift, spreadOf(shape, varianceRatio)};
}

RocModel RocModel::through(Shape shape, Rates rates, double varianceRatio) {
  const double spread = spreadOf(shape, varianceRatio);
  return {shape, spread * quantile(shape, rates.truePositive) - quantile(shape, rates.falsePositive), spread};
}

Share RocModel::auc() const {
  return shape == Shape::binormal ? normalShare(shift / std::hypot(1, spread)) : constant_dor::auc(shift);
}

double RocModel::partialAuc(double maxFpr) const {
  if (shape == Shape::constantDor) return constant_dor::partialAuc(shift, maxFpr);
  if (maxFpr == 1) return auc().value;
  if (std::isinf(shift)) return shift > 0 ? maxFpr : 0;
  const double cutoff = cutoffFor(Share::of(maxFpr));
  // Nine standard deviations further on, the controls' density has fallen by a factor of 1e17.
  const double area = integrate([&](double x) { return normalCdf((shift - x) / spread) * normalDensity(x); }, cutoff,
                                std::max(cutoff, 0.0) + 9);
  return std::min(area, maxFpr);  // which rounding can pass, for an all but perfect test
}

Rates RocModel::atCutoff(double cutoff) const {
  return {shareBelow(shape, (shift - cutoff) / spread), shareBelow(shape, -cutoff)};
}

double RocModel::cutoffFor(Share falsePositiveRate) const { return -quantile(shape, falsePositiveRate); }

Rates RocModel::atFalsePositiveRate(Share rate) const { return {atCutoff(cutoffFor(rate)).truePositive, rate}; }

Rates RocModel::atSpecificity(double specificity) const {
  return atFalsePositiveRate(Share::of(specificity).opposite());
}

Rates RocModel::atSensitivity(double sensitivity) const {
  const Share found = Share::of(sensitivity);
  return {found, shareBelow(shape, spread * quantile(shape, found) - shift)};
}

Rates RocModel::balanced() const {
  const Share correct = shareBelow(shape, shift / (1 + spread));
  return {correct, correct.opposite()};
}

double RocModel::controlDensity(double marker) const { return density(shape, marker); }

double RocModel::caseDensity(double marker) const { return density(shape, (marker - shift) / spread) / spread; }

Curve RocModel::roc(double maxFpr) const {
  Curve curve;
  curve.add(0, 0);
  for (const double share : drawingRates()) {
    curve.add(share * maxFpr, atFalsePositiveRate(Share::of(share * maxFpr)).sensitivity());
  }
  curve.add(maxFpr, maxFpr == 1 ? 1 : atFalsePositiveRate(Share::of(maxFpr)).sensitivity());
  return curve;
}

Curve RocModel::precisionRecall(double prevalence) const {
  Curve curve = tabulate(drawingRates(), [&](double sensitivity) {
    return operatingPoint(atSensitivity(sensitivity), prevalence).ppv.value_or(1);
  });
  curve.add(1, prevalence);
  return curve;
}

double standardisedPartialAuc(double partialAuc, double width) {
  const double chance = width * width / 2;
  return (1 + (partialAuc - chance) / (width - chance)) / 2;
}

}  // namespace aucalc
