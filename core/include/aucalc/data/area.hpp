#pragma once

#include <optional>

#include "aucalc/data/staircase.hpp"

namespace aucalc {

/// The share of case-control pairs in which the case ranks higher, with ties counting half.
double empiricalAuc(const Staircase& stairs);

/// The part of the ROC plot that a partial AUC covers: false-positive rates up to `width`, or else sensitivities
/// from 1 - `width` up.
struct PartialRange {
  double width;
  bool overSensitivity;

  /// Reads the `maxFpr` and `minSensitivity` parameters, of which exactly one must be given.
  static PartialRange of(std::optional<double> maxFpr, std::optional<double> minSensitivity);
};

inline constexpr PartialRange wholeRange{.width = 1, .overSensitivity = false};

/// The raw area under the straight lines that join the steps.
double partialAuc(const Staircase& stairs, PartialRange range);

/// The height of those lines at this false-positive rate; at a vertical part, its top.
double sensitivityAt(const Staircase& stairs, double falsePositiveRate);

}  // namespace aucalc
