#include "aucalc/models/calibration.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/data/tails.hpp"

namespace aucalc {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

bool converged(const RegressionFit& fit) { return fit.status == RegressionFit::Status::converged; }

MatrixXd lineBasis(const CalibrationPoints& points) {
  MatrixXd basis = MatrixXd::Ones(points.logOdds.size(), 2);
  basis.col(1) = points.logOdds;
  return basis;
}

RegressionFit fitLevel(const CalibrationPoints& points, double prevalence, double meanRisk) {
  const MatrixXd ones = MatrixXd::Ones(points.logOdds.size(), 1);
  // The start is exact for a model whose risks are all alike.
  const double start = std::clamp(logit(prevalence) - logit(meanRisk), -300.0, 300.0);
  return fitLogistic({ones, points.outcomes, points.weights, &points.logOdds},
                     VectorXd::Constant(1, std::isnan(start) ? 0 : start));
}

double weightedVariance(const ArrayXd& values, const ArrayXd& weights) {
  const double total = weights.sum();
  return total > 0 ? (weights * (values - (weights * values).sum() / total).square()).sum() / total : 0;
}

/// Of the mean risk at a stated prevalence. A few controls with high risks decide it, and if the risks are right, the
/// cases tell how common those are.
double varianceOfMeanRisk(const Predictions& predictions, const Scoring& scoring, const Cohort& cohort) {
  const Mass unstated = weigh(cohort.sample(), scoring.mass.times, std::nullopt);
  const ArrayXd asCase = risksOf(predictions.logOdds - scoring.mass.shift);
  const ArrayXd& risks = predictions.risks;
  const RowList& rows = scoring.rows;
  const auto ofGroup = [&](RowList::Places places, const ArrayXd& expected, const GroupSize& size) {
    const auto masses = unstated.byRow.segment(places.begin, places.end - places.begin);
    const double mean = (masses * risks.segment(places.begin, masses.size())).sum() / masses.sum();
    Products observed(cohort.sample(), 1);
    observed.add(0, rows, places,
                 [&, total = masses.sum()](std::uint32_t, std::uint32_t row) { return (risks[row] - mean) / total; });
    return size.bessel() *
           std::max(observed(0, 0), weightedVariance(risks, unstated.byRow * expected) / size.effective);
  };
  const double p = scoring.prevalence;
  return p * p * ofGroup(rows.ofCases(), asCase, cohort.size().cases) +
         (1 - p) * (1 - p) * ofGroup(rows.ofControls(), 1 - asCase, cohort.size().controls);
}

/// Of the mean residual in a cohort. The risks' own variance holds with few events, and that of the residuals where the
/// risks are too extreme, or alike within clusters.
double varianceOfExcess(const ArrayXd& risks, double excess, const Scoring& scoring, const Sample& scored) {
  // In follow-up, a case stands for some who were censored, whose risks count too.
  const Sample& sample = scored.horizon ? scored.horizon->followUp().sample : scored;
  const OrOnes weights(sample.weights);
  const OrOnes counts(sample.counts);
  ArrayXd residuals = -risks - excess;
  scoring.rows.forEach(scoring.rows.ofCases(), [&, own = OrOnes(scored.weights)](std::uint32_t, std::uint32_t row) {
    residuals[row] += own[row] / weights[row];
  });
  const RowList everyone{.listed = {}, .size = sample.size()};
  Products observed(sample, 1);
  observed.add(0, everyone, everyone.all(), residuals);
  double expected = 0;
  for (Index row = 0; row < risks.size(); ++row)
    expected += counts[row] * weights[row] * weights[row] * risks[row] * (1 - risks[row]);
  return std::max(expected, observed(0, 0)) / std::pow(scoring.cases + scoring.controls, 2);
}

double meanOf(const ArrayXd& values, const Mass& mass) { return (mass.byRow * values).sum() / mass.byRow.sum(); }

}  // namespace

CalibrationPoints CalibrationPoints::of(const Predictions& predictions, const Scoring& scoring) {
  const RowList& rows = scoring.rows;
  CalibrationPoints points{ArrayXd(rows.size), ArrayXd::Zero(rows.size), ArrayXd(rows.size)};
  points.outcomes.head(rows.cases).setOnes();
  rows.forEach(rows.all(), [&](std::uint32_t place, std::uint32_t row) {
    const bool finite = !std::isinf(predictions.logOdds[row]);
    points.logOdds[place] = finite ? predictions.logOdds[row] : 0;
    points.weights[place] = finite ? scoring.mass.byRow[row] : 0;
  });
  return points;
}

