#include "aucalc/data/time/follow_up.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "aucalc/checks.hpp"
#include "aucalc/data/sort.hpp"

namespace aucalc {
namespace {

void check(const GivenRows& rows) {
  if (rows.durations.size() != rows.outcomes.size())
    throw InputError("time", "There must be one time for each outcome.");
  if (!std::ranges::all_of(rows.durations, [](double time) { return time >= 0 && time < 1e300; }))
    throw InputError("time", "Each time must be a finite number, 0 or more.");
  if (std::ranges::any_of(rows.outcomes, [](std::uint8_t ending) { return ending > 2; }))
    throw InputError("outcome", "Each outcome must be 0 for a censoring, 1 for the event or 2 for a competing one.");
  if (std::ranges::count(rows.outcomes, 1) == 0) throw InputError("outcome", "Nobody has the event.");
}

Counts byEnding(const Outcomes& endings, const Counts& order) {
  const auto rowsWith = [&](std::uint8_t ending) {
    return static_cast<std::uint32_t>(std::ranges::count(endings, ending));
  };
  const std::uint32_t events = rowsWith(1);
  std::array<std::uint32_t, 3> next{events + rowsWith(2), 0, events};
  Counts sorted(endings.size());
  for (std::uint32_t place = 0; place < sorted.size(); ++place) {
    const std::uint32_t row = order.empty() ? place : order[place];
    sorted[next[endings[row]]++] = row;
  }
  return sorted;
}

}  // namespace

Counts sortedBy(std::span<const double> values, bool lowestFirst, const Counts& order) {
  if (values.empty()) return order;
  std::vector<KeyedRow> keyed(values.size());
  for (std::uint32_t place = 0; place < keyed.size(); ++place) {
    const std::uint32_t row = order.empty() ? place : order[place];
    if (std::isnan(values[row])) throw InputError("score", "Each score must be a number, and one is NaN.");
    keyed[place] = {descendingKey(lowestFirst ? -values[row] : values[row]), row};
  }
  {
    std::vector<KeyedRow> scratch(keyed.size());
    sortByKey(keyed, scratch);
  }
  Counts sorted(keyed.size());
  std::ranges::transform(keyed, sorted.begin(), &KeyedRow::row);
  return sorted;
}

std::shared_ptr<const FollowUp> FollowUp::of(const GivenRows& rows, Counts& order) {
  check(rows);
  order = sortedBy(rows.durations, true, byEnding(rows.outcomes, order));
  FollowUp followUp{.sample = Sample::of(rows, order, {static_cast<std::uint32_t>(order.size())}),
                    .durations = reordered(rows.durations, order),
                    .endings = std::vector<Ending>(order.size()),
                    .hasCompeting = std::ranges::count(rows.outcomes, 2) > 0};
  std::ranges::transform(order, followUp.endings.begin(),
                         [&](std::uint32_t row) { return Ending{rows.outcomes[row]}; });
  return std::make_shared<const FollowUp>(std::move(followUp));
}

/// Taken a row at a time, the factors of tied censorings multiply to Kaplan and Meier's.
void FollowUp::inverseCensoring(const Counts& times, const Grouping& grouping, std::uint32_t end,
                                std::vector<double>& inverses) const {
  const OrOnes weights(sample.weights);
  inverses.resize(size());
  Grouping::PerGroup<double> later{};
  for (std::uint32_t row = size(); row-- > 0;) {
    const double mass = static_cast<std::int32_t>(times[row]) * weights[row];
    const double after = later[grouping[row]];
    const std::array factors{1.0, after > 0 ? (after + mass) / after : 0};
    inverses[row] = factors[static_cast<int>(row < end) & static_cast<int>(endings[row] == Ending::censored)];
    later[grouping[row]] = after + mass;
  }
  Grouping::PerGroup<double> products;
  products.fill(1);
  for (std::uint32_t row = 0; row < size(); ++row) {
    double& product = products[grouping[row]];
    product *= std::exchange(inverses[row], product);
  }
}

}  // namespace aucalc
