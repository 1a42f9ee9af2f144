// Normal random effects by REML, with Hartung and Knapp's errors.
#pragma once

#include <cstddef>
#include <vector>

#include "aucalc/estimate.hpp"

namespace aucalc {

struct StudyEffect {
  double value;
  double variance;
  std::size_t group;
};

struct RandomEffects {
  /// The variance between studies, which all groups share.
  double between;
  /// Each group's mean, with an interval no narrower than it would be if studies did not differ (Jackson 2017).
  std::vector<Estimate> means;
  /// Each study's share of the total weight.
  std::vector<double> weights;
  /// The share of the variation that is between studies (Higgins and Thompson 2002, eq. 9).
  double iSquared;
  /// Knapp and Hartung's F test that the groups' means are equal.
  double p;
};

/// Every group must have a study.
RandomEffects randomEffects(const std::vector<StudyEffect>& studies, std::size_t groups);

}  // namespace aucalc
