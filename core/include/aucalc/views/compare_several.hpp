#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/data/area_verdicts.hpp"
#include "aucalc/data/comparison_of_several.hpp"
#include "aucalc/data/study_design.hpp"
#include "aucalc/data/time/incidence.hpp"
#include "aucalc/views/counts.hpp"

/// Up to twelve markers in the same people.
namespace aucalc {

struct SeveralQuery {
  std::optional<double> horizon;
  std::optional<double> prevalence;
  /// For each marker: 1 if the caller has said which way it points.
  std::vector<std::uint8_t> directionsGiven;
  /// The people who have a value of any marker, whether or not they are among the rows.
  double peopleWithAny;
};

struct RankedMarker {
  std::string name;
  double cases;
  double controls;
  /// With DeLong's interval, as in pROC.
  Estimate auc;
  /// With the logit interval, which keeps its level at high AUCs.
  Estimate logitAuc;
  Flat<AucStanding> standing;
  /// The most sensitive with the highest Youden index. These rows chose it, so `atCutoff` is apparent.
  double cutoff;
  /// The next more lenient value, if there is one.
  std::optional<double> nextCutoff;
  CountsResult atCutoff;
  Curve roc;
  std::optional<AucCourse> aucOverTime;
};

/// What a verdict rests on. It is the plain test, unless the sample is small for so many tests.
struct AdjustedTest {
  std::optional<Estimate> difference;
  std::optional<double> p;
  std::optional<double> adjustedP;
  /// Present where the interval and the test take Student's t.
  std::optional<double> degreesOfFreedom;
};

struct MarkerPair {
  /// Places in `markers`.
  double first;
  double second;
  double cases;
  double controls;
  /// First minus second, with DeLong's interval and test. Absent if the two share too few rows.
  std::optional<Estimate> difference;
  std::optional<double> p;
  /// By Holm's method, over all the pairs that have a test.
  std::optional<double> adjustedP;
  AdjustedTest test;
  /// Of the first against the second. The chance that any pair has a false one is 5%.
  std::optional<Verdict> verdict;
  bool tooSmall;
};

struct SeveralAnalysis {
  StudyDesign design;
  std::optional<FollowUpFacts> followUp;
  std::vector<RankedMarker> markers;
  /// In the order 1-2, 1-3, ..., 2-3.
  std::vector<MarkerPair> pairs;
  /// The place of the marker with the highest AUC.
  double highest;
  /// Whether every marker is scored on the same rows.
  bool sameRows;
  /// Whether sharing rows leaves out over a tenth of the people who have a value of any marker.
  bool sharingLosesMany;
  std::vector<std::string> notes;
};

SeveralAnalysis severalAnalysis(const SeveralMarkers& markers, const SeveralQuery& query);

std::optional<HorizonRange> severalHorizons(const SeveralMarkers& markers);

}  // namespace aucalc
