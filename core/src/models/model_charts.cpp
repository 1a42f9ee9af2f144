#include "aucalc/models/model_charts.hpp"

#include "aucalc/chart_grids.hpp"
#include "aucalc/data/drawing.hpp"

namespace aucalc {

ModelCurves modelCurves(const Study& study, std::size_t model) {
  const Predictions& predictions = study.predictions()[model];
  const Staircase& stairs = study.roc(model, 0).stairs();
  const auto ratesAt = [&](double risk) { return stairs.cellsAt(predictions.stepAt(0, risk)).rates(); };
  const auto [cases, controls] = riskBands(study.scoring(0).prevalence, study.yardsticks().thresholds, ratesAt);
  return {.roc = rocCurve(stairs, stepsToDraw(stairs)),
          .calibration = calibrationCurve(predictions, study.scoring(0), study.cohort()),
          .caseRisks = cases,
          .controlRisks = controls};
}

StepCurves stepCurves(const Study& study, std::size_t to) {
  constexpr std::size_t mostPoints = 400;
  const Predictions& before = study.predictions()[to - 1];
  const Predictions& after = study.predictions()[to];
  const Scoring& scoring = study.scoring(0);
  const std::size_t categories = study.yardsticks().thresholds.size() + 1;
  StepCurves curves;
  curves.caseTable = curves.controlTable = curves.caseCounts = curves.controlCounts =
      std::vector(categories, std::vector<double>(categories));
  for (std::uint32_t row = 0; row < scoring.rows.size; ++row) {
    const bool isCase = row < scoring.rows.cases;
    const std::size_t down = before.categories[row];
    const std::size_t across = after.categories[row];
    (isCase ? curves.caseTable : curves.controlTable)[down][across] += scoring.mass.byRow[row];
    (isCase ? curves.caseCounts : curves.controlCounts)[down][across] += scoring.mass.times[row];
    // Each group is in the order of a hash, so its first rows are a fair sample.
    Curve& cloud = isCase ? curves.cases : curves.controls;
    for (std::uint32_t left = scoring.mass.times[row]; left > 0 && cloud.x.size() < mostPoints; --left)
      cloud.add(before.risks[row], after.risks[row]);
  }
  return curves;
}

}  // namespace aucalc
