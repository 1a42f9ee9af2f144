#include "aucalc/views/quartiles.hpp"

#include <cmath>

#include "aucalc/data/time/follow_up.hpp"

namespace aucalc {

std::vector<double> quartiles(const std::vector<double>& values, const Counts& times) {
  const Counts order = sortedBy(values, true);
  const OrOnes counts(times);
  double people = 0;
  for (const std::uint32_t row : order) people += counts[row];
  std::size_t next = 0;
  double passed = 0;
  const auto valueAt = [&](double place) {
    while (passed + counts[order[next]] <= place) passed += counts[order[next++]];
    return values[order[next]];
  };
  std::vector<double> found;
  for (int quarter = 1; people > 0 && quarter < 4; ++quarter) {
    const double place = (people - 1) * quarter / 4;
    next = 0;
    passed = 0;
    const double below = valueAt(std::floor(place));
    const double above = valueAt(std::ceil(place));
    const double share = place - std::floor(place);
    found.push_back(below == above || std::isinf(below) ? below : (1 - share) * below + share * above);
  }
  return found;
}

}  // namespace aucalc
