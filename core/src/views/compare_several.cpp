#include "aucalc/views/compare_several.hpp"

#include <algorithm>
#include <bit>

#include "aucalc/checks.hpp"
#include "aucalc/data/cutoff_rules.hpp"
#include "aucalc/data/drawing.hpp"
#include "aucalc/data/many_pairs.hpp"

namespace aucalc {
namespace {

using Set = SeveralMarkers::Set;

Set setOf(double marker) { return Set{1} << static_cast<Set>(marker); }

/// Among the curves of a block.
std::size_t placeOf(double marker, const SeveralMarkers::Block& block) {
  return std::popcount(block.wanted & (setOf(marker) - 1));
}

void describe(RankedMarker& marker, const Roc& roc, std::optional<double> prevalence, std::vector<std::string>& notes) {
  const std::size_t step = cutoff_rules::youden(roc.stairs());
  const std::vector<double>& values = roc.ranking().values;
  marker.cases = roc.size().cases.people;
  marker.controls = roc.size().controls.people;
  marker.auc = delong(roc);
  marker.logitAuc = logitInterval(marker.auc, roc.size());
  marker.standing = standingOf(marker.auc, roc.size());
  marker.cutoff = values[step];
  if (step + 1 < values.size()) marker.nextCutoff = values[step + 1];
  marker.atCutoff = tableMeasures(roc.tallyAt(step), roc.people().cellsAt(step), prevalence, std::nullopt);
  marker.roc = rocCurve(roc.stairs(), stepsToDraw(roc.stairs()));
  if (!marker.auc.se) notes.push_back("The AUC of " + quoted(marker.name) + " has no interval: " + whyNoVariance(roc));
}

void addBlock(SeveralAnalysis& result, const SeveralMarkers& markers, const SeveralMarkers::Block& block,
              const SeveralQuery& query) {
  const auto sorted = markers.sorted(block);
  const std::vector<Roc> curves = sorted->at(query.horizon, block.own != 0);
  if (&block == markers.blocks().data()) {
    result.design = designOf(curves.front().sample(), curves.front().size());
    result.followUp = factsOf(curves.front().sample());
  }
  const std::vector<AucCourse> courses = block.own != 0 ? sorted->courses() : std::vector<AucCourse>{};
  for (int index = 0; index < std::ssize(result.markers); ++index) {
    if ((block.own & setOf(index)) == 0) continue;
    describe(result.markers[index], curves[placeOf(index, block)], query.prevalence, result.notes);
    if (!courses.empty()) result.markers[index].aucOverTime = courses[placeOf(index, block)];
  }
  const PairedTests tests(curves);
  for (MarkerPair& pair : result.pairs) {
    if (markers.completeWith(setOf(pair.first) | setOf(pair.second)) != block.complete) continue;
    const std::size_t first = placeOf(pair.first, block);
    const std::size_t second = placeOf(pair.second, block);
    const AucTest test = tests(first, second);
    const Judgement judged =
        judgeAmong(test, {curves[first], curves[second], true}, static_cast<double>(result.pairs.size()));
    pair.cases = curves[first].size().cases.people;
    pair.controls = curves[first].size().controls.people;
    pair.difference = test.difference;
    pair.p = test.p;
    pair.test = {judged.difference, judged.p, std::nullopt, judged.degreesOfFreedom};
    pair.verdict = judged.verdict;
    pair.tooSmall = judged.tooSmall;
  }
}

void adjust(std::vector<MarkerPair>& pairs) {
  std::vector<std::optional<double>> plain(pairs.size());
  std::vector<std::optional<double>> judged(pairs.size());
  for (std::size_t k = 0; k < pairs.size(); ++k) {
    plain[k] = pairs[k].p;
    judged[k] = pairs[k].test.p;
  }
  plain = holm(plain);
  judged = holm(judged);
  for (std::size_t k = 0; k < pairs.size(); ++k) {
    MarkerPair& pair = pairs[k];
    pair.adjustedP = plain[k];
    pair.test.adjustedP = judged[k];
    if (!pair.test.difference || pair.verdict == Verdict::unclear || judged[k] < significance) continue;
    pair.verdict = Verdict::unclear;
    pair.tooSmall = mayMatter(*pair.test.difference);
  }
}

/// A marker that seems to point the wrong way would lose to any other, so its direction must be the caller's word.
void holdBackUndirected(SeveralAnalysis& result, const SeveralQuery& query) {
  for (int index = 0; index < std::ssize(result.markers); ++index) {
    const RankedMarker& marker = result.markers[index];
    if (query.directionsGiven[index] != 0 || !marker.standing.belowChance) continue;
    result.notes.push_back("There is no verdict on " + quoted(marker.name) +
                           ", because its AUC is clearly under 0.5. Give " +
                           (index == 0 ? "direction" : "otherDirection") + ", or check which outcome marks the cases.");
    for (MarkerPair& pair : result.pairs) {
      if (pair.first != index && pair.second != index) continue;
      pair.verdict.reset();
      pair.tooSmall = false;
    }
  }
}

void addNotes(SeveralAnalysis& result) {
  StudyDesign design = result.design;
  design.resamples = true;  // nothing here misses the bootstrap
  noteDesign(result.notes, design);
  const auto note = [&](const char* text, bool (*holds)(const MarkerPair&)) {
    if (std::ranges::any_of(result.pairs, holds)) result.notes.emplace_back(text);
  };
  note("Where two markers share too few rows to be scored, they have no difference and no test.",
       [](const MarkerPair& pair) { return !pair.difference; });
  note(
      "Where the variance of a difference is zero or unknown, as when two markers rank everyone alike, it has no "
      "interval and may have no test.",
      [](const MarkerPair& pair) { return pair.difference && !pair.difference->se; });
}

}  // namespace

SeveralAnalysis severalAnalysis(const SeveralMarkers& markers, const SeveralQuery& query) {
  if (query.prevalence) checkPrevalence(*query.prevalence);
  SeveralAnalysis result{};
  result.markers = std::vector<RankedMarker>(markers.size());
  result.pairs = std::vector<MarkerPair>(markers.size() * (markers.size() - 1) / 2);
  auto pair = result.pairs.begin();
  for (int first = 0; first < std::ssize(markers); ++first) {
    result.markers[first].name = markers.name(first);
    for (int second = first + 1; second < std::ssize(markers); ++second, ++pair) {
      pair->first = first;
      pair->second = second;
    }
  }
  const std::optional<HorizonRange> range = markers.horizons();
  for (const SeveralMarkers::Block& block : markers.blocks()) {
    try {
      addBlock(result, markers, block, query);
    } catch (const InputError& error) {
      // Only a pair may go unscored.
      if (&block == markers.blocks().data()) throw;
      if (block.own == 0) continue;
      throw InputError(error.parameter, "For the rows that have " + quoted(markers.name(std::countr_zero(block.own))) +
                                            ": " + error.what());
    }
  }
  if (result.followUp && range) {
    result.followUp->range = *range;
    result.followUp->fewRemain = result.followUp->horizon > range->lastWellFollowed;
  }
  adjust(result.pairs);
  holdBackUndirected(result, query);
  const auto aucOf = [](const RankedMarker& marker) { return marker.auc.estimate; };
  result.highest = static_cast<double>(std::ranges::max_element(result.markers, {}, aucOf) - result.markers.begin());
  result.sameRows = markers.blocks().size() == 1;
  result.sharingLosesMany = 10 * (query.peopleWithAny - result.design.people) > query.peopleWithAny;
  addNotes(result);
  return result;
}

std::optional<HorizonRange> severalHorizons(const SeveralMarkers& markers) { return markers.horizons(); }

}  // namespace aucalc
