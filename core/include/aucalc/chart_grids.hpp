#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "aucalc/curve.hpp"
#include "aucalc/operating_point.hpp"

/// Where the charts of risk models are evaluated.
namespace aucalc {

/// The shares of cases and of controls in 40 bands of risk that reach `thresholds`, each against its band's lower edge.
/// A last point closes the last band, and the end bands also hold the risks beyond them. The bands are equal from 0,
/// or, for a prevalence under 0.05, equal in the logarithm from above 0.
std::pair<Curve, Curve> riskBands(double prevalence, const std::vector<double>& thresholds,
                                  const std::function<Rates(double)>& ratesAt);

/// AUCs from 0.5 to 1 for a chart, closer together near 1, where the slope climbs fast.
std::vector<double> aucGrid();

/// Thresholds for a decision curve that shows both the prevalence and `threshold` well.
std::vector<double> thresholdGrid(double prevalence, double threshold);

}  // namespace aucalc
