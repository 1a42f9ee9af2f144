#include "aucalc/models/model_charts.hpp"

#include "aucalc/chart_grids.hpp"
#include "aucalc/data/drawing.hpp"
#include "aucalc/models/performance.hpp"

namespace aucalc {

using Eigen::Index;

ModelCurves modelCurves(const Predictions& model, const Scoring& scoring, const std::vector<double>& thresholds) {
  const Staircase& stairs = model.ranked.stairs;
  const auto [cases, controls] = riskBands(scoring.prevalence, thresholds,
                                           [&](double risk) { return stairs.cellsAt(model.stepAt(risk)).rates(); });
  return {rocCurve(stairs, stepsToDraw(stairs)), calibrationCurve(model, scoring), cases, controls};
}

StepCurves stepCurves(const Predictions& before, const Predictions& after, const Scoring& scoring,
                      const std::vector<double>& thresholds) {
  const std::vector<std::vector<double>> empty(thresholds.size() + 1, std::vector<double>(thresholds.size() + 1));
  StepCurves curves{{}, {}, empty, empty, empty, empty};
  const Eigen::ArrayXd from = riskCategories(before, thresholds);
  const Eigen::ArrayXd to = riskCategories(after, thresholds);
  for (Index row = 0; row < from.size(); ++row) {
    const bool isCase = row < scoring.cases;
    const auto down = static_cast<std::size_t>(from[row]);
    const auto across = static_cast<std::size_t>(to[row]);
    (isCase ? curves.caseTable : curves.controlTable)[down][across] += scoring.weights[row];
    (isCase ? curves.caseCounts : curves.controlCounts)[down][across] += 1;
    // Each group is in the order of a hash, so its first rows are a fair sample.
    Curve& cloud = isCase ? curves.cases : curves.controls;
    if (cloud.x.size() < 400) cloud.add(before.risks[row], after.risks[row]);
  }
  return curves;
}

}  // namespace aucalc
