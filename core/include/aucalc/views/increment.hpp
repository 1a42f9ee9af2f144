#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/curve.hpp"
#include "aucalc/flat.hpp"
#include "aucalc/operating_point.hpp"
#include "aucalc/query.hpp"

namespace aucalc {

/// Give `newAuc` or `effect`.
struct IncrementQuery {
  /// Of the model without the new marker.
  double auc;
  std::optional<double> newAuc;
  /// The standardised mean difference of one added, independent marker.
  std::optional<double> effect;
  double prevalence = usualPrevalence;
  /// The risk at which one would act.
  double threshold = usualThreshold;
  /// The specificity at which sensitivities are compared.
  double specificity = 0.9;
  /// The effect of each weak marker in `weakMarkers`.
  double weakEffect = 0.2;
};

struct ModelSummary {
  double auc;
  double slope;
  double sensitivityAtSpecificity;
  OperatingPoint point;
  Benefit benefit;
};

struct IncrementResult {
  double newAuc;
  double deltaAuc;
  /// The standardised mean difference of one independent marker that gives this gain, and its odds ratio per SD.
  double effect;
  double effectOddsRatio;
  /// How many independent markers of effect `weakEffect` reach the same gain.
  double weakMarkers;
  double idi;
  double continuousNri;
  Flat<Reclassification> change;
  double deltaSensitivityAtSpecificity;
  /// Per 1,000 people: at the threshold, and at the fixed specificity.
  double extraCasesPerThousand;
  double extraFalseAlarmsPerThousand;
  double netCasesPerThousand;
  double extraCasesAtSpecificityPerThousand;
  ModelSummary before;
  ModelSummary after;
  std::vector<std::string> notes;
};

/// What a rise in AUC buys, for nested binormal models with equal variances.
IncrementResult incrementView(const IncrementQuery& query);

/// What one fixed gain buys, against the AUC of the model that it starts from.
struct GainByBaseline {
  Curve youdenAtPrevalence;
  Curve relativeUtility;
  Curve sensitivityAtSpecificity;
};

struct IncrementCurves {
  Curve roc;
  Curve newRoc;
  Curve netBenefit;
  Curve newNetBenefit;
  Curve treatAll;
  GainByBaseline sameAucGain;
  GainByBaseline sameSlopeGain;
};

IncrementCurves incrementCurves(const IncrementQuery& query);

}  // namespace aucalc
