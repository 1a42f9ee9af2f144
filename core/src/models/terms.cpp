#include "aucalc/models/terms.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/checks.hpp"

namespace aucalc {
namespace {

/// As the decimal that it was typed as, so that 6.7% meets a threshold of 0.067 exactly.
double fromPercent(double percent) {
  const double digits = std::round(percent * 1e12);
  return digits / 1e12 == percent ? digits / 1e14 : percent / 100;
}

std::vector<CodedTerm> indicatorsOf(const Predictor& category) {
  std::vector<std::uint8_t> inUse(category.levels.size());
  for (const double level : category.values) inUse[static_cast<std::size_t>(level)] = 1;
  const std::size_t reference = std::ranges::find(inUse, 1) - inUse.begin();
  std::vector<CodedTerm> terms;
  for (std::size_t level = reference + 1; level < inUse.size(); ++level) {
    if (inUse[level] == 0) continue;
    const std::string& label = category.levels[level];
    terms.push_back({.label = {category.name, label, category.levels[reference], std::nullopt},
                     .name = quoted(category.name) + " (level " + quoted(label) + ")",
                     .values = category.values});
    for (double& value : terms.back().values) value = value == static_cast<double>(level) ? 1 : 0;
  }
  return terms;
}

}  // namespace

std::vector<CodedTerm> termsOf(Predictor predictor) {
  std::vector<CodedTerm> terms = predictor.levels.empty() ? std::vector<CodedTerm>{} : indicatorsOf(predictor);
  // With one level, the constant column is left for the fit to name.
  if (!terms.empty()) return terms;
  if (predictor.transform) {
    const double shift = predictor.transform == Transform::logarithmPlusOne ? 1 : 0;
    for (double& value : predictor.values) value = std::log2(value + shift);
  }
  if (predictor.scale) {
    const bool inPercent = predictor.scale == RiskScale::percent;
    // A risk may pass its bound by rounding.
    for (double& value : predictor.values) value = std::clamp(inPercent ? fromPercent(value) : value + 0.0, 0.0, 1.0);
  }
  terms.push_back({.label = {predictor.name, std::nullopt, std::nullopt, predictor.transform},
                   .name = quoted(predictor.name),
                   .values = std::move(predictor.values)});
  return terms;
}

bool callsForLogarithm(std::vector<double> values) {
  std::erase_if(values, [](double value) { return std::isnan(value); });
  std::ranges::sort(values);
  if (values.size() < 20 || values.front() < 0) return false;
  const auto percentile = [&](std::size_t percent) { return values[values.size() * percent / 100]; };
  const double low = percentile(5);
  const double median = percentile(50);
  return median > low && percentile(95) - median > 4 * (median - low) &&
         std::ranges::unique(values).begin() - values.begin() >= 15;
}

double standInForLimit(double limit, bool isLower, LimitRule rule) {
  if (!isLower || rule == LimitRule::tie) return limit;
  return rule == LimitRule::half ? limit / 2 : 0;
}

}  // namespace aucalc
