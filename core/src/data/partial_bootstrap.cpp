#include "aucalc/data/partial_bootstrap.hpp"

#include <cmath>

namespace aucalc {

std::vector<double> partialDraws(std::initializer_list<const Roc*> curves, PartialRange range, const Batch& batch) {
  const Sample& sample = (*curves.begin())->sample();
  std::vector<Staircase> corners;
  std::vector<Recount> recounts;
  corners.reserve(curves.size());  // so that none moves
  for (const Roc* roc : curves)
    recounts.emplace_back(roc->ranking().rows, corners.emplace_back(mergeRuns(roc->ranking().places.whole())));
  return bootstrap(sample, Strata::kept, batch, [&](const Counts& times, std::vector<double>& draws) {
    for (Recount& recount : recounts) draws.push_back(partialAuc(recount(times, sample.weights), range));
  });
}

AucTest partialTest(const RocPair& pair, PartialRange range, const std::vector<double>& draws) {
  // The same area, reached through different steps, can differ in its last bits.
  const double noise = pair.first.sample().weights.empty() ? 1e-15 : roundingSlack;
  const auto cleaned = [&](double gap) { return std::abs(gap) < noise ? 0 : gap; };
  const double difference = cleaned(partialAuc(pair.first.stairs(), range) - partialAuc(pair.second.stairs(), range));
  if (draws.empty()) return {{difference}, std::nullopt};
  std::vector<double> differences;
  for (std::size_t at = 0; at + 1 < draws.size(); at += 2) differences.push_back(cleaned(draws[at] - draws[at + 1]));
  const Draws table(differences, 1, static_cast<double>(differences.size()));
  return differenceTest(difference, table.percentileInterval(0, 0, 0.0).se.value_or(0), freedomOf(pair), range.width);
}

}  // namespace aucalc
