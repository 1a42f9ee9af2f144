#include "aucalc/models/predictions.hpp"

#include <algorithm>
#include <ranges>

namespace aucalc {

Predictions::Predictions(Scores scores, Ranked ranked, double shift, const std::vector<double>& thresholds)
    : categories(scores.values.size()),
      rankings(std::move(ranked.rankings)),
      sorted(std::move(ranked.sorted)),
      baseline(scores.baseline),
      slack(scores.areRisks ? 0 : 1e-10) {
  if (scores.areRisks) {
    risks = std::move(scores.values);
    logOdds = risks.unaryExpr([](double risk) { return logit(risk); });
  } else if (baseline) {
    // The odds are exp(hazard) - 1. A series keeps the digits of a small risk.
    const Eigen::ArrayXd hazards = (scores.values.min(300.0).max(-300.0).exp() * *baseline).min(700.0);
    risks = (hazards < 1e-4).select(hazards * (1 - hazards / 2 * (1 - hazards / 3)), 1 - (-hazards).exp());
    logOdds = risks.log() + hazards;
  } else {
    logOdds = std::move(scores.values += shift);
    risks = risksOf(logOdds);
  }
  // Only the first step and the last can be infinite.
  const Ranking& everyone = *rankings.front();
  const std::size_t last = everyone.places.last();
  for (const std::size_t step : {std::size_t{1}, std::size_t{2}, last - 1, last}) {
    const double value = step >= 1 && step <= last ? logOdds[everyone.rowOn(step)] : infinity;
    if (std::isinf(value)) continue;
    least = std::min(least, value);
    most = std::max(most, value);
  }
  for (const double threshold : thresholds) {
    std::ranges::transform(categories, risks, categories.begin(),
                           [lowest = threshold * (1 - slack)](std::uint8_t reached, double risk) {
                             return reached + static_cast<int>(risk >= lowest);
                           });
  }
}

std::size_t Predictions::stepAt(std::size_t part, double threshold) const {
  const Ranking& ranking = *rankings[part];
  const auto steps = std::views::iota(std::size_t{1}, ranking.places.last() + 1);
  return std::ranges::partition_point(steps,
                                      [&](std::size_t step) { return reaches(ranking.rowOn(step), threshold); }) -
         steps.begin();
}

}  // namespace aucalc
