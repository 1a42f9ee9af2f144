#include "aucalc/data/comparison.hpp"

#include "aucalc/checks.hpp"

namespace aucalc {
namespace {

std::array<Counts, 2> membersOf(const ComparedRows& given) {
  std::array<Counts, 2> members;
  std::array<std::size_t, 2> cases{};
  for (std::uint32_t row = 0; row < given.other.size(); ++row) {
    const auto group = static_cast<std::size_t>(given.other[row] != 0);
    members[group].push_back(row);
    cases[group] += given.rows.outcomes[row];
  }
  for (std::size_t group = 0; group < 2; ++group) {
    if (cases[group] == 0 || cases[group] == members[group].size()) {
      throw InputError("group", "The group " + quoted(given.names[group]) + " has no " +
                                    (cases[group] == 0 ? "cases" : "controls") + ". Each group needs both.");
    }
  }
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
