#pragma once

#include <optional>

#include "aucalc/roc_model.hpp"

/// Large-sample formulas for planning, on binormal markers. `ratio` is the number of controls for each case.
namespace aucalc {

/// The covariance of two empirical AUCs from the same people, times the number of cases. This is what DeLong's
/// estimate converges to. With one curve twice and a correlation of 1, it is that AUC's variance.
double aucCovariance(const RocModel& first, const RocModel& second, double correlation, double ratio);

/// Of DeLong's two-sided test of two paired AUCs.
double pairedPower(const RocModel& first, const RocModel& second, double correlation, double cases, double ratio,
                   double alpha);

/// Of the two-sided test that DeLong's interval makes of one AUC against a reference value.
double referencePower(const RocModel& curve, double reference, double cases, double ratio, double alpha);

/// Full widths of 95% intervals: DeLong's, and Wilson's at the expected proportion.
double aucWidth(const RocModel& curve, double cases, double ratio);
double proportionWidth(double proportion, double people);

/// The fewest people, from 2 on, for which `enough` holds. Absent if a thousand million are too few.
template <class Predicate>
std::optional<double> fewest(const Predicate& enough) {
  long low = 1;
  long high = 1000000000;
  if (!enough(static_cast<double>(high))) return std::nullopt;
  while (high - low > 1) {
    const long middle = (low + high) / 2;
    (enough(static_cast<double>(middle)) ? high : low) = middle;
  }
  return high;
}

}  // namespace aucalc
