#pragma once

#include <vector>

#include "aucalc/data/random.hpp"
#include "aucalc/data/sample.hpp"

namespace aucalc {

/// Binormal markers with one correlation between each pair, within each group.
struct Population {
  std::vector<double> aucs;
  std::vector<double> varianceRatios;
  double correlation;
  double cases;
  double controls;
};

/// Cases first. Each marker is standard normal in controls.
struct SimulatedSample {
  Outcomes outcomes;
  std::vector<std::vector<double>> markers;
};

SimulatedSample drawSample(const Population& population, Random& random);

/// The same, after checking the population.
SimulatedSample simulate(const Population& population, double seed);

}  // namespace aucalc
