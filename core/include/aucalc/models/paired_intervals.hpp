#pragma once

#include "aucalc/models/performance.hpp"

namespace aucalc {

/// Gives the changes between two sets of given risks at one threshold their limits, from Wilson's for the numbers who
/// cross it each way. The bootstrap cannot draw a kind of move that the sample lacks: where 20 people are spared
/// treatment and none happens to be a case, it would be sure that none ever is.
void addPairedIntervals(ThresholdChange& change, const Predictions& before, const Predictions& after,
                        const Scoring& scoring, bool prevalenceStated);

}  // namespace aucalc
