#include "aucalc/sample_size_models.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "aucalc/estimate.hpp"
#include "aucalc/probability.hpp"
#include "aucalc/sample_size.hpp"

namespace aucalc {
namespace {

/// What one person is expected to add.
struct Expected {
  /// To the log likelihood, over the model with no predictor.
  double gain;
  /// To the information on the calibration slope, with the intercept unknown.
  double slopeInformation;
};

/// The log likelihood ratio u is N(M^2 / 2, M^2) in cases, and its mirror image in controls. The trapezoid rule
/// converges geometrically, with a step that keeps clear of the logistic's poles.
Expected expectedOf(double auc, double prevalence) {
  const double distance = std::numbers::sqrt2 * normalQuantile(auc);
  const double step = 0.5 / std::max(1.0, distance);
  const int nodes = static_cast<int>((9 + distance) / step);
  double gain = 0, weight = 0, first = 0, second = 0;
  for (int node = -nodes; node <= nodes; ++node) {
    const double mass = step * normalDensity(step * node);
    const double u = distance * (distance / 2 + step * node);
    const double fall = std::expm1(-u);
    gain -=
        mass * (prevalence * std::log1p((1 - prevalence) * fall) + (1 - prevalence) * std::log1p(prevalence * fall));
    // Over everyone, risk (1 - risk) sums to what 1 - risk does over the cases.
    const double information = mass * prevalence * expit(-u - logit(prevalence));
    weight += information;
    first += information * u;
    second += information * u * u;
  }
  return {.gain = std::max(0.0, gain), .slopeInformation = std::max(0.0, second - first * first / weight)};
}

/// `sizes` are those of three criteria in a row.
std::optional<ModelSize> largestOf(SizeCriterion first, const std::array<double, 3>& sizes, double prevalence) {
  ModelSize result{};
  for (const double size : sizes) {
    if (!(size > 0 && size <= 1e9)) return std::nullopt;
    const auto criterion = static_cast<SizeCriterion>(static_cast<std::size_t>(first) + result.criteria.size());
    const double people = std::ceil(size);
    const double cases = std::ceil(people * prevalence * (1 - 1e-12));
    result.criteria.push_back({criterion, people, cases});
    if (people <= result.people) continue;
    result.people = people;
    result.cases = cases;
    result.binding = criterion;
  }
  return result;
}

}  // namespace

double coxSnell(double auc, double prevalence) { return -std::expm1(-2 * expectedOf(auc, prevalence).gain); }

std::optional<ModelSize> developmentSize(double auc, double prevalence, double terms) {
  const double explained = coxSnell(auc, prevalence);
  const double most = -std::expm1(2 * (prevalence * std::log(prevalence) + (1 - prevalence) * std::log1p(-prevalence)));
  const auto withShrinkage = [&](double factor) { return terms / ((factor - 1) * std::log1p(-explained / factor)); };
  return largestOf(SizeCriterion::shrinkage,
                   {withShrinkage(0.9), withShrinkage(explained / (explained + 0.05 * most)),
                    std::pow(z95 / 0.05, 2) * prevalence * (1 - prevalence)},
                   prevalence);
}

std::optional<ModelSize> validationSize(double auc, double prevalence) {
  // Newcombe's (2006) variance.
  const auto forAuc = fewest([&](double people) {
    const double spread = 1 + (people / 2 - 1) * ((1 - auc) / (2 - auc) + auc / (1 + auc));
    return auc * (1 - auc) * spread / (people * people * prevalence * (1 - prevalence)) <= std::pow(0.05 / z95, 2);
  });
  // The interval of observed over expected is exp(+-z se), which is 2 sinh(z se) wide.
  const double logReach = std::log(0.1 + std::sqrt(1.01));
  return largestOf(SizeCriterion::observedToExpected,
                   {std::pow(z95 / logReach, 2) / odds(prevalence),
                    std::pow(z95 / 0.1, 2) / expectedOf(auc, prevalence).slopeInformation, forAuc.value_or(infinity)},
                   prevalence);
}

}  // namespace aucalc
