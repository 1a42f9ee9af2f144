#include "aucalc/views/scores.hpp"

#include "aucalc/data/partial_bootstrap.hpp"

namespace aucalc {

Estimate aucOfScores(const Outcomes& outcomes, const std::vector<double>& scores) {
  return delong(rank(outcomes, scores));
}

Estimate partialAucOfScores(const Outcomes& outcomes, const std::vector<double>& scores, const PartialQuery& query) {
  checkResampling(query.replicates, query.seed);
  const PartialRange range = PartialRange::of(query.maxFpr, query.minSensitivity);
  const Staircase stairs = rank(outcomes, scores);
  const std::vector<double> draws =
      partialDraws(stairs, range, {query.seed, 0, static_cast<std::uint32_t>(query.replicates)});
  return Draws(draws, 1).percentileInterval(partialAuc(stairs, range), 0);
}

AucTest aucDifferenceOfScores(const Outcomes& outcomes, const std::vector<double>& scores,
                              const std::vector<double>& others) {
  return pairedTest(rankPair(outcomes, scores, false, others, false));
}

}  // namespace aucalc
