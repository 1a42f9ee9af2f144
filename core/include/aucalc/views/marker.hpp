#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "aucalc/data/areas.hpp"
#include "aucalc/data/bootstrap.hpp"
#include "aucalc/data/marker.hpp"
#include "aucalc/data/study_design.hpp"

/// One marker, in two parts, so that moving its cut-off computes little.
namespace aucalc {

struct MarkerQuery {
  std::optional<double> horizon;
  std::optional<double> maxFpr;
  std::optional<double> minSensitivity;
  std::optional<double> prevalence;
  /// Absent means the prevalence.
  std::optional<double> threshold;
  double target;
  double replicates;
  double seed;
};

/// Absent where there is nothing to resample.
std::optional<Effort> markerEffort(const PreparedMarker& prepared, const MarkerQuery& query);

std::vector<double> markerDraws(const PreparedMarker& prepared, const MarkerQuery& query, const Batch& batch);

struct CorrectedRates {
  double sensitivity;
  double specificity;
  double youden;
};

struct ChosenCutoff {
  Flat<CountsResult> table;
  /// Infinite where the rule calls nobody positive.
  double cutoff;
  /// Less the optimism of choosing it on these rows (Harrell). It needs the bootstrap.
  std::optional<CorrectedRates> corrected;
};

enum class CutoffRule : std::uint8_t { youden, equal, specificity, sensitivity, cost };
constexpr auto namesOf(CutoffRule) { return std::array{"youden", "equal", "specificity", "sensitivity", "cost"}; }

struct ChosenCutoffs {
  ChosenCutoff youden;
  ChosenCutoff equal;
  ChosenCutoff specificity;
  ChosenCutoff sensitivity;
  ChosenCutoff cost;
};

struct YoudenOptimum {
  double cutoff;
  double sensitivity;
  double specificity;
};

/// Pointwise limits of the sensitivity, against the false-positive rate.
struct RocBand {
  Curve low;
  Curve high;
};

struct MarkerCurves {
  Curve roc;
  /// The cut-off at each point of `roc`.
  std::vector<double> cutoffs;
  Curve constantDorRoc;
  Curve binormalRoc;
  Histogram histogram;
  Curve precisionRecall;
  std::optional<RocBand> band;
  std::optional<AucCourse> aucOverTime;
};

struct MarkerAnalysis {
  StudyDesign design;
  std::optional<FollowUpFacts> followUp;
  Flat<Areas> areas;
  /// The share classified correctly where sensitivity is nearest to specificity.
  Estimate observedAccuracy;
  Polygon polygon;
  std::optional<ShapeFit> fit;
  /// Every optimum, the most sensitive first.
  std::vector<YoudenOptimum> youden;
  ChosenCutoffs chosen;
  /// The given risk threshold, or else the prevalence.
  double threshold;
  MarkerCurves curves;
  std::vector<std::string> notes;
};

/// With no draws, the estimates and the intervals that have a formula.
MarkerAnalysis markerAnalysis(const PreparedMarker& prepared, const MarkerQuery& query,
                              const std::optional<std::vector<double>>& draws);

struct MarkerCutoff {
  /// The given cut-off, or else the rule's.
  double cutoff;
  CountsResult atCutoff;
  /// With follow-up: the risk over time of those who are positive, and of the others.
  std::optional<Incidences> incidence;
  /// Its place among all cut-offs, from the strictest, and their number.
  double place;
  double total;
};

MarkerCutoff markerCutoff(const PreparedMarker& prepared, const MarkerQuery& query, CutoffRule rule,
                          std::optional<double> cutoff);

/// Some of all cut-offs, by column. NaN marks a predictive value that does not exist.
struct CutoffColumns {
  std::vector<double> cutoff;
  std::vector<double> tp;
  std::vector<double> fn;
  std::vector<double> fp;
  std::vector<double> tn;
  std::vector<double> sensitivity;
  std::vector<double> specificity;
  std::vector<double> youden;
  std::vector<double> ppv;
  std::vector<double> npv;
};

/// Up to `count` of them, after the strictest `skipped`.
CutoffColumns markerCutoffs(const PreparedMarker& prepared, const MarkerQuery& query, std::uint32_t skipped,
                            std::uint32_t count);

}  // namespace aucalc
