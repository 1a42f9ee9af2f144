#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/accuracy_bias.hpp"
#include "aucalc/data/area_verdicts.hpp"
#include "aucalc/data/bootstrap.hpp"
#include "aucalc/data/drawing.hpp"
#include "aucalc/data/shape_fit.hpp"

/// One marker, in three parts: what the ranks alone fix, what the user's settings choose, and the bootstrap.
namespace aucalc {

struct MarkerCurves {
  Curve roc;
  /// The cut-off at each point of `roc`.
  std::vector<double> cutoffs;
  Curve constantDorRoc;
  Curve binormalRoc;
  Histogram histogram;
};

/// The polygon that joins the best cut-off to the corners of the plot (Parodi's figure 2).
struct Polygon {
  double area;
  /// Where the curve runs above the polygon, and where it has lost its concavity and runs below.
  double areaAbove;
  double areaBelow;
};

/// An AUC, and what the constant-DOR curve with that area implies.
struct WholeArea {
  Estimate auc;
  Estimate dor;
  Estimate bias;
  Estimate expectedAccuracy;
};

WholeArea wholeArea(const Estimate& auc);

struct MarkerSummary {
  WholeArea delong;
  WholeArea logit;
  AucStanding standing;
  /// The share classified correctly where sensitivity is nearest to specificity.
  Estimate observedAccuracy;
  Polygon polygon;
  std::optional<ShapeFit> fit;
  /// The steps of all Youden optima, the most sensitive first.
  Counts youdenSteps;
  MarkerCurves curves;
  std::vector<std::string> notes;
};

MarkerSummary markerSummary(const RankedMarker& marker);

struct MarkerQuery {
  std::optional<double> maxFpr;
  std::optional<double> minSensitivity;
  std::optional<double> prevalence;
  /// Absent means the prevalence.
  std::optional<double> threshold;
  double target;
  double replicates;
  double seed;
};

struct PartialFigures {
  Estimate partialAuc;
  Estimate standardisedPartialAuc;
};

struct PartialArea {
  PartialFigures percentile;
  PartialFigures logit;
  bool belowChance;
};

PartialArea partialArea(const Estimate& raw, PartialRange range);

struct MarkerChoices {
  PartialArea partial;
  /// The step that each rule picks: Youden, equal, target specificity, target sensitivity, least cost.
  Counts steps;
  Curve precisionRecall;
  /// The one in use.
  double threshold;
};

MarkerChoices markerChoices(const Staircase& stairs, const MarkerQuery& query);

std::vector<double> markerDraws(const Staircase& stairs, const MarkerQuery& query, const Batch& batch);

/// A chosen cut-off's performance, less the optimism of having chosen it on these rows (Harrell).
struct CorrectedRates {
  double sensitivity;
  double specificity;
  double youden;
};

struct MarkerIntervals {
  PartialArea partial;
  /// Pointwise limits of the sensitivity, against the false-positive rate.
  Curve bandLow;
  Curve bandHigh;
  /// For each rule of `MarkerChoices::steps`.
  std::vector<CorrectedRates> corrected;
};

MarkerIntervals markerIntervals(const Staircase& stairs, const MarkerQuery& query, const std::vector<double>& draws);

/// The measures at many cut-offs, by column. NaN marks a predictive value that does not exist.
struct CutoffMeasures {
  std::vector<double> sensitivity;
  std::vector<double> specificity;
  std::vector<double> youden;
  std::vector<double> ppv;
  std::vector<double> npv;
};

CutoffMeasures cutoffMeasures(const Counts& tp, const Counts& fp, double cases, double controls,
                              std::optional<double> prevalence);

}  // namespace aucalc
