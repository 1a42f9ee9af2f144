#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/data/influence.hpp"

namespace aucalc {

/// What the rows used stand for.
struct StudyDesign {
  double rows;
  /// With counts, more than the rows.
  double people;
  std::optional<double> clusters;
  /// With weights and no clusters: how many people of equal weight would say as much.
  std::optional<double> effectivePeople;
  /// Present where clusters are so few that intervals and tests take Student's t.
  std::optional<double> degreesOfFreedom;
  /// Whether the bootstrap can run. It needs ten clusters, if there are any.
  bool resamples;
};

StudyDesign designOf(const Sample& sample, const Size& size);

/// Adds what must be said of few clusters.
void noteDesign(std::vector<std::string>& notes, const StudyDesign& design);

}  // namespace aucalc
