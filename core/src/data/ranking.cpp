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
  SortedGroups(const Outcomes& outcomes, std::span<const double> scores, const RankOptions& options)
      : size_(options.among != nullptr ? options.among->size : scores.size()),
        cases_(options.among != nullptr ? options.among->cases : countCases(outcomes)),
        sign_(options.lowerIsPositive ? -1 : 1),
        items_(std::make_unique_for_overwrite<Buffer>(size_ + 2)) {
    bool unordered = false;
    const auto put = [&unordered, items = items_.get(), each = scores.data(), sign = sign_](
                         std::size_t at, std::uint32_t place, std::uint32_t row) {
      unordered |= std::isnan(each[row]);
      items[at] = itemOf(descendingKey(sign * each[row]), place);
    };
    if (const RowList* rows = options.among) {
      rows->forEach(rows->ofCases(), [&](std::uint32_t place, std::uint32_t row) { put(place, place, row); });
      rows->forEach(rows->ofControls(), [&](std::uint32_t place, std::uint32_t row) { put(place + 1, place, row); });
    } else {
      std::size_t nextCase = 0;
      std::size_t nextControl = cases_ + 1;
      const std::uint8_t* const ill = outcomes.data();
      for (std::uint32_t row = 0, size = size_; row < size; ++row) {
        const std::size_t isCase = ill[row];
        put(isCase != 0 ? nextCase : nextControl, row, row);
        nextCase += isCase;
        nextControl += 1 - isCase;
      }
    }
    if (unordered) throw InputError("score", "Each score must be a number, and one is NaN.");
    items_[cases_] = items_[size_ + 1] = itemOf(UINT64_MAX, 0);
    if (options.inOrder) return;
    const std::size_t room = std::max(cases_, size_ - cases_);
    const auto scratch = std::make_unique_for_overwrite<Buffer>(room);
    sortByKey(cases(), {scratch.get(), room});
    sortByKey(controls(), {scratch.get(), room});
  }

  [[nodiscard]] Ranking ranking(bool keepsValues) const {
    Ranking result{.rows = {.listed = {}, .cases = cases_, .size = size_}, .places = places(), .values = {}};
    if constexpr (hasRows) {
      Counts& rows = result.rows.listed = Counts(size_);
      std::ranges::transform(controls(), std::ranges::transform(cases(), rows.begin(), &KeyedRow::row).out,
                             &KeyedRow::row);
    }
    if (keepsValues) result.values = valuesAt(result.places.whole());
    return result;
  }

 private:
  static constexpr bool hasRows = std::is_same_v<Item, KeyedRow>;

  static Item itemOf(std::uint64_t key, std::uint32_t row) {
    if constexpr (hasRows) {
      return {key, row};
    } else {
      return key;
    }
  }

  [[nodiscard]] std::span<Item> cases() const { return {items_.get(), cases_}; }
  [[nodiscard]] std::span<Item> controls() const { return {items_.get() + cases_ + 1, size_ - cases_}; }

  /// Merges the groups, one row at a time and without branches, which a processor could not predict.
  [[nodiscard]] WholeSteps places() const {
    WholeSteps result{Counts(size_ + 1), Counts(size_ + 1)};
    const Item* const caseItems = cases().data();
    const Item* const controlItems = controls().data();
    std::uint32_t* const tp = result.tp.data();
    std::uint32_t* const fp = result.fp.data();
    std::uint32_t found = 0;
    std::uint32_t alarms = 0;
    std::size_t step = 0;
    std::uint64_t previous = UINT64_MAX;
    for (std::size_t left = size_; left > 0; --left) {
      const std::uint64_t caseKey = keyOf(caseItems[found]);
      const std::uint64_t controlKey = keyOf(controlItems[alarms]);
      const std::uint64_t key = std::min(caseKey, controlKey);
      const auto isCase = static_cast<std::uint32_t>(caseKey <= controlKey);
      step += static_cast<std::size_t>(key != previous);
      previous = key;
      tp[step] = found += isCase;
      fp[step] = alarms += 1 - isCase;
    }
    for (Counts* totals : {&result.tp, &result.fp}) {
      totals->resize(step + 1);
      if (step < size_ / 2) totals->shrink_to_fit();
    }
    return result;
  }

  [[nodiscard]] std::vector<double> valuesAt(const WholeSteps& places) const {
    const auto& [tp, fp] = places;
    std::vector<double> values(tp.size(), sign_ * infinity);
    for (std::size_t step = 1; step < tp.size(); ++step) {
      const std::size_t place = tp[step] > tp[step - 1] ? tp[step] - 1 : cases_ + fp[step];
      values[step] = sign_ * scoreOf(keyOf(items_[place])) + 0.0;
    }
    return values;
  }

  std::uint32_t size_;
  std::uint32_t cases_;
  double sign_;
  std::unique_ptr<Buffer> items_;
};

