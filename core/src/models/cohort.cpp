#include "aucalc/models/cohort.hpp"

#include <bit>

#include "aucalc/data/random.hpp"

namespace aucalc {

Cohort orderCohort(Cohort cohort) {
  std::vector<std::uint64_t> hashes(cohort.outcomes.size());
  for (const std::vector<double>& column : cohort.columns) {
    for (std::size_t row = 0; row < hashes.size(); ++row) {
      hashes[row] = Random(hashes[row] ^ std::bit_cast<std::uint64_t>(column[row] + 0.0))();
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
