#pragma once

#include <optional>

#include "aucalc/curve.hpp"
#include "aucalc/models/predictions.hpp"

/// Logistic regressions of the outcome on the predicted log odds. Rows with a risk of exactly 0 or 1 have none, and
/// take no part. Each result is absent where its regression has no maximum.
namespace aucalc {

/// Calibration in the large: the intercept, with the log odds as an offset.
std::optional<double> calibrationIntercept(const Predictions& predictions, const Scoring& scoring);

/// The slope, from a fit with its own intercept.
std::optional<double> calibrationSlope(const Predictions& predictions, const Scoring& scoring);

/// A standard normal statistic for more events than the risks predict. A stated prevalence is taken as exact.
double levelStatistic(const Predictions& predictions, const Scoring& scoring, bool prevalenceStated);

/// One for a slope above 1: from the likelihood-ratio test, or 0 with no fit. It weighs cases and controls
/// alike, since sampling by outcome moves the intercept alone (Prentice and Pyke 1979).
double slopeStatistic(const Predictions& predictions, const Scoring& scoring);

/// Observed against predicted risk.
struct CalibrationCurve {
  /// A restricted cubic spline in the log odds, with up to four knots, and its pointwise sandwich interval.
  Curve smooth;
  Curve low;
  Curve high;
  /// By tenths of predicted risk.
  Curve groups;
};

CalibrationCurve calibrationCurve(const Predictions& predictions, const Scoring& scoring);

}  // namespace aucalc
