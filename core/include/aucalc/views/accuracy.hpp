#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/accuracy_bias.hpp"
#include "aucalc/query.hpp"

namespace aucalc {

/// Give `auc` or `dor`.
struct AccuracyQuery {
  std::optional<double> auc;
  /// The diagnostic odds ratio at the best cut-off.
  std::optional<double> dor;
  /// With the limits of the AUC's interval, each figure has its own.
  std::optional<double> aucLow;
  std::optional<double> aucHigh;
  /// The partial AUC runs over false-positive rates from 0 to this.
  double maxFpr = usualMaxFpr;
  Shape model = Shape::constantDor;
};

struct AccuracyResult {
  Estimate auc;
  Estimate dor;
  Estimate accuracy;
  Estimate bias;
  Estimate partialAuc;
  Estimate standardisedPartialAuc;
  double greatestBias;
  double aucAtGreatestBias;
  double dorAtGreatestBias;
  std::vector<std::string> notes;
};

/// AUC and diagnostic odds ratio in both directions, and how far the AUC overstates accuracy.
AccuracyResult accuracyView(const AccuracyQuery& query);

/// Parodi's figures 1, 3 and 4.
struct AccuracyCurves {
  Curve roc;
  Curve partialRoc;
  Curve biasByDor;
  Curve aucByDor;
  Curve partialAucByDor;
  Curve biasByAuc;
  Curve otherBiasByAuc;
};

AccuracyCurves accuracyCurves(const AccuracyQuery& query);

}  // namespace aucalc
