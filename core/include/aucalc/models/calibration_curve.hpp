#pragma once

#include "aucalc/curve.hpp"
#include "aucalc/models/calibration.hpp"

namespace aucalc {

/// Observed against predicted risk.
struct CalibrationCurve {
  /// A restricted cubic spline in the log odds, with up to four knots, and its pointwise sandwich interval.
  Curve smooth;
  Curve low;
  Curve high;
  /// By tenths of predicted risk.
  Curve groups;
};

/// `scoring` is of everyone.
CalibrationCurve calibrationCurve(const Predictions& predictions, const Scoring& scoring, const Cohort& cohort);

}  // namespace aucalc
