#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/accuracy_bias.hpp"

namespace aucalc {

struct AccuracyQuery {
  std::optional<double> auc;
  std::optional<double> dor;
  std::optional<double> aucLow;
  std::optional<double> aucHigh;
  double maxFpr;
  std::string model;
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
