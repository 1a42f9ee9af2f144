#include "aucalc/models/calibration_curve.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/models/spline.hpp"

namespace aucalc {
namespace {

using Eigen::ArrayXd;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// The rows of each step of the staircase, highest risk first, gathered into about `parts` groups of equal weight.
Curve groupsOf(const Predictions& predictions, const Scoring& scoring, int parts, bool finiteOnly) {
  const Ranking& ranking = *predictions.rankings.front();
  const auto& [tp, fp] = ranking.places.whole();
  const std::uint32_t cases = ranking.rows.cases;
  const double total = scoring.cases + scoring.controls;
  Curve groups;
  double passed = 0, weight = 0, predicted = 0, observed = 0;
  const auto add = [&](std::uint32_t place, std::uint32_t row) {
    const double mass = scoring.mass.byRow[row];
    passed += mass;
    if (finiteOnly && std::isinf(predictions.logOdds[row])) return;
    weight += mass;
    predicted += mass * predictions.risks[row];
    if (place < cases) observed += mass;
  };
  double next = total / parts;
  for (std::size_t step = 1; step < tp.size(); ++step) {
    ranking.rows.forEach({tp[step - 1], tp[step]}, add);
    ranking.rows.forEach({cases + fp[step - 1], cases + fp[step]}, add);
    if (weight == 0 || (passed < next * (1 - 1e-9) && step + 1 < tp.size())) continue;
    groups.add(predicted / weight, observed / weight);
    weight = predicted = observed = 0;
    next = (std::floor(passed / total * parts + 1e-6) + 1) * total / parts;
  }
  std::ranges::reverse(groups.x);
  std::ranges::reverse(groups.y);
  return groups;
}

}  // namespace

CalibrationCurve calibrationCurve(const Predictions& predictions, const Scoring& scoring, const Cohort& cohort) {
  CalibrationCurve curve{.smooth = {}, .low = {}, .high = {}, .groups = groupsOf(predictions, scoring, 10, false)};
  const std::vector<double> percentiles = groupsOf(predictions, scoring, 100, true).x;
  if (percentiles.size() < 2 || percentiles.front() <= 0 || percentiles.back() >= 1) return curve;
  const CalibrationPoints points = CalibrationPoints::of(predictions, scoring);
  for (std::vector<double> knots :
       {std::vector{0.05, 0.35, 0.65, 0.95}, std::vector{0.1, 0.5, 0.9}, std::vector<double>{}}) {
    if (percentiles.size() < 2 * knots.size()) continue;
    for (double& knot : knots)
      knot = logit(percentiles[static_cast<std::size_t>(knot * static_cast<double>(percentiles.size()))]);
    const MatrixXd basis = splineBasis(points.logOdds, knots);
    const RegressionFit fit = fitCalibration(basis, points);
    if (fit.status != RegressionFit::Status::converged) continue;

    const Covariance covariance(fit, {basis, points.outcomes, points.weights}, cohort.sample(), scoring.rows,
                                cohort.size());
    for (const double logOdds : grid(logit(percentiles.front()), logit(percentiles.back()), 80)) {
      const double risk = expit(logOdds);
      const VectorXd terms = splineBasis(ArrayXd::Constant(1, logOdds), knots).reshaped();
      const Estimate observed = transformed(
          normalInterval(terms.dot(fit.coefficients), covariance.errorOf(terms), cohort.size().quantile), expit);
      curve.smooth.add(risk, observed.estimate);
      curve.low.add(risk, observed.low.value_or(0));
      curve.high.add(risk, observed.high.value_or(1));
    }
    break;
  }
  return curve;
}

}  // namespace aucalc
