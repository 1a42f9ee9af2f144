#include "aucalc/models/model_charts.hpp"

#include <algorithm>

#include "aucalc/chart_grids.hpp"
#include "aucalc/data/drawing.hpp"

namespace aucalc {

ModelCurves modelCurves(const Study& study, std::size_t model) {
  const Predictions& predictions = study.predictions()[model];
  const Staircase& stairs = study.roc(model, 0).stairs();
  const auto ratesAt = [&](double risk) { return stairs.cellsAt(predictions.stepAt(0, risk)).rates(); };
  const auto [cases, controls] = riskBands(study.scoring(0).prevalence, study.yardsticks().thresholds, ratesAt);
  ModelCurves curves{.roc = rocCurve(stairs, stepsToDraw(stairs)),
                     .calibration = calibrationCurve(predictions, study.scoring(0), study.cohort()),
                     .caseRisks = cases,
                     .controlRisks = controls,
                     .aucOverTime = std::nullopt,
                     .incidence = std::nullopt};
  if (const auto& followUp = study.cohort().followUp()) {
    const auto categories = static_cast<std::uint32_t>(study.yardsticks().thresholds.size() + 1);
    curves.aucOverTime = predictions.sorted->courses(followUp, ungrouped).front();
    curves.incidence = incidencesOf(*followUp, {.groups = predictions.categories, .count = categories});
  }
  return curves;
}

StepCurves stepCurves(const Study& study, std::size_t to) {
  constexpr double mostPoints = 400;
  const Predictions& before = study.predictions()[to - 1];
  const Predictions& after = study.predictions()[to];
  const Scoring& scoring = study.scoring(0);
  const std::size_t categories = study.yardsticks().thresholds.size() + 1;
  StepCurves curves;
  curves.caseTable = curves.controlTable = curves.caseCounts = curves.controlCounts =
      std::vector(categories, std::vector<double>(categories));
  const auto add = [&](RowList::Places places, double people, auto& table, auto& counts, Curve& cloud) {
    // Every so many people are drawn, since rows in follow-up are in order of time.
    const double stride = std::max(1.0, people / mostPoints);
    double passed = 0;
    scoring.rows.forEach(places, [&](std::uint32_t, std::uint32_t row) {
      const std::size_t down = before.categories[row];
      const std::size_t across = after.categories[row];
      table[down][across] += scoring.mass.byRow[row];
      counts[down][across] += scoring.mass.times[row];
      for (passed += scoring.mass.times[row]; stride * static_cast<double>(cloud.x.size()) + 0.5 < passed;)
        cloud.add(before.risks[row], after.risks[row]);
    });
  };
  const Size& size = study.cohort().size();
  add(scoring.rows.ofCases(), size.cases.people, curves.caseTable, curves.caseCounts, curves.cases);
  add(scoring.rows.ofControls(), size.controls.people, curves.controlTable, curves.controlCounts, curves.controls);
  return curves;
}

}  // namespace aucalc
