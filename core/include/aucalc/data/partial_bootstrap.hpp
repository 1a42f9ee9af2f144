#pragma once

#include <initializer_list>
#include <vector>

#include "aucalc/data/area.hpp"
#include "aucalc/data/bootstrap.hpp"
#include "aucalc/data/delong.hpp"

/// The stratified bootstrap of partial AUCs.
namespace aucalc {

/// For each replicate, the partial AUC of each curve. They are curves of one sample.
std::vector<double> partialDraws(std::initializer_list<const Roc*> curves, PartialRange range, const Batch& batch);

/// The test of difference / SD (Robin et al. 2011), and the interval from that same SD. With no draws, neither.
AucTest partialTest(const RocPair& pair, PartialRange range, const std::vector<double>& draws);

}  // namespace aucalc
