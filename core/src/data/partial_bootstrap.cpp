#include "aucalc/data/partial_bootstrap.hpp"

#include <algorithm>
#include <cmath>
#include <list>

namespace aucalc {

namespace {

/// A curve's partial area in resamples. It counts only the corners that the range reaches in all but the rarest.
class PartialArea {
 public:
  PartialArea(const Roc& roc, PartialRange range)
      : roc_(&roc), range_(range), corners_(cornersOf(roc)), recount_(roc.ranking().rows, corners_) {}

  double operator()(const Counts& times, const std::vector<double>& weights) {
    const Staircase& near = recount_(times, weights);
    if (!cut_ || near.fp(near.last() - 1) >= range_.width * near.controls()) return partialAuc(near, range_);
    return partialAuc(Recount(roc_->ranking())(times, weights), range_);
  }

 private:
  Staircase cornersOf(const Roc& roc) {
    WholeSteps steps = roc.ranking().places.whole();
    // Five standard errors of a share, at the least.
    const double reach =
        range_.overSensitivity ? 1 : std::min(1.0, range_.width + 2.5 / std::sqrt(roc.size().controls.effective));
    const std::size_t kept =
        roc.stairs().read([&](const auto&, const auto& fp) { return lastWithin(fp, reach * fp.back()) + 2; });
    cut_ = kept + 1 < steps.tp.size();
    for (Counts* totals : {&steps.tp, &steps.fp}) {
      if (cut_) totals->erase(totals->begin() + static_cast<std::ptrdiff_t>(kept), totals->end() - 1);
    }
    return mergeRuns(steps);
  }

  const Roc* roc_;
  PartialRange range_;
  bool cut_ = false;
  Staircase corners_;
  Recount recount_;
};

}  // namespace

std::vector<double> partialDraws(std::initializer_list<const Roc*> curves, PartialRange range, const Batch& batch) {
  const Sample& sample = (*curves.begin())->sample();
  std::list<PartialArea> areas;  // in which none moves
  for (const Roc* roc : curves) areas.emplace_back(*roc, range);
  std::vector<double> room;
  return bootstrap(sample, Strata::kept, batch, [&](const Counts& times, std::vector<double>& draws) {
    const std::vector<double>& weights = sample.weightsIn(times, room);
    for (PartialArea& area : areas) draws.push_back(area(times, weights));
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
