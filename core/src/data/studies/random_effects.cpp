#include "aucalc/data/studies/random_effects.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/data/tails.hpp"
#include "aucalc/numerics.hpp"

namespace aucalc {
namespace {

/// Weighted least squares, at one variance between studies.
struct Weighted {
  std::vector<double> weights;
  std::vector<double> means;
  double total = 0;
  double residual = 0;
  /// The trace of REML's projection, and twice the slope of its log-likelihood.
  double trace = 0;
  double slope = 0;

  [[gnu::noinline]] Weighted(const std::vector<StudyEffect>& studies, std::size_t groups, double between)
      : weights(groups), means(groups) {
    for (const auto& [value, variance, group] : studies) {
      weights[group] += 1 / (variance + between);
      means[group] += value / (variance + between);
    }
    for (std::size_t group = 0; group < groups; ++group) means[group] /= weights[group];
    for (const auto& [value, variance, group] : studies) {
      const double weight = 1 / (variance + between);
      const double square = weight * (value - means[group]) * (value - means[group]);
      total += weight;
      residual += square;
      slope += weight * square;
      trace += weight * (1 - weight / weights[group]);
    }
    slope -= trace;
  }
};

double restrictedDeviance(const std::vector<StudyEffect>& studies, std::size_t groups, double between) {
  const Weighted fit(studies, groups, between);
  double sum = fit.residual;
  for (const StudyEffect& study : studies) sum += std::log(study.variance + between);
  for (const double weight : fit.weights) sum += std::log(weight);
  return sum;
}

/// The likelihood may have several peaks, so each on a grid is tried, and 0 too.
double remlVariance(const std::vector<StudyEffect>& studies, std::size_t groups) {
  const RealFunction slope = [&](double between) { return Weighted(studies, groups, between).slope; };
  double best = 0;
  double low = 0;
  bool rising = slope(0) > 0;
  for (int power = -8; power < 12; ++power) {
    const double high = std::pow(3, power);
    const bool stillRising = slope(high) > 0;
    if (rising && !stillRising) {
      const double peak = findRoot(slope, low, high);
      if (restrictedDeviance(studies, groups, peak) < restrictedDeviance(studies, groups, best)) best = peak;
    }
    low = high;
    rising = stillRising;
  }
  return best;
}

}  // namespace

RandomEffects randomEffects(const std::vector<StudyEffect>& studies, std::size_t groups) {
  const auto freedom = static_cast<double>(studies.size() - groups);
  RandomEffects result{
      .between = freedom > 0 ? remlVariance(studies, groups) : 0, .means = {}, .weights = {}, .iSquared = 0, .p = 1};
  const Weighted common(studies, groups, 0);
  const Weighted fit(studies, groups, result.between);
  const double scale = freedom > 0 ? fit.residual / freedom : 0;
  const double quantile = freedom > 0 ? studentQuantile(freedom) : z95;
  for (std::size_t group = 0; group < groups; ++group) {
    const double se =
        std::max(std::sqrt(scale / fit.weights[group]), z95 / quantile / std::sqrt(common.weights[group]));
    result.means.push_back(normalInterval(fit.means[group], se, quantile));
  }
  for (const StudyEffect& study : studies) result.weights.push_back(1 / (study.variance + result.between) / fit.total);
  if (result.between > 0) result.iSquared = result.between / (result.between + freedom / common.trace);
  if (groups > 1 && freedom > 0) {
    double overall = 0;
    double precision = 0;
    double explained = 0;
    for (const Estimate& mean : result.means) precision += std::pow(mean.se.value_or(0), -2);
    for (const Estimate& mean : result.means) overall += mean.estimate * std::pow(mean.se.value_or(0), -2) / precision;
    for (const Estimate& mean : result.means) explained += std::pow((mean.estimate - overall) / mean.se.value_or(0), 2);
    const auto contrasts = static_cast<double>(groups - 1);
    result.p = fisherTail(explained / contrasts, contrasts, freedom);
  }
  return result;
}

}  // namespace aucalc
