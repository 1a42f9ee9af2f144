#pragma once

#include <optional>

#include "aucalc/models/predictions.hpp"
#include "aucalc/models/scoring.hpp"

/// Logistic regressions of the outcome on the predicted log odds. Rows with a risk of exactly 0 or 1 have none, and
/// take no part. Each result is absent where its regression has no maximum.
namespace aucalc {

struct CalibrationPoints {
  Eigen::ArrayXd logOdds;
  Eigen::ArrayXd outcomes;
  Eigen::ArrayXd weights;

  /// One for each row that is scored, in their order.
  static CalibrationPoints of(const Predictions& predictions, const Scoring& scoring);
};

/// `basis` has a column of ones, the log odds, and any further terms.
RegressionFit fitCalibration(const Eigen::MatrixXd& basis, const CalibrationPoints& points);

struct Calibration {
  /// In the large: with the log odds as an offset.
  std::optional<double> intercept;
  /// From a fit with its own intercept.
  std::optional<double> slope;
};

/// The same within a few thousandths of their standard errors, in one quick pass over the rows. Absent where that
/// cannot be promised, as for a steep slope.
std::optional<Calibration> roughCalibration(const Predictions& predictions, const Scoring& scoring);

/// A resample's figures need not be exact.
enum class Precision : std::uint8_t { exact, rough };

/// `meanRisk` gives the fit its start.
Calibration calibrationOf(const Predictions& predictions, const Scoring& scoring, double meanRisk, Precision precision);

/// Risks that fit these rows have the log odds `intercept` + `slope` * the model's own.
struct Recalibration {
  double intercept;
  double slope;
};

/// Without `withSlope`, the slope stays 1.
std::optional<Recalibration> recalibrationOf(const Predictions& predictions, const Scoring& scoring, bool withSlope);

/// The mean risk of all a part's rows in follow-up, with those who are censored, when each counts `times`.
double meanRiskInTime(const Predictions& predictions, const Cohort& cohort, std::size_t part, const Counts& times);

/// Everyone's slope with its sandwich interval, which in clusters covers more often than the bootstrap's percentiles.
std::optional<Estimate> slopeBySandwich(const Predictions& predictions, const Scoring& scoring, const Cohort& cohort);

/// A test of everyone's calibration, and the side on which they fall.
struct Departure {
  double p;
  bool above;
};

/// That there are as many events as the risks predict. A stated prevalence is taken as exact.
Departure levelDeparture(const Predictions& predictions, const Scoring& scoring, const Cohort& cohort,
                         bool prevalenceStated);

/// That the slope is 1. It takes no stated prevalence, since sampling by outcome moves the intercept alone (Prentice
/// and Pyke 1979).
Departure slopeDeparture(const Predictions& predictions, const Cohort& cohort);

}  // namespace aucalc
