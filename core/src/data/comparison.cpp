#include "aucalc/data/comparison.hpp"

#include "aucalc/checks.hpp"

namespace aucalc {
namespace {

std::array<RowList, 2> membersOf(const ComparedRows& given) {
  const auto stratumOf = [&](std::size_t row) {
    return 2 * static_cast<int>(given.other[row] != 0) + static_cast<int>(given.rows.outcomes[row] != 1);
  };
  std::array<std::uint32_t, 4> sizes{};
  for (std::size_t row = 0; row < given.other.size(); ++row) ++sizes[stratumOf(row)];
  std::array<RowList, 2> members;
  std::array<std::uint32_t*, 4> next{};
  for (std::size_t group = 0; group < 2; ++group) {
    const std::uint32_t cases = sizes[2 * group];
    const std::uint32_t size = cases + sizes[2 * group + 1];
    if (cases == 0 || (cases == size && given.rows.durations.empty())) {
      throw InputError("group", "The group " + quoted(given.names[group]) + " has no " +
                                    (cases == 0 ? "cases" : "controls") + ". Each group needs both.");
    }
    members[group] = {.listed = Counts(size), .cases = cases, .size = size};
    next[2 * group] = members[group].listed.data();
    next[2 * group + 1] = next[2 * group] + cases;
  }
  for (std::uint32_t row = 0; row < given.other.size(); ++row) *next[stratumOf(row)]++ = row;
  return members;
}

SortedScores sorted(const ComparedRows& given) {
  if (given.rows.durations.empty()) {
    const RocPair pair = given.paired ? rankPair(given.rows, given.scores, given.lowerIsPositive, given.other,
                                                 given.otherLowerIsPositive)
                                      : rankGroups(given.rows, given.scores, given.lowerIsPositive, membersOf(given));
    return SortedScores({pair.first, pair.second});
  }
  const SortedScores::Score marker{given.scores, given.lowerIsPositive};
  if (given.paired) return {given.rows, {marker, {given.other, given.otherLowerIsPositive}}, ungrouped};
  membersOf(given);  // names a group without events
  return {given.rows, {marker}, {.groups = {given.other.begin(), given.other.end()}, .count = 2}};
}

RocPair pairOf(const std::vector<Roc>& curves, bool paired) { return {curves[0], curves[1], paired}; }

Size sizeOfBoth(const RocPair& pair) {
  if (pair.paired) return pair.first.size();
  const Sample& sample = pair.first.sample();
  Size size = Size::of(sample, {.listed = {}, .cases = pair.first.ranking().rows.cases, .size = sample.size()});
  if (!pair.first.size().bootstrapTail || !pair.second.size().bootstrapTail) size.bootstrapTail.reset();
  size.freedom = freedomOf(pair);
  return size;
}

}  // namespace

SortedComparison::SortedComparison(const ComparedRows& given)
    : SortedScores(sorted(given)), names(given.names), paired(given.paired) {}

Comparison::Comparison(const SortedComparison& rows, std::optional<double> horizon)
    : names_(rows.names), pair_(pairOf(rows.at(horizon, false), rows.paired)), size_(sizeOfBoth(pair_)) {}

const Comparison::Summary& Comparison::summary() const {
  if (summary_) return *summary_;
  return summary_.emplace(Summary{.aucs = {delong(pair_.first), delong(pair_.second)},
                                  .fits = {fitShape(pair_.first), fitShape(pair_.second)},
                                  .test = delongTest(pair_),
                                  .followUp = factsOf(pair_.first.sample())});
}

}  // namespace aucalc
