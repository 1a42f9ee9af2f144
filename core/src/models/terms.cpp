#include "aucalc/models/terms.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/models/spline.hpp"

namespace aucalc {
namespace {

/// As the decimal that it was typed as, so that 6.7% meets a threshold of 0.067 exactly.
double fromPercent(double percent) {
  const double digits = std::round(percent * 1e12);
  return digits / 1e12 == percent ? digits / 1e14 : percent / 100;
}

}  // namespace

Coding::Coding(const Predictor& predictor, const Counts& counts)
    : predictor_{predictor.name, {}, predictor.levels, predictor.transform, predictor.scale, predictor.spline} {
  if (predictor.spline)
    spline_ = std::make_shared<const Spline>(Spline::of(quoted(predictor.name), transformed(predictor.values), counts));
  if (predictor.levels.empty()) return;
  std::vector<std::uint8_t> inUse(predictor.levels.size());
  for (const double level : predictor.values) inUse[static_cast<std::size_t>(level)] = 1;
  for (std::uint32_t level = 0; level < inUse.size(); ++level) {
    if (inUse[level] != 0) levelsInUse_.push_back(level);
  }
}

std::vector<double> Coding::transformed(std::vector<double> values) const {
  if (predictor_.transform) {
    const double shift = predictor_.transform == Transform::logarithmPlusOne ? 1 : 0;
    for (double& value : values) value = std::log2(value + shift);
  }
  if (predictor_.scale) {
    const bool inPercent = predictor_.scale == RiskScale::percent;
    // A risk may pass its bound by rounding.
    for (double& value : values) value = std::clamp(inPercent ? fromPercent(value) : value + 0.0, 0.0, 1.0);
  }
  return values;
}

std::vector<CodedTerm> Coding::termsOf(std::vector<double> values) const {
  const std::string& column = predictor_.name;
  std::vector<CodedTerm> terms;
  for (std::size_t i = 1; i < levelsInUse_.size(); ++i) {
    const std::string& label = predictor_.levels[levelsInUse_[i]];
    terms.push_back({.label = {column, label, predictor_.levels[levelsInUse_[0]], std::nullopt},
                     .name = quoted(column) + " (level " + quoted(label) + ")",
                     .values = values});
    for (double& value : terms.back().values) value = value == levelsInUse_[i] ? 1 : 0;
  }
  // With one level, the constant column is left for the fit to name.
  if (!terms.empty()) return terms;
  terms.push_back({.label = {column, std::nullopt, std::nullopt, predictor_.transform},
                   .name = quoted(column),
                   .values = transformed(std::move(values)),
                   .spline = spline_});
  if (!spline_) return terms;
  terms[0].label.splineTerm = 1;
  const Eigen::MatrixXd basis =
      splineBasis(Eigen::Map<Eigen::ArrayXd>(terms[0].values.data(), std::ssize(terms[0].values)), spline_->knots);
  for (Eigen::Index term = 2; term < basis.cols(); ++term) {
    const double* const first = basis.col(term).data();
    terms.push_back(
        {.label = terms[0].label, .name = "the spline of " + quoted(column), .values = {first, first + basis.rows()}});
    terms.back().label.splineTerm = term;
  }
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
