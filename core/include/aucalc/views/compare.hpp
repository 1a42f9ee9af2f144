#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/views/marker.hpp"

/// Two ROC curves. A `RankedPair` without links holds two separate samples.
namespace aucalc {

struct CurveSummary {
  double cases;
  double controls;
  WholeArea delong;
  WholeArea logit;
  std::optional<ShapeFit> fit;
  Curve roc;
  Curve constantDorRoc;
};

struct Comparison {
  bool paired;
  CurveSummary first;
  CurveSummary second;
  AucTest test;
  /// For separate samples only.
  std::optional<MetzKronman> metzKronman;
  /// Parodi's rule: "partial" if either curve departs from b = 1 at 5%, and "auc" if not.
  std::string recommended;
  std::vector<std::string> notes;
};

Comparison comparison(const RankedPair& pair);

struct PartialQuery {
  std::optional<double> maxFpr;
  std::optional<double> minSensitivity;
  /// Checked as in every view of data, though no area depends on it.
  std::optional<double> prevalence;
  double replicates;
  double seed;
};

std::vector<double> comparisonDraws(const RankedPair& pair, const PartialQuery& query, const Batch& batch);

struct PartialComparison {
  PartialArea first;
  PartialArea second;
  AucTest test;
};

/// With no draws, the estimates alone.
PartialComparison partialComparison(const RankedPair& pair, const PartialQuery& query,
                                    const std::vector<double>& draws);

}  // namespace aucalc
