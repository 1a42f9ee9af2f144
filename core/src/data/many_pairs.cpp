#include "aucalc/data/many_pairs.hpp"

#include <algorithm>

namespace aucalc {

std::vector<std::optional<double>> holm(const std::vector<std::optional<double>>& pValues) {
  std::vector<std::optional<double>> adjusted = pValues;
  for (const std::optional<double>& step : pValues) {
    if (!step) continue;
    const auto left = std::ranges::count_if(pValues, [&](const std::optional<double>& p) { return p >= step; });
    const std::optional<double> scaled = std::min(1.0, static_cast<double>(left) * *step);
    for (std::size_t i = 0; i < pValues.size(); ++i) {
      if (pValues[i] >= step) adjusted[i] = std::max(adjusted[i], scaled);
    }
  }
  return adjusted;
}

}  // namespace aucalc
