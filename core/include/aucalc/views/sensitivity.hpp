#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/curve.hpp"
#include "aucalc/flat.hpp"
#include "aucalc/query.hpp"
#include "aucalc/roc_model.hpp"

namespace aucalc {

/// Give any two of `auc`, `sensitivity` and `specificity`.
struct SensitivityQuery {
  std::optional<double> auc;
  std::optional<double> sensitivity;
  std::optional<double> specificity;
  double prevalence = usualPrevalence;
  Shape model = Shape::binormal;
  /// Variance in cases over that in controls, on the binormal curve.
  double varianceRatio = 1;
  /// Further specificities for `curves.sensitivity` to trace.
  std::vector<double> specificities = {0.95, 0.85, 0.75, 0.65, 0.55};
  /// With the limits of a given AUC's interval, the result has the operating point at each.
  std::optional<double> aucLow;
  std::optional<double> aucHigh;
};

/// The same two givens, on the other shape of curve.
struct OtherCurve {
  Shape model;
  double auc;
  OperatingPoint point;
};

struct SensitivityResult {
  double auc;
  Flat<OperatingPoint> point;
  /// The AUC at which binormal sensitivity, at this specificity, turns from convex to concave.
  std::optional<double> inflectionAuc;
  /// The false-positive rate at which a binormal curve with unequal variances crosses the diagonal.
  std::optional<double> crossing;
  OtherCurve otherCurve;
  /// The operating point at each limit of the AUC's interval, if it has one. A limit under 0.5 counts as 0.5.
  std::vector<OperatingPoint> atLimits;
  Cells people;
  std::vector<std::string> notes;
};

/// Any two of AUC, sensitivity and specificity give the third.
SensitivityResult sensitivityView(const SensitivityQuery& query);

/// One line of Pencina's figures 1 and 2.
struct SensitivityTrend {
  double specificity;
  Curve byAuc;
  Curve bySlope;
};

struct SensitivityCurves {
  /// Densities of the marker, on a scale where controls are centred on 0.
  Curve controls;
  Curve cases;
  double cutoff;
  /// The rates at each cut-off of that scale.
  Curve sensitivityByCutoff;
  Curve specificityByCutoff;
  Curve roc;
  Curve otherRoc;
  Curve precisionRecall;
  /// The query's specificity first, then `specificities`. These are binormal.
  std::vector<SensitivityTrend> trends;
  Curve inflections;
  /// The query's own place on the first trend.
  double binormalAuc;
  double binormalSensitivity;
  double slope;
};

SensitivityCurves sensitivityCurves(const SensitivityQuery& query);

}  // namespace aucalc
