// The core's functions that JavaScript can call.
#pragma once

#include <string>

#include "aucalc/data/losses.hpp"
#include "aucalc/data/simulation.hpp"
#include "aucalc/views/accuracy.hpp"
#include "aucalc/views/compare.hpp"
#include "aucalc/views/compare_several.hpp"
#include "aucalc/views/counts.hpp"
#include "aucalc/views/increment.hpp"
#include "aucalc/views/marker.hpp"
#include "aucalc/views/models.hpp"
#include "aucalc/views/patient.hpp"
#include "aucalc/views/power.hpp"
#include "aucalc/views/predictors.hpp"
#include "aucalc/views/quartiles.hpp"
#include "aucalc/views/scores.hpp"
#include "aucalc/views/sensitivity.hpp"
#include "aucalc/views/studies.hpp"
#include "aucalc/views/utility.hpp"
#include "aucalc/views/zones.hpp"

namespace aucalc::bindings {

/// The views of published figures. Each becomes a method of the library, and of its `curves`.
template <class Expose>
void forEachView(Expose expose) {
  expose("sensitivity", sensitivityView, sensitivityCurves);
  expose("accuracy", accuracyView, accuracyCurves);
  expose("utility", utilityView, utilityCurves);
  expose("increment", incrementView, incrementCurves);
  expose("predictors", predictorsView, predictorsCurves);
  expose("counts", countsView, countsCurves);
  expose("patient", patientView, patientCurves);
}

/// The views that simulate. Their parameters are derived alike, and wasm/lib makes a plan of each.
template <class Expose>
void forEachSimulatedView(Expose expose) {
  expose("power", powerView);
}

template <class Expose>
void forEachFunction(Expose expose) {
#ifndef AUCALC_HEAVY
  forEachView([&](const char* name, auto result, auto curves) {
    expose(name, result);
    expose((std::string(name) + "Curves").c_str(), curves);
  });
#endif

#ifndef AUCALC_LIGHT
  expose("auc", aucOfScores);
  expose("partialAuc", partialAucOfScores);
  expose("aucDifference", aucDifferenceOfScores);
  expose("logistic", logisticOfScores);
  expose("aucAtHorizon", aucAtHorizon);
  expose("concordance", concordanceOfScores);
  expose("hazards", hazardsOfScores);

  expose("lossesDiffer", lossesDiffer);
  expose("quartiles", quartiles);
  expose("screenedAuc", screenedAuc);
  expose("callsForLogarithm", callsForLogarithm);
  expose("standInForLimit", standInForLimit);

  expose("markerAnalysis", markerAnalysis);
  expose("markerCutoff", markerCutoff);
  expose("markerCutoffs", markerCutoffs);
  expose("markerZones", markerZones);
  expose("markerHorizons", horizonsOf<PreparedMarker>);
  expose("markerEffort", markerEffort);
  expose("markerDraws", markerDraws);
  expose("compareAnalysis", compareAnalysis);
  expose("compareHorizons", horizonsOf<PreparedComparison>);
  expose("compareEffort", compareEffort);
  expose("compareDraws", compareDraws);
  expose("severalAnalysis", severalAnalysis);
  expose("severalHorizons", severalHorizons);
  expose("modelsAnalysis", modelsAnalysis);
  expose("modelsHorizons", horizonsOf<PreparedCohort>);
  expose("modelsEffort", modelsEffort);
  expose("modelsDraws", modelsDraws);

  expose("pooledTables", pooledTables);
  expose("pooledAucs", pooledAucs);

  expose("simulate", simulate);
  expose("powerEffort", powerEffort);
  expose("powerDraws", powerDraws);
  forEachSimulatedView(expose);
#endif
}

}  // namespace aucalc::bindings
