#pragma once

#include <cstddef>

#include "aucalc/data/sample.hpp"
#include "aucalc/data/staircase.hpp"

/// Rules that choose a cut-off. Each returns a step of the staircase, either step 0 or one that somebody's value
/// reaches, so that it picks an observed value in a resample too.
namespace aucalc::cutoff_rules {

/// Every step with the highest Youden index, the most sensitive first.
Counts youdenOptima(const Staircase& stairs);
/// The most sensitive of them.
std::size_t youden(const Staircase& stairs);

/// Sensitivity nearest to specificity; of two equally near, the one with the higher Youden index.
std::size_t equal(const Staircase& stairs);

/// The highest sensitivity with at least this specificity, and for that sensitivity the highest specificity.
std::size_t withSpecificity(const Staircase& stairs, double specificity);

/// The highest specificity with at least this sensitivity, and for that specificity the highest sensitivity.
std::size_t withSensitivity(const Staircase& stairs, double sensitivity);

/// The highest net benefit, which is the least expected cost. It may be step 0.
std::size_t leastCost(const Staircase& stairs, double prevalence, double threshold);

}  // namespace aucalc::cutoff_rules
