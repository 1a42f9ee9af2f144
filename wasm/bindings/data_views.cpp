#include "aucalc/views/compare.hpp"
#include "aucalc/views/marker.hpp"
#include "aucalc/views/scores.hpp"
#include "registration.hpp"

EMSCRIPTEN_BINDINGS(dataViews) {
  using namespace aucalc;
  using bindings::expose;
  expose<aucOfScores>("auc");
  expose<partialAucOfScores>("partialAuc");
  expose<aucDifferenceOfScores>("aucDifference");
  expose<rankMarker>("rankMarker");
  expose<markerSummary>("markerSummary");
  expose<markerChoices>("markerChoices");
  expose<markerDraws>("markerDraws");
  expose<markerIntervals>("markerIntervals");
  expose<cutoffMeasures>("cutoffMeasures");
  expose<rankPair>("rankPair");
  expose<comparison>("comparison");
  expose<comparisonDraws>("comparisonDraws");
  expose<partialComparison>("partialComparison");
}
