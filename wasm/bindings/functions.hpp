// The core's functions that JavaScript can call.
#pragma once

#include "aucalc/data/losses.hpp"
#include "aucalc/data/simulation.hpp"
#include "aucalc/views/accuracy.hpp"
#include "aucalc/views/compare.hpp"
#include "aucalc/views/counts.hpp"
#include "aucalc/views/increment.hpp"
#include "aucalc/views/marker.hpp"
#include "aucalc/views/models.hpp"
#include "aucalc/views/power.hpp"
#include "aucalc/views/predictors.hpp"
#include "aucalc/views/scores.hpp"
#include "aucalc/views/sensitivity.hpp"
#include "aucalc/views/utility.hpp"

namespace aucalc::bindings {

template <class Expose>
void forEachFunction(Expose expose) {
  expose("sensitivity", sensitivityView);
  expose("sensitivityCurves", sensitivityCurves);
  expose("accuracy", accuracyView);
  expose("accuracyCurves", accuracyCurves);
  expose("utility", utilityView);
  expose("utilityCurves", utilityCurves);
  expose("increment", incrementView);
  expose("incrementCurves", incrementCurves);
  expose("predictors", predictorsView);
  expose("predictorsCurves", predictorsCurves);
  expose("counts", countsView);
  expose("countsCurves", countsCurves);

  expose("auc", aucOfScores);
  expose("partialAuc", partialAucOfScores);
  expose("aucDifference", aucDifferenceOfScores);

  expose("logitInterval", logitInterval);

  expose("lossesDiffer", lossesDiffer);
  expose("rankMarker", rankMarker);
  expose("markerSummary", markerSummary);
  expose("markerChoices", markerChoices);
  expose("markerDraws", markerDraws);
  expose("markerIntervals", markerIntervals);
  expose("cutoffMeasures", cutoffMeasures);

  expose("rankPair", rankPair);
  expose("comparison", comparison);
  expose("comparisonDraws", comparisonDraws);
  expose("partialComparison", partialComparison);

  expose("callsForLogarithm", callsForLogarithm);
  expose("logarithms", logarithms);
  expose("orderCohort", orderCohort);
  expose("fitModels", fitModels);
  expose("assessModels", assessModels);
  expose("modelsDraws", modelsDraws);

  expose("simulate", simulate);
  expose("studyPlan", studyPlan);
  expose("powerDraws", powerDraws);
  expose("simulatedPower", simulatedPower);
}

}  // namespace aucalc::bindings
