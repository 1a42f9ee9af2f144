#pragma once

#include <cstdint>
#include <vector>

#include "aucalc/operating_point.hpp"

namespace aucalc {

/// 1 for a case and 0 for a control.
using Outcomes = std::vector<std::uint8_t>;
using Counts = std::vector<std::uint32_t>;

/// An empirical ROC curve in whole people. Step k calls the k most suspicious distinct values positive, so step 0 is
/// nobody and the last step everybody. Every statistic of a marker reads these counts, and none sorts again.
struct Staircase {
  Counts tp;
  Counts fp;

  [[nodiscard]] std::size_t last() const { return tp.size() - 1; }
  [[nodiscard]] double cases() const { return tp.back(); }
  [[nodiscard]] double controls() const { return fp.back(); }
  [[nodiscard]] Cells cellsAt(std::size_t step) const {
    const double found = tp[step];
    const double alarms = fp[step];
    return {.tp = found, .fn = cases() - found, .fp = alarms, .tn = controls() - alarms};
  }
};

struct RankedMarker {
  Staircase stairs;
  /// The value that each step reaches. Step 0 has an infinite one.
  std::vector<double> cutoffs;
};

/// A staircase, with the rows of each group from most to least suspicious. Tied rows keep their order.
struct RankedRows {
  Staircase stairs;
  Counts cases;
  Counts controls;
};

/// Throws unless there are `scores` outcomes, each 0 or 1, and both occur.
std::size_t countCases(const Outcomes& outcomes, std::size_t scores);

/// Each throws unless there are both cases and controls, and every score is a number.
Staircase rank(const Outcomes& outcomes, const std::vector<double>& scores);
RankedMarker rankMarker(const Outcomes& outcomes, const std::vector<double>& scores, bool lowerIsPositive);
RankedRows rankRows(const Outcomes& outcomes, const std::vector<double>& scores, bool lowerIsPositive = false);

/// Two markers in the same people. It does not depend on the order of the rows.
struct RankedPair {
  Staircase first;
  Staircase second;
  /// The case (or control) in place i by the first marker is in place `caseLinks[i]` by the second.
  Counts caseLinks;
  Counts controlLinks;

  /// Without links, these are two separate samples.
  [[nodiscard]] bool isPaired() const { return !caseLinks.empty(); }
};

RankedPair rankPair(const Outcomes& outcomes, const std::vector<double>& first, bool firstLower,
                    const std::vector<double>& second, bool secondLower);

/// The same curve in fewer steps: neighbours that hold only cases, or only controls, become one.
Staircase mergeRuns(const Staircase& stairs);

}  // namespace aucalc
