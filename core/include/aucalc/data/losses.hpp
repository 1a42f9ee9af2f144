#pragma once

namespace aucalc {

/// Of one group: the people analysed, and those lost to missing values.
struct GroupLoss {
  double kept;
  double lost;
};

/// Whether missing values remove many more of one group: the shares lost differ by at least five points, and by more
/// than chance (Newcombe's interval excludes 0).
bool lossesDiffer(const GroupLoss& cases, const GroupLoss& controls);

}  // namespace aucalc