template <class Mass, class MassOf>
void climb(const RowList& rows, const WholeSteps& places, const MassOf& massOf, std::vector<Mass>& soFar,
           Steps<Mass>& steps) {
  soFar.resize(std::max(rows.cases, rows.size - rows.cases) + 1);
  const auto addUp = [&](RowList::Places group, const Counts& ends, std::vector<Mass>& totals) {
    Mass* const sums = soFar.data();
    Mass sum = 0;
    // The last step may hold most rows, and needs only their total.
    const std::uint32_t lastStep = group.begin + ends[ends.size() - 2];
    rows.forEach({group.begin, lastStep},
                 [&](std::uint32_t place, std::uint32_t row) { sums[place - group.begin + 1] = sum += massOf(row); });
    rows.forEach({lastStep, group.end}, [&](std::uint32_t, std::uint32_t row) { sum += massOf(row); });
    if (lastStep < group.end) sums[group.end - group.begin] = sum;
    totals.resize(ends.size());
    std::ranges::transform(ends, totals.begin(), [sums](std::uint32_t end) { return sums[end]; });
  };
  addUp(rows.ofCases(), places.tp, steps.tp);
  addUp(rows.ofControls(), places.fp, steps.fp);
}

}  // namespace

std::uint32_t countCases(const Outcomes& outcomes) {
  std::uint32_t cases = 0;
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

Ranking rank(const Outcomes& outcomes, std::span<const double> scores, const RankOptions& options) {
  if (outcomes.size() != scores.size()) throw InputError("score", "There must be one score for each outcome.");
  return options.listsRows ? SortedGroups<KeyedRow>(outcomes, scores, options).ranking(options.keepsValues)
                           : SortedGroups<std::uint64_t>(outcomes, scores, options).ranking(options.keepsValues);
}

Ranking rankInOrder(RowList rows, std::span<const double> scores, RankOptions options) {
  options.among = &rows;
  options.inOrder = true;
  Ranking ranking = SortedGroups<std::uint64_t>({}, scores, options).ranking(options.keepsValues);
  ranking.rows = std::move(rows);
  return ranking;
}

void breakTies(Ranking& ranking, const std::vector<double>& values) {
  if (values.empty()) return;
  std::vector<KeyedRow> tied;
  std::vector<KeyedRow> scratch;
  const auto breakIn = [&](const Counts& ends, std::uint32_t* rows) {
    for (std::size_t step = 1; step < ends.size(); ++step) {
      if (ends[step] - ends[step - 1] < 2) continue;
      const std::span block(rows + ends[step - 1], rows + ends[step]);
      tied.resize(block.size());
      scratch.resize(block.size());
      std::ranges::transform(block, tied.begin(),
                             [&](std::uint32_t row) { return KeyedRow{descendingKey(values[row]), row}; });
      sortByKey(tied, scratch);
      std::ranges::transform(tied, block.begin(), &KeyedRow::row);
    }
  };
  breakIn(ranking.places.whole().tp, ranking.rows.listed.data());
  breakIn(ranking.places.whole().fp, ranking.rows.listed.data() + ranking.rows.cases);
}

Staircase& Recount::operator()(const Counts& times, const std::vector<double>& weights) {
  const std::uint32_t* const people = times.data();
  if (weights.empty()) {
    climb(
        *rows_, *places_, [people](std::uint32_t row) { return people[row]; }, peopleSoFar_,
        stairs_.rewrite<std::uint32_t>());
  } else {
    const auto massOf = [people, each = weights.data()](std::uint32_t row) {
      return static_cast<std::int32_t>(people[row]) * each[row];
    };
    climb(*rows_, *places_, massOf, weightSoFar_, stairs_.rewrite<double>());
  }
  return stairs_;
}

}  // namespace aucalc
