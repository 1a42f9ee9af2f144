#include "aucalc/data/staircase.hpp"

namespace aucalc {

WholeSteps mergeRuns(const WholeSteps& steps) {
  const auto& [tp, fp] = steps;
  WholeSteps merged{std::vector<std::uint32_t>(tp.size()), std::vector<std::uint32_t>(tp.size())};
  std::size_t kept = 1;
  for (std::size_t step = 1; step + 1 < tp.size(); ++step) {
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
