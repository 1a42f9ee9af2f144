#pragma once

#include <optional>
#include <vector>

#include "aucalc/models/study.hpp"

namespace aucalc {

/// The figures of one part of a cohort, with their intervals.
struct Assessment {
  Performance apparent;
  /// For fitted models, once there are draws: less the mean optimism. An AUC has DeLong's interval, moved with it.
  std::optional<Performance> corrected;
  /// Resamples in which a model could not be fitted, or a group was empty.
  double failedReplicates;
};

/// One for each part. With no draws, the apparent values and the intervals that have a formula.
std::vector<Assessment> assess(const Study& study, double replicates, const std::optional<std::vector<double>>& draws);

/// Gives the changes between two sets of given risks at one threshold their limits, from Wilson's for the numbers who
/// cross it each way. The bootstrap cannot draw a kind of move that the sample lacks: where 20 people are spared
/// treatment and none happens to be a case, it would be sure that none ever is.
void addPairedIntervals(ThresholdChange& change, const Study& study, std::size_t to, std::size_t part);

}  // namespace aucalc
