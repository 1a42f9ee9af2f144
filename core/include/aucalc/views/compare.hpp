#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/views/marker.hpp"

/// Two ROC curves.
namespace aucalc {

struct CurveSummary {
  double cases;
  double controls;
  WholeArea delong;
  WholeArea logit;
  AucStanding standing;
  std::optional<ShapeFit> fit;
  Curve roc;
  Curve constantDorRoc;
};

enum class Area : std::uint8_t { whole, partial };
constexpr auto namesOf(Area) { return std::array{"auc", "partial"}; }

struct Comparison {
  bool paired;
  CurveSummary first;
  CurveSummary second;
  AucTest test;
  Judgement judgement;
  /// For separate samples only.
  std::optional<MetzKronman> metzKronman;
  /// Parodi's rule: the partial area if either curve is asymmetric. It is advice, and no verdict rests on it.
  Area recommended;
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
  Judgement judgement;
};

/// With no draws, the estimates alone.
PartialComparison partialComparison(const RankedPair& pair, const PartialQuery& query,
                                    const std::vector<double>& draws);

}  // namespace aucalc
