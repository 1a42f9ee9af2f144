#include "aucalc/models/cohort.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/data/random.hpp"

namespace aucalc {

bool areNested(const Counts& first, const Counts& second) {
  const auto shared =
      std::ranges::count_if(first, [&](std::uint32_t column) { return std::ranges::count(second, column) > 0; });
  return static_cast<std::size_t>(shared) == std::min(first.size(), second.size());
}

bool callsForLogarithm(std::vector<double> values) {
  std::erase_if(values, [](double value) { return std::isnan(value); });
  if (values.size() < 20 || std::ranges::min(values) < 0) return false;
  const auto percentile = [&](std::size_t percent) {
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(values.size() * percent / 100);
    std::ranges::nth_element(values, place);
    return *place;
  };
  const double low = percentile(5);
  const double median = percentile(50);
  return median > low && percentile(95) - median > 4 * (median - low);
}

std::vector<double> logarithms(std::vector<double> values) {
  for (double& value : values) value = std::log2(value);
  return values;
}

Cohort orderCohort(Cohort cohort) {
  std::vector<std::uint64_t> hashes(cohort.outcomes.size());
  for (const std::vector<double>& column : cohort.columns) {
    const auto [stairs, cases, controls] = rankRows(cohort.outcomes, column);
    for (std::size_t step = 1; step <= stairs.last(); ++step) {
      const auto mix = [&](std::uint32_t row) { hashes[row] = Random(hashes[row] ^ step)(); };
      for (std::uint32_t place = stairs.tp[step - 1]; place < stairs.tp[step]; ++place) mix(cases[place]);
      for (std::uint32_t place = stairs.fp[step - 1]; place < stairs.fp[step]; ++place) mix(controls[place]);
    }
  }
  // The subgroup only breaks ties, so asking for subgroups leaves the overall results as they were.
  std::vector<double> keys(hashes.size());
  for (std::size_t row = 0; row < keys.size(); ++row) {
    keys[row] =
        static_cast<double>((hashes[row] >> 20U << 8U) | (cohort.subgroups.empty() ? 0U : cohort.subgroups[row]));
  }
  RankedRows ranked = rankRows(cohort.outcomes, keys);
  Counts& order = ranked.cases;
  order.insert(order.end(), ranked.controls.begin(), ranked.controls.end());

  const auto reorder = [&](auto& values) {
    const auto before = values;
    for (std::size_t place = 0; place < before.size(); ++place) values[place] = before[order[place]];
  };
  reorder(cohort.outcomes);
  reorder(cohort.subgroups);
  for (std::vector<double>& column : cohort.columns) reorder(column);
  return cohort;
}

}  // namespace aucalc