/// From perfect calibration, which is usually near. If that start is hopeless, from no information.
RegressionFit fitCalibration(const MatrixXd& basis, const CalibrationPoints& points) {
  const Regression regression{basis, points.outcomes, points.weights};
  const RegressionFit fit = fitLogistic(regression, VectorXd::Unit(basis.cols(), 1));
  return converged(fit) ? fit : fitLogistic(regression, VectorXd::Zero(basis.cols()));
}

Calibration calibrationOf(const Predictions& predictions, const Scoring& scoring, double meanRisk,
                          Precision precision) {
  if (precision == Precision::rough) {
    if (const auto found = roughCalibration(predictions, scoring)) return *found;
  }
  const CalibrationPoints points = CalibrationPoints::of(predictions, scoring);
  Calibration found;
  if (const RegressionFit fit = fitLevel(points, scoring.prevalence, meanRisk); converged(fit))
    found.intercept = fit.coefficients[0];
  if (const RegressionFit fit = fitCalibration(lineBasis(points), points); converged(fit))
    found.slope = fit.coefficients[1];
  return found;
}

std::optional<Recalibration> recalibrationOf(const Predictions& predictions, const Scoring& scoring, bool withSlope) {
  const CalibrationPoints points = CalibrationPoints::of(predictions, scoring);
  const RegressionFit fit = withSlope ? fitCalibration(lineBasis(points), points)
                                      : fitLevel(points, scoring.prevalence, meanOf(predictions.risks, scoring.mass));
  // A slope of 0 or less would turn the model round, which is no mending.
  if (!converged(fit) || (withSlope && fit.coefficients[1] <= 0)) return std::nullopt;
  return Recalibration{.intercept = fit.coefficients[0], .slope = withSlope ? fit.coefficients[1] : 1};
}

double meanRiskInTime(const Predictions& predictions, const Cohort& cohort, std::size_t part, const Counts& times) {
  const RowList& members = cohort.parts()[part].members;
  const OrOnes weights(cohort.followUp()->sample.weights);
  Eigen::Array2d sums = Eigen::Array2d::Zero();
  members.forEach(members.all(), [&](std::uint32_t, std::uint32_t row) {
    sums += static_cast<std::int32_t>(times[row]) * weights[row] * Eigen::Array2d(predictions.risks[row], 1);
  });
  return sums[0] / sums[1];
}

std::optional<Estimate> slopeBySandwich(const Predictions& predictions, const Scoring& scoring, const Cohort& cohort) {
  const CalibrationPoints points = CalibrationPoints::of(predictions, scoring);
  const MatrixXd basis = lineBasis(points);
  const RegressionFit line = fitCalibration(basis, points);
  if (!converged(line)) return std::nullopt;
  const Covariance covariance(line, {basis, points.outcomes, points.weights}, cohort.sample(), scoring.rows,
                              cohort.size());
  return normalInterval(line.coefficients[1], covariance.errorOf(VectorXd::Unit(2, 1)), cohort.size().quantile);
}

Departure levelDeparture(const Predictions& predictions, const Scoring& scoring, const Cohort& cohort,
                         bool prevalenceStated) {
  const Size& size = cohort.size();
  const double excess =
      scoring.prevalence - (cohort.horizon() ? meanRiskInTime(predictions, cohort, 0, scoring.mass.times)
                                             : meanOf(predictions.risks, scoring.mass));
  if (excess == 0 || (prevalenceStated && std::min(size.cases.units, size.controls.units) < 2)) return {1, false};
  const double variance = prevalenceStated ? varianceOfMeanRisk(predictions, scoring, cohort)
                                           : varianceOfExcess(predictions.risks, excess, scoring, cohort.sample());
  return {variance > 0 ? studentTails(excess / std::sqrt(variance), size.freedom) : 0, excess > 0};
}

Departure slopeDeparture(const Predictions& predictions, const Cohort& cohort) {
  const Sample& sample = cohort.sample();
  const Mass unstated = weigh(sample, sample.times(), std::nullopt);
  const Scoring scoring(cohort.parts().front().rows, unstated);
  const CalibrationPoints points = CalibrationPoints::of(predictions, scoring);
  const MatrixXd basis = lineBasis(points);
  const RegressionFit level = fitLevel(points, scoring.prevalence, meanOf(predictions.risks, unstated));
  const RegressionFit line = fitCalibration(basis, points);
  if (!converged(level) || !converged(line)) return {1, false};
  const Size& size = cohort.size();
  const TermTest test =
      sample.isSimple()
          ? likelihoodRatioTest(level.deviance - line.deviance, 1, 0, size)
          : waldTest(line.coefficients, {1}, 1,
                     Covariance(line, {basis, points.outcomes, points.weights}, sample, scoring.rows, size), size);
  return {test.cautiousP, line.coefficients[1] > 1};
}

}  // namespace aucalc
