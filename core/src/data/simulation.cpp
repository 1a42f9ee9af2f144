#include "aucalc/data/simulation.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/data/bootstrap.hpp"
#include "aucalc/roc_model.hpp"

namespace aucalc {
namespace {

/// By inversion, at the middle of one of 2^52 equal parts of (0, 1).
double standardNormal(Random& random) { return normalQuantile((static_cast<double>(random() >> 12U) + 0.5) * 0x1p-52); }

}  // namespace

SimulatedSample drawSample(const Population& population, Random& random) {
  const auto cases = static_cast<std::size_t>(population.cases);
  const std::size_t people = cases + static_cast<std::size_t>(population.controls);
  const std::size_t count = population.aucs.size();
  SimulatedSample sample{Outcomes(people), std::vector(count, std::vector<double>(people))};
  std::fill_n(sample.outcomes.begin(), cases, 1);
  // Independent draws, with their mean and their deviations from it scaled by the roots of the matrix's eigenvalues.
  const double common = std::sqrt(1 + static_cast<double>(count - 1) * population.correlation);
  const double own = std::sqrt(1 - population.correlation);
  for (std::size_t row = 0; row < people; ++row) {
    double mean = 0;
    for (auto& marker : sample.markers) mean += (marker[row] = standardNormal(random)) / static_cast<double>(count);
    for (auto& marker : sample.markers) marker[row] = common * mean + own * (marker[row] - mean);
  }
  for (std::size_t i = 0; i < count; ++i) {
    const RocModel curve = RocModel::withAuc(Shape::binormal, population.aucs[i], population.varianceRatios[i]);
    for (std::size_t row = 0; row < cases; ++row)
      sample.markers[i][row] = curve.shift + curve.spread * sample.markers[i][row];
  }
  return sample;
}

SimulatedSample simulate(const Population& population, double seed) {
  const auto count = static_cast<double>(population.aucs.size());
  checkWhole("aucs", "The number of AUCs", count, 1, 20);
  if (population.varianceRatios.size() != population.aucs.size())
    throw InputError("varianceRatios", "Give one variance ratio for each AUC.");
  for (const double auc : population.aucs) checkOpenFraction("aucs", "Each AUC", auc);
  for (const double ratio : population.varianceRatios) checkVarianceRatio(ratio, "varianceRatios");
  checkRange("correlation", "The correlation", population.correlation, -1 / std::max(1.0, count - 1), 1);
  checkWhole("cases", "The number of cases", population.cases, 1, 2.5e6);
  checkWhole("controls", "The number of controls", population.controls, 1, 2.5e6);
  checkResampling(0, seed);
  Random random = streamFor(seed, 0);
  return drawSample(population, random);
}

}  // namespace aucalc
