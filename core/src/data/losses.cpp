#include "aucalc/data/losses.hpp"

#include <cmath>

#include "aucalc/estimate.hpp"

namespace aucalc {

bool lossesDiffer(const GroupLoss& cases, const GroupLoss& controls) {
  const Estimate gap = weightedSum(1, wilson(cases.lost, cases.kept), -1, wilson(controls.lost, controls.kept));
  return std::abs(gap.estimate) >= 0.05 && (gap.low > 0 || gap.high < 0);
}

}  // namespace aucalc
