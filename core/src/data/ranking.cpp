#include "aucalc/data/ranking.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <type_traits>

#include "aucalc/checks.hpp"
#include "aucalc/data/sort.hpp"

namespace aucalc {
namespace {

/// Each group's keys in order. Each is followed by a key that no score has, which ends the merge.
template <class Item>
class SortedGroups {
  using Buffer = Item[];  // NOLINT(modernize-avoid-c-arrays): unlike a vector, it is not zeroed first

 public:
  SortedGroups(const Outcomes& outcomes, const std::vector<double>& scores, bool lowerIsPositive)
      : cases_(countCases(outcomes, scores.size())),
        controls_(scores.size() - cases_),
        items_(std::make_unique_for_overwrite<Buffer>(scores.size() + 2)) {
    const double sign = lowerIsPositive ? -1 : 1;
    std::size_t nextCase = 0;
    std::size_t nextControl = cases_ + 1;
    bool unordered = false;
    for (std::size_t row = 0; row < scores.size(); ++row) {
      const std::size_t isCase = outcomes[row];
      unordered |= std::isnan(scores[row]);
      items_[isCase != 0 ? nextCase : nextControl] = itemOf(descendingKey(sign * scores[row]), row);
      nextCase += isCase;
      nextControl += 1 - isCase;
    }
    if (unordered) throw InputError("score", "Each score must be a number, and one is NaN.");
    items_[nextCase] = items_[nextControl] = itemOf(UINT64_MAX, 0);
    const std::size_t room = std::max(cases_, controls_);
    const auto scratch = std::make_unique_for_overwrite<Buffer>(room);
    sortByKey(cases(), {scratch.get(), room});
    sortByKey(controls(), {scratch.get(), room});
  }

  [[nodiscard]] std::span<Item> cases() const { return {items_.get(), cases_}; }
  [[nodiscard]] std::span<Item> controls() const { return {items_.get() + cases_ + 1, controls_}; }

  /// Merges the groups, one person at a time and without branches, which a processor could not predict.
  [[nodiscard]] Staircase stairs() const {
    const std::size_t people = cases_ + controls_;
    Staircase result{Counts(people + 1), Counts(people + 1)};
    const Item* const caseItems = cases().data();
    const Item* const controlItems = controls().data();
    std::uint32_t* const tp = result.tp.data();
    std::uint32_t* const fp = result.fp.data();
    std::uint32_t found = 0;
    std::uint32_t alarms = 0;
    std::size_t step = 0;
    std::uint64_t previous = UINT64_MAX;
    for (std::size_t person = 0; person < people; ++person) {
      const std::uint64_t caseKey = keyOf(caseItems[found]);
      const std::uint64_t controlKey = keyOf(controlItems[alarms]);
      const std::uint64_t key = std::min(caseKey, controlKey);
      const auto isCase = static_cast<std::uint32_t>(caseKey <= controlKey);
      step += static_cast<std::size_t>(key != previous);
      previous = key;
      tp[step] = found += isCase;
      fp[step] = alarms += 1 - isCase;
    }
    result.tp.resize(step + 1);
    result.fp.resize(step + 1);
    return result;
  }

 private:
  static constexpr bool hasRows = std::is_same_v<Item, KeyedRow>;

  static Item itemOf(std::uint64_t key, std::size_t row) {
    if constexpr (hasRows) {
      return {key, static_cast<std::uint32_t>(row)};
    } else {
      return key;
    }
  }

  std::size_t cases_;
  std::size_t controls_;
  std::unique_ptr<Buffer> items_;
};

Counts rowsOf(std::span<const KeyedRow> items) {
  Counts rows(items.size());
  std::ranges::transform(items, rows.begin(), &KeyedRow::row);
  return rows;
}

}  // namespace

std::size_t countCases(const Outcomes& outcomes, std::size_t scores) {
  if (outcomes.size() != scores) throw InputError("score", "There must be one score for each outcome.");
  std::size_t cases = 0;
  std::uint8_t seen = 0;
  for (const std::uint8_t outcome : outcomes) {
    cases += outcome;
    seen |= outcome;
  }
  if (seen > 1) throw InputError("outcome", "Each outcome must be 0 or 1.");
  if (cases == 0 || cases == outcomes.size()) {
    throw InputError("outcome", std::string("There must be both cases and controls, and these rows have no ") +
                                    (cases == 0 ? "cases." : "controls."));
  }
  return cases;
}

Staircase rank(const Outcomes& outcomes, const std::vector<double>& scores) {
  return SortedGroups<std::uint64_t>(outcomes, scores, false).stairs();
}

RankedMarker rankMarker(const Outcomes& outcomes, const std::vector<double>& scores, bool lowerIsPositive) {
  const SortedGroups<std::uint64_t> sorted(outcomes, scores, lowerIsPositive);
  RankedMarker ranked{sorted.stairs(), {}};
  const auto& [tp, fp] = ranked.stairs;
  const double sign = lowerIsPositive ? -1 : 1;
  ranked.cutoffs.resize(tp.size(), sign * infinity);
  for (std::size_t step = 1; step < tp.size(); ++step) {
    const std::uint64_t* key =
        tp[step] > tp[step - 1] ? &sorted.cases()[tp[step] - 1] : &sorted.controls()[fp[step] - 1];
    ranked.cutoffs[step] = sign * scoreOf(*key) + 0.0;
  }
  return ranked;
}

RankedRows rankRows(const Outcomes& outcomes, const std::vector<double>& scores, bool lowerIsPositive) {
  const SortedGroups<KeyedRow> sorted(outcomes, scores, lowerIsPositive);
  return {sorted.stairs(), rowsOf(sorted.cases()), rowsOf(sorted.controls())};
}

RankedPair rankPair(const Outcomes& outcomes, const std::vector<double>& first, bool firstLower,
                    const std::vector<double>& second, bool secondLower) {
  if (first.size() != second.size()) throw InputError("other", "The two markers must be equally long.");
  RankedRows bySecond = rankRows(outcomes, second, secondLower);
  // Ranked again from that order, rows that tie on the first marker fall in the order of the second.
  const std::size_t cases = bySecond.cases.size();
  std::vector<double> scores(first.size());
  Outcomes grouped(first.size());
  std::fill_n(grouped.begin(), cases, 1);
  const auto firstOf = [&](std::uint32_t row) { return first[row]; };
  std::ranges::transform(bySecond.controls, std::ranges::transform(bySecond.cases, scores.begin(), firstOf).out,
                         firstOf);
  RankedRows byFirst = rankRows(grouped, scores, firstLower);
  for (std::uint32_t& link : byFirst.controls) link -= cases;
  return {std::move(byFirst.stairs), std::move(bySecond.stairs), std::move(byFirst.cases), std::move(byFirst.controls)};
}

Staircase mergeRuns(const Staircase& stairs) {
  const auto& [tp, fp] = stairs;
  Staircase merged{Counts(tp.size()), Counts(tp.size())};
  std::size_t kept = 1;
  for (std::size_t step = 1; step < stairs.last(); ++step) {
    merged.tp[kept] = tp[step];
    merged.fp[kept] = fp[step];
    kept +=
        static_cast<std::size_t>(tp[step + 1] != tp[step - 1]) & static_cast<std::size_t>(fp[step + 1] != fp[step - 1]);
  }
  merged.tp[kept] = tp.back();
  merged.fp[kept] = fp.back();
  merged.tp.resize(kept + 1);
  merged.fp.resize(kept + 1);
  return merged;
}

}  // namespace aucalc
