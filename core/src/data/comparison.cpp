#include "aucalc/data/comparison.hpp"

#include "aucalc/checks.hpp"

namespace aucalc {
namespace {

std::array<RowList, 2> membersOf(const ComparedRows& given) {
  const auto stratumOf = [&](std::size_t row) {
    return 2 * static_cast<int>(given.other[row] != 0) + 1 - given.rows.outcomes[row];
  };
  std::array<std::uint32_t, 4> sizes{};
  for (std::size_t row = 0; row < given.other.size(); ++row) ++sizes[stratumOf(row)];
  std::array<RowList, 2> members;
  std::array<std::uint32_t*, 4> next{};
  for (std::size_t group = 0; group < 2; ++group) {
    const std::uint32_t cases = sizes[2 * group];
    const std::uint32_t size = cases + sizes[2 * group + 1];
    if (cases == 0 || cases == size) {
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

Size sizeOfBoth(const RocPair& pair) {
  if (pair.paired) return pair.first.size();
  const Sample& sample = pair.first.sample();
  Size size = Size::of(sample, {.listed = {}, .cases = sample.strata.front(), .size = sample.size()});
  if (!pair.first.size().bootstrapTail || !pair.second.size().bootstrapTail) size.bootstrapTail.reset();
  size.freedom = freedomOf(pair);
  return size;
}

}  // namespace

Comparison::Comparison(const ComparedRows& given)
    : names_(given.names),
      pair_(given.paired
                ? rankPair(given.rows, given.scores, given.lowerIsPositive, given.other, given.otherLowerIsPositive)
                : rankGroups(given.rows, given.scores, given.lowerIsPositive, membersOf(given))),
      size_(sizeOfBoth(pair_)) {}

const Comparison::Summary& Comparison::summary() const {
  if (summary_) return *summary_;
  return summary_.emplace(Summary{.aucs = {delong(pair_.first), delong(pair_.second)},
                                  .fits = {fitShape(pair_.first), fitShape(pair_.second)},
                                  .test = delongTest(pair_)});
}

}  // namespace aucalc
