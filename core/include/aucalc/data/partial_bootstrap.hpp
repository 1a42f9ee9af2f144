#pragma once

#include <vector>

#include "aucalc/data/area.hpp"
#include "aucalc/data/bootstrap.hpp"

/// The stratified bootstrap of partial AUCs.
namespace aucalc {

/// One partial AUC for each replicate.
std::vector<double> partialDraws(const Staircase& stairs, PartialRange range, const Batch& batch);

/// Two for each replicate, from one resample of the people.
std::vector<double> pairedPartialDraws(const RankedPair& pair, PartialRange range, const Batch& batch);

/// Two for each replicate, from a resample of each group.
std::vector<double> independentPartialDraws(const Staircase& first, const Staircase& second, PartialRange range,
                                            const Batch& batch);

/// From two draws a replicate: the test of difference / SD (Robin et al. 2011), and the interval from that same SD.
AucTest partialTest(double difference, PartialRange range, const std::vector<double>& draws);

}  // namespace aucalc
