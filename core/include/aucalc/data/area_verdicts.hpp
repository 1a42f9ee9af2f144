#pragma once

#include <optional>

#include "aucalc/data/area.hpp"
#include "aucalc/data/delong.hpp"
#include "aucalc/verdict.hpp"

/// What may be said of one AUC, and of the difference between two.
namespace aucalc {

struct AucStanding {
  /// The logit interval lies to that side of 0.5, or the groups do not overlap.
  bool aboveChance;
  bool belowChance;
  /// That interval is over 0.2 wide.
  bool tooSmall;
};

AucStanding standingOf(const Estimate& auc, const Size& size);

/// A verdict on a difference of areas, with the interval and the test that it rests on.
struct Judgement {
  /// Absent where there is no test.
  std::optional<Verdict> verdict;
  /// The verdict is unclear, and a difference that would matter is not ruled out.
  bool tooSmall;
  Estimate difference;
  std::optional<double> p;
  /// Present where the sample is so small that the interval and the test take Student's t.
  std::optional<double> degreesOfFreedom;
};

/// `test` is of the areas of `pair` over `range`.
Judgement judge(const AucTest& test, const RocPair& pair, PartialRange range = wholeRange);

/// Whether the p-value of that judgement is under `alpha`. It spares a simulation the search for the interval.
bool rejects(const AucTest& test, double alpha, const RocPair& pair, PartialRange range = wholeRange);

/// Whether an interval reaches a difference of 0.05 in AUC, or in the partial AUC on McClish's scale.
bool mayMatter(const Estimate& difference, PartialRange range = wholeRange);

}  // namespace aucalc
