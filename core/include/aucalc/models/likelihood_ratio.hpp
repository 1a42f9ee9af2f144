#pragma once

#include <cmath>

#include "aucalc/tails.hpp"

namespace aucalc {

/// The test that `added` terms add nothing to a logistic regression with an intercept and `kept` others.
struct LikelihoodRatio {
  double chiSquare;
  int added;
  int kept;
  double cases;
  double controls;

  /// As R's `anova` gives it.
  [[nodiscard]] double p() const { return chiSquareTail(chiSquare, added); }

  /// A small sample inflates the statistic. This is Bartlett's factor for a linear regression, at the size of two
  /// equal groups that would hold as much information. Where the plain test rejects at most 5.6% of true hypotheses,
  /// it stands.
  [[nodiscard]] double cautiousP() const {
    const double excess = (kept + 2 + added / 2.0) * (1 / cases + 1 / controls) / 4;
    return excess * std::sqrt(added) < 0.04 ? p() : chiSquareTail(chiSquare / (1 + excess), added);
  }
};

}  // namespace aucalc
