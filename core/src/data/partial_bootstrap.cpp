#include "aucalc/data/partial_bootstrap.hpp"

#include <cmath>

namespace aucalc {

std::vector<double> partialDraws(const Staircase& stairs, PartialRange range, const Batch& batch) {
  const Staircase runs = mergeRuns(stairs);
  Resample resample(runs);
  return drawBatch(batch, [&](Random& random, std::vector<double>& draws) {
    draws.push_back(partialAuc(resample.draw(random), range));
  });
}

std::vector<double> pairedPartialDraws(const RankedPair& pair, PartialRange range, const Batch& batch) {
  const Staircase firstRuns = mergeRuns(pair.first);
  const Staircase secondRuns = mergeRuns(pair.second);
  Resample first(firstRuns);
  Resample second(secondRuns);
  const auto carry = [](std::span<const std::uint32_t> times, const Counts& links, std::span<std::uint32_t> to) {
    for (std::size_t place = 0; place < links.size(); ++place) to[links[place]] = times[place];
  };
  return drawBatch(batch, [&](Random& random, std::vector<double>& draws) {
    first.shuffle(random);
    carry(first.caseTimes(), pair.caseLinks, second.caseTimes());
    carry(first.controlTimes(), pair.controlLinks, second.controlTimes());
    draws.push_back(partialAuc(first.count(), range));
    draws.push_back(partialAuc(second.count(), range));
  });
}

std::vector<double> independentPartialDraws(const Staircase& first, const Staircase& second, PartialRange range,
                                            const Batch& batch) {
  Resample firstResample(first);
  Resample secondResample(second);
  return drawBatch(batch, [&](Random& random, std::vector<double>& draws) {
    draws.push_back(partialAuc(firstResample.draw(random), range));
    draws.push_back(partialAuc(secondResample.draw(random), range));
  });
}

AucTest partialTest(double difference, PartialRange range, const std::vector<double>& draws) {
  // The same area, reached through different steps, can differ in its last bits.
  const auto cleaned = [](double gap) { return std::abs(gap) < 1e-15 ? 0 : gap; };
  std::vector<double> differences;
  for (std::size_t at = 0; at + 1 < draws.size(); at += 2) differences.push_back(cleaned(draws[at] - draws[at + 1]));
  if (draws.empty()) return {{cleaned(difference)}, std::nullopt};
  return zTest(cleaned(difference), Draws(differences, 1).percentileInterval(0, 0).se.value_or(0), range.width);
}

}  // namespace aucalc
