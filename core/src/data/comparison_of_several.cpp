#include "aucalc/data/comparison_of_several.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "aucalc/checks.hpp"

namespace aucalc {
namespace {

/// Nothing is resampled, so the rows may stay in the order in which they came.
SortedScores sortedAlike(const GivenRows& rows, const std::vector<SortedScores::Score>& scores) {
  if (!rows.durations.empty()) return {rows, scores, ungrouped};
  const auto size = static_cast<std::uint32_t>(rows.outcomes.size());
  Counts order(rows.isPlain() ? 0 : size);
  std::iota(order.begin(), order.end(), 0);
  countCases(rows.outcomes);
  const auto sample = std::make_shared<const Sample>(Sample::of(rows, order, {size}));
  std::vector<Roc> curves;
  curves.reserve(scores.size());
  for (const auto& [values, lowerIsPositive] : scores) {
    const RankOptions options{.lowerIsPositive = lowerIsPositive, .listsRows = true, .keepsValues = true};
    curves.emplace_back(sample, std::make_shared<const Ranking>(rank(rows.outcomes, values, options)));
  }
  return SortedScores(std::move(curves));
}

}  // namespace

SeveralMarkers::SeveralMarkers(SeveralRows given) : given_(std::move(given)), present_(given_.rows.outcomes.size()) {
  checkWhole("other", "The number of markers", static_cast<double>(size()), 2, most);
  for (std::size_t marker = 0; marker < size(); ++marker) {
    const std::vector<double>& scores = given_.markers[marker].scores;
    if (scores.size() != present_.size()) throw InputError("other", "The markers must be equally long.");
    std::ranges::transform(scores, present_, present_.begin(), [bit = Set{1} << marker](double score, Set others) {
      return std::isnan(score) ? others : others | bit;
    });
  }
  std::vector<std::uint8_t> seen(std::size_t{1} << size());
  for (const Set pattern : present_) {
    if (std::exchange(seen[pattern], 1) == 0) patterns_.push_back(pattern);
  }

  blocks_.push_back({.complete = completeWith(0), .wanted = 0, .own = 0});
  for (std::size_t first = 0; first < size(); ++first) {
    for (std::size_t second = first; second < size(); ++second) {
      const Set markers = Set{1} << first | Set{1} << second;
      const Set complete = completeWith(markers);
      auto block = std::ranges::find(blocks_, complete, &Block::complete);
      if (block == blocks_.end()) block = blocks_.insert(block, {.complete = complete, .wanted = 0, .own = 0});
      block->wanted |= markers;
      if (first == second) block->own |= markers;
    }
  }
  first_ = sorted(blocks_.front());
  if (blocks_.size() > 1) return;
  for (NamedScores& marker : given_.markers) marker.scores = std::vector<double>();
}

SeveralMarkers::Set SeveralMarkers::completeWith(Set markers) const {
  Set complete = ~Set{0};
  for (const Set pattern : patterns_) {
    if ((pattern & markers) == markers) complete &= pattern;
  }
  return complete;
}

std::shared_ptr<const SortedScores> SeveralMarkers::sorted(const Block& block) const {
  const bool isAll = block.complete == blocks_.front().complete;
  if (isAll && first_) return first_;
  Counts kept;
  for (std::uint32_t row = 0; !isAll && row < present_.size(); ++row) {
    if ((present_[row] & block.complete) == block.complete) kept.push_back(row);
  }
  const GivenRows& all = given_.rows;
  const GivenRows some{reordered(all.outcomes, kept), reordered(all.counts, kept), reordered(all.weights, kept),
                       reordered(all.clusters, kept), reordered(all.durations, kept)};
  std::array<std::vector<double>, most> values;
  std::vector<SortedScores::Score> scores;
  for (std::size_t marker = 0; marker < size(); ++marker) {
    if ((block.wanted >> marker & 1U) == 0) continue;
    const NamedScores& column = given_.markers[marker];
    values[marker] = reordered(column.scores, kept);
    scores.push_back({isAll ? column.scores : values[marker], column.lowerIsPositive});
  }
  if (scores.empty()) scores.push_back({values[0] = std::vector<double>(present_.size()), false});
  return std::make_shared<const SortedScores>(sortedAlike(isAll ? all : some, scores));
}

std::optional<HorizonRange> SeveralMarkers::horizons() const {
  if (horizons_) return horizons_;
  std::optional<HorizonRange> common = first_->horizons();
  for (const Block& block : blocks_) {
    const std::optional<HorizonRange> range = common && block.own != 0 ? sorted(block)->horizons() : std::nullopt;
    if (!common || !range) continue;
    common = {.earliest = std::max(common->earliest, range->earliest),
              .latest = std::min(common->latest, range->latest),
              .lastWellFollowed = std::min(common->lastWellFollowed, range->lastWellFollowed),
              .advised = std::min(common->advised, range->advised)};
  }
  if (common && common->earliest > common->latest)
    throw InputError("other",
                     "There is no horizon at which each of these markers has events, and people still followed.");
  if (common && common->advised < common->earliest) common->advised.reset();
  return horizons_ = common;
}

}  // namespace aucalc
