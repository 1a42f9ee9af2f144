#pragma once

#include <vector>

#include "aucalc/views/compare.hpp"

/// Single figures from arrays, where a higher score points to a case.
namespace aucalc {

Estimate aucOfScores(const Outcomes& outcomes, const std::vector<double>& scores);

Estimate partialAucOfScores(const Outcomes& outcomes, const std::vector<double>& scores, const PartialQuery& query);

AucTest aucDifferenceOfScores(const Outcomes& outcomes, const std::vector<double>& scores,
                              const std::vector<double>& others);

}  // namespace aucalc
