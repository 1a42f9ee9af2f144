#include "aucalc/models/model_charts.hpp"

#include "aucalc/data/drawing.hpp"
#include "aucalc/models/performance.hpp"
#include "aucalc/risk_model.hpp"

namespace aucalc {

using Eigen::Index;

ModelCurves modelCurves(const Predictions& model, const Scoring& scoring, double highestRisk) {
  const Staircase& stairs = model.ranked.stairs;
  const auto [cases, controls] =
      riskBands(highestRisk, [&](double risk) { return stairs.cellsAt(model.stepAt(risk)).rates(); });
  return {rocCurve(stairs, stepsToDraw(stairs)), calibrationCurve(model, scoring), cases, controls};
}

StepCurves stepCurves(const Predictions& before, const Predictions& after, const Scoring& scoring,
                      const std::vector<double>& thresholds) {
  const std::vector<std::vector<double>> empty(thresholds.size() + 1, std::vector<double>(thresholds.size() + 1));
  StepCurves curves{{}, {}, empty, empty};
  const Eigen::ArrayXd from = riskCategories(before, thresholds);
  const Eigen::ArrayXd to = riskCategories(after, thresholds);
  for (Index row = 0; row < from.size(); ++row) {
    const bool isCase = row < scoring.cases;
    (isCase ? curves.caseTable
            : curves.controlTable)[static_cast<std::size_t>(from[row])][static_cast<std::size_t>(to[row])] +=
        scoring.weights[row];
    // Each group is in the order of a hash, so its first rows are a fair sample.
    Curve& cloud = isCase ? curves.cases : curves.controls;
    if (cloud.x.size() < 400) cloud.add(before.risks[row], after.risks[row]);
  }
  return curves;
}

}  // namespace aucalc
