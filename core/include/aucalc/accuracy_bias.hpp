#pragma once

#include "aucalc/estimate.hpp"
#include "aucalc/roc_model.hpp"

namespace aucalc {

/// By how much the AUC of a symmetric curve exceeds its accuracy at the best cut-off. Parodi eq. 7.
double accuracyBias(const RocModel& curve);

/// The diagnostic odds ratio at that cut-off.
double balancedDor(const RocModel& curve);

/// The curve of this shape whose bias is greatest.
RocModel mostBiased(Shape shape);

/// What a symmetric curve with this AUC implies, with intervals where the AUC has one.
struct ImpliedAccuracy {
  Estimate dor;
  Estimate accuracy;
  Estimate bias;
};

/// `curve` is the one whose area is `auc.estimate`. The bias is not monotone, so its interval is its range over the
/// whole interval of the AUC, where Parodi takes its values at the two limits.
ImpliedAccuracy impliedAccuracy(const RocModel& curve, const Estimate& auc);

}  // namespace aucalc
