#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/curve.hpp"
#include "aucalc/plain_list.hpp"

namespace aucalc {

struct PredictorsQuery {
  /// Standardised mean differences between cases and controls, up to 20.
  std::vector<double> effects;
  /// The within-group correlation matrix. Omit it for independent predictors.
  std::optional<std::vector<std::vector<double>>> correlations;
};

/// The model of the predictors up to this one.
struct PredictorStep {
  double distance;
  double auc;
  double deltaAuc;
  double aucAlone;
  /// The AUC that the same effects would give if the predictors were independent.
  double aucIfIndependent;
};

struct PredictorsResult {
  double auc;
  double distance;
  PlainList<double> weights;
  std::vector<PredictorStep> steps;
  std::vector<std::string> notes;
};

/// The AUC of a combination of normal predictors, by linear discriminant analysis. Pencina eq. 1 and 18.
PredictorsResult predictorsView(const PredictorsQuery& query);

struct PredictorsCurves {
  Curve firstRoc;
  Curve roc;
};

PredictorsCurves predictorsCurves(const PredictorsQuery& query);

}  // namespace aucalc
