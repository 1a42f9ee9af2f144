#include "aucalc/models/predictions.hpp"

#include <algorithm>
#include <ranges>

namespace aucalc {

Predictions::Predictions(Scores scores, Rankings ranked, double shift, const std::vector<double>& thresholds)
    : categories(scores.values.size()), rankings(std::move(ranked)), slack(scores.areRisks ? 0 : 1e-10) {
  if (scores.areRisks) {
    risks = std::move(scores.values);
    logOdds = risks.unaryExpr([](double risk) { return logit(risk); });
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
