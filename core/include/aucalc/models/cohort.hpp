#pragma once

#include <string>
#include <vector>

#include "aucalc/data/ranking.hpp"

namespace aucalc {

/// The complete rows for a set of models.
struct Cohort {
  Outcomes outcomes;
  /// Predictors, with categories already as columns of 0 and 1; or else predicted risks.
  std::vector<std::vector<double>> columns;
  /// Each column's name, as a message should show it.
  std::vector<std::string> names;
  /// The columns of each model. Given risks have one each.
  std::vector<Counts> models;
  bool fitted;
  /// Each row's subgroup, or `subgroupCount` and above for none. Empty if there are no subgroups.
  std::vector<std::uint8_t> subgroups;
  std::uint32_t subgroupCount;
};

/// Whether one model has all the columns of the other.
bool areNested(const Counts& first, const Counts& second);

/// Whether a column that has a logarithm calls for it: its 95th percentile lies over four times as far from the median
/// as its 5th, as in a log-normal column with an SD above 0.85. NaN is skipped.
bool callsForLogarithm(std::vector<double> values);

/// To base 2. JavaScript engines differ in the last digit of theirs.
std::vector<double> logarithms(std::vector<double> values);

/// Cases first, each group in an order that its ranks alone fix, so that a seed gives one result for any row order
/// and any units.
Cohort orderCohort(Cohort cohort);

}  // namespace aucalc
