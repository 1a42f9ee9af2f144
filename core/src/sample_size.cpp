#include "aucalc/sample_size.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "aucalc/estimate.hpp"
#include "aucalc/numerics.hpp"

namespace aucalc {
namespace {

/// Phi2(x, y; rho) - Phi(x) Phi(y), by Plackett's (1954) identity with rho = sin(angle).
double bivariateExcess(double x, double y, double rho) {
  const auto density = [&](double angle) {
    return std::exp(-(x * x + y * y - 2 * x * y * std::sin(angle)) / (2 * std::pow(std::cos(angle), 2)));
  };
  const double end = std::asin(rho);
  return end * integrate([&](double share) { return density(share * end); }, 0, 1) / (2 * std::numbers::pi);
}

double aucVariance(const RocModel& curve, double ratio) { return aucCovariance(curve, curve, 1, ratio); }

}  // namespace

double aucCovariance(const RocModel& first, const RocModel& second, double correlation, double ratio) {
  // A case minus a control is normal. Two such differences are correlated through the case, or through the control.
  const double firstScale = std::hypot(1, first.spread);
  const double secondScale = std::hypot(1, second.spread);
  const auto through = [&](double shared) {
    return bivariateExcess(first.shift / firstScale, second.shift / secondScale,
                           correlation * shared / (firstScale * secondScale));
  };
  return through(first.spread * second.spread) + through(1) / ratio;
}

double pairedPower(const RocModel& first, const RocModel& second, double correlation, double cases, double ratio,
                   double alpha) {
  const double variance =
      aucVariance(first, ratio) + aucVariance(second, ratio) - 2 * aucCovariance(first, second, correlation, ratio);
  const double gap = std::abs(difference(first.auc(), second.auc()));
  const double z = gap < 1e-12 ? 0 : gap * std::sqrt(cases / std::max(variance, 0.0));
  return normalCdf(z + normalQuantile(alpha / 2)) + normalCdf(-z + normalQuantile(alpha / 2));
}

double referencePower(const RocModel& curve, double reference, double cases, double ratio, double alpha) {
  const auto standardError = [&](double auc) {
    return std::sqrt(aucVariance(RocModel::withAuc(Shape::binormal, auc, curve.spread * curve.spread), ratio) / cases);
  };
  // The standard error is estimated at the observed AUC, so each side has an AUC from which the test just rejects.
  const double auc = curve.auc().value;
  const auto beyond = [&](double end) {
    const auto margin = [&](double observed) {
      return std::abs(observed - reference) + normalQuantile(alpha / 2) * standardError(observed);
    };
    if (!(margin(end) > 0)) return 0.0;
    const double critical = findRoot(margin, std::min(reference, end), std::max(reference, end));
    return normalCdf((end > reference ? auc - critical : critical - auc) / standardError(auc));
  };
  return beyond(1e-12) + beyond(1 - 1e-12);
}

double aucWidth(const RocModel& curve, double cases, double ratio) {
  return 2 * z95 * std::sqrt(aucVariance(curve, ratio) / cases);
}

double proportionWidth(double proportion, double people) {
  const Estimate expected = wilson(proportion * people, (1 - proportion) * people);
  return expected.high.value_or(1) - expected.low.value_or(0);
}

}  // namespace aucalc
