#include "aucalc/chart_grids.hpp"

#include <algorithm>
#include <cmath>

namespace aucalc {

std::pair<Curve, Curve> riskBands(double prevalence, const std::vector<double>& thresholds,
                                  const std::function<Rates(double)>& ratesAt) {
  double least = prevalence / 20;
  bool reachesHigh = ratesAt(0.5).sensitivity() > 0.05;
  for (const double threshold : thresholds) {
    least = std::min(least, threshold);
    reachesHigh = reachesHigh || threshold >= 0.5;
  }
  const bool rare = prevalence < 0.05;
  std::vector<double> edges =
      rare ? grid(std::floor(std::log10(least) + 1e-9), 0, 40) : grid(0, reachesHigh ? 1 : 0.5, 40);
  for (double& edge : edges) edge = rare ? std::pow(10, edge) : edge;

  std::pair<Curve, Curve> bands;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const std::size_t band = std::min(i, edges.size() - 2);
    const Rates from = band == 0 ? everyonePositive : ratesAt(edges[band]);
    const Rates to = band + 2 == edges.size() ? nobodyPositive : ratesAt(edges[band + 1]);
    bands.first.add(edges[i], difference(from.truePositive, to.truePositive));
    bands.second.add(edges[i], difference(from.falsePositive, to.falsePositive));
  }
  return bands;
}

std::vector<double> aucGrid() {
  std::vector<double> aucs = grid(0.5, 0.96, 23);
  aucs.insert(aucs.end(), {0.97, 0.98, 0.99, 0.996, 1});
  return aucs;
}

std::vector<double> thresholdGrid(double prevalence, double threshold) {
  // A round upper end, so that the axis holds still while the threshold is dragged.
  const double wanted = std::max(5 * prevalence, 1.1 * threshold);
  const double decade = std::pow(10, std::floor(std::log10(wanted) - 1e-9));
  const double multiple = wanted / decade;
  const double round = multiple <= 2 ? 2 : multiple <= 5 ? 5 : 10;
  const double top = std::min(1.0, decade * round);
  std::vector<double> thresholds = grid(0, top, 100);
  thresholds.front() = top / 1000;
  if (top == 1) thresholds.back() = 0.999;
  return thresholds;
}

}  // namespace aucalc
