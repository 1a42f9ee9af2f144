#include "aucalc/models/calibration.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/cholesky.hpp"
#include "aucalc/estimate.hpp"
#include "aucalc/models/likelihood_ratio.hpp"
#include "aucalc/models/logistic.hpp"

namespace aucalc {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

struct FiniteRows {
  ArrayXd logOdds;
  ArrayXd weights;
};

FiniteRows finiteRows(const Predictions& predictions, const Scoring& scoring) {
  FiniteRows rows{predictions.logOdds, scoring.weights};
  for (Index row = 0; row < rows.logOdds.size(); ++row) {
    if (std::isinf(rows.logOdds[row])) rows.logOdds[row] = rows.weights[row] = 0;
  }
  return rows;
}

/// Harrell's basis (Regression Modeling Strategies, section 2.4.5): 1, x and one term for each knot beyond two.
MatrixXd splineBasis(const ArrayXd& x, const std::vector<double>& knots) {
  const auto count = static_cast<Index>(knots.size());
  MatrixXd basis(x.size(), std::max<Index>(2, count));
  basis.col(0).setOnes();
  basis.col(1) = x;
  for (Index term = 2; term < count; ++term) {
    const double knot = knots[term - 2], inner = knots[count - 2], outer = knots.back();
    for (Index row = 0; row < x.size(); ++row) {
      // Beyond the last knot the term is a straight line, which the cubes would lose in rounding.
      const double within = std::min(x[row], outer);
      const auto cube = [&](double from) {
        return within > from ? (within - from) * (within - from) * (within - from) : 0;
      };
      basis(row, term) = (cube(knot) - cube(inner) * (outer - knot) / (outer - inner) +
                          3 * (outer - knot) * (inner - knot) * (x[row] - within)) /
                         ((outer - knots[0]) * (outer - knots[0]));
    }
  }
  return basis;
}

/// From perfect calibration, which is usually near. If that start is hopeless, from no information.
LogisticFit fitCurve(const MatrixXd& basis, const FiniteRows& rows, const Scoring& scoring) {
  const Regression regression{basis, scoring.outcomes, rows.weights};
  const LogisticFit fit = fitLogistic(regression, VectorXd::Unit(basis.cols(), 1));
  return fit.status == LogisticFit::Status::converged ? fit : fitLogistic(regression, VectorXd::Zero(basis.cols()));
}

LogisticFit fitLevel(const Predictions& predictions, const FiniteRows& rows, const Scoring& scoring) {
  const MatrixXd ones = MatrixXd::Ones(rows.logOdds.size(), 1);
  // The start is exact for a model whose risks are all alike.
  const double start = std::clamp(logit(scoring.prevalence) - logit(scoring.mean(predictions.risks)), -300.0, 300.0);
  return fitLogistic({ones, scoring.outcomes, rows.weights, &rows.logOdds},
                     VectorXd::Constant(1, std::isnan(start) ? 0 : start));
}

double weightedVariance(const ArrayXd& values, const ArrayXd& weights) {
  const double total = weights.sum();
  return total > 0 ? (weights * (values - (weights * values).sum() / total).square()).sum() / total : 0;
}

/// The rows of each step of the staircase, highest risk first, gathered into about `parts` groups of equal weight.
Curve groupsOf(const Predictions& predictions, const Scoring& scoring, int parts, bool finiteOnly) {
  const auto& [stairs, cases, controls] = predictions.ranked;
  const double total = scoring.weights.sum();
  Curve groups;
  double passed = 0, weight = 0, predicted = 0, observed = 0;
  const auto add = [&](std::uint32_t row) {
    passed += scoring.weights[row];
    if (finiteOnly && std::isinf(predictions.logOdds[row])) return;
    weight += scoring.weights[row];
    predicted += scoring.weights[row] * predictions.risks[row];
    observed += scoring.weights[row] * scoring.outcomes[row];
  };
  double next = total / parts;
  for (std::size_t step = 1; step <= stairs.last(); ++step) {
    for (std::uint32_t place = stairs.tp[step - 1]; place < stairs.tp[step]; ++place) add(cases[place]);
    for (std::uint32_t place = stairs.fp[step - 1]; place < stairs.fp[step]; ++place) add(controls[place]);
    if (weight == 0 || (passed < next * (1 - 1e-9) && step < stairs.last())) continue;
    groups.add(predicted / weight, observed / weight);
    weight = predicted = observed = 0;
    next = (std::floor(passed / total * parts + 1e-6) + 1) * total / parts;
  }
  std::ranges::reverse(groups.x);
  std::ranges::reverse(groups.y);
  return groups;
}

}  // namespace

std::optional<double> calibrationIntercept(const Predictions& predictions, const Scoring& scoring) {
  const LogisticFit fit = fitLevel(predictions, finiteRows(predictions, scoring), scoring);
  if (fit.status != LogisticFit::Status::converged) return std::nullopt;
  return fit.coefficients[0];
}

std::optional<double> calibrationSlope(const Predictions& predictions, const Scoring& scoring) {
  const FiniteRows rows = finiteRows(predictions, scoring);
  const LogisticFit fit = fitCurve(splineBasis(rows.logOdds, {}), rows, scoring);
  if (fit.status != LogisticFit::Status::converged) return std::nullopt;
  return fit.coefficients[1];
}

double levelStatistic(const Predictions& predictions, const Scoring& scoring, bool prevalenceStated) {
  const ArrayXd& risks = predictions.risks;
  const double p = scoring.prevalence;
  const double excess = p - scoring.mean(risks);
  const auto people = static_cast<double>(risks.size());
  const auto cases = static_cast<double>(scoring.cases);
  if (excess == 0) return 0;
  if (prevalenceStated) {
    if (cases < 2 || people - cases < 2) return 0;
    // A few controls with high risks decide the mean. If the risks are right, the cases tell how common those are.
    const ArrayXd asCase = risksOf(predictions.logOdds + (logit(cases / people) - logit(p)));
    const auto varianceOfMean = [&](const ArrayXd& members, const ArrayXd& expected) {
      return std::max(weightedVariance(risks, members), weightedVariance(risks, expected)) / (members.sum() - 1);
    };
    return excess / std::sqrt(p * p * varianceOfMean(scoring.outcomes, asCase) +
                              (1 - p) * (1 - p) * varianceOfMean(1 - scoring.outcomes, 1 - asCase));
  }
  // The risks' own variance holds with few events, and that of the residuals where the risks are too extreme.
  const double variance =
      std::max(scoring.mean(risks * (1 - risks)), scoring.mean((scoring.outcomes - risks - excess).square()));
  return excess / std::sqrt(variance / people);
}

double slopeStatistic(const Predictions& predictions, const Scoring& scoring) {
  const Scoring alike(scoring.cases, scoring.times, 1, 1);
  const FiniteRows rows = finiteRows(predictions, alike);
  const LogisticFit level = fitLevel(predictions, rows, alike);
  const LogisticFit line = fitCurve(splineBasis(rows.logOdds, {}), rows, alike);
  if (level.status != LogisticFit::Status::converged || line.status != LogisticFit::Status::converged) return 0;
  const auto cases = static_cast<double>(scoring.cases);
  const LikelihoodRatio ratio{.chiSquare = level.deviance - line.deviance,
                              .added = 1,
                              .kept = 0,
                              .cases = cases,
                              .controls = static_cast<double>(rows.weights.size()) - cases};
  return std::copysign(normalQuantile(ratio.cautiousP() / 2), line.coefficients[1] - 1);
}

CalibrationCurve calibrationCurve(const Predictions& predictions, const Scoring& scoring) {
  CalibrationCurve curve{.smooth = {}, .low = {}, .high = {}, .groups = groupsOf(predictions, scoring, 10, false)};
  const std::vector<double> percentiles = groupsOf(predictions, scoring, 100, true).x;
  if (percentiles.size() < 2 || percentiles.front() <= 0 || percentiles.back() >= 1) return curve;
  const FiniteRows rows = finiteRows(predictions, scoring);
  for (std::vector<double> knots :
       {std::vector{0.05, 0.35, 0.65, 0.95}, std::vector{0.1, 0.5, 0.9}, std::vector<double>{}}) {
    if (percentiles.size() < 2 * knots.size()) continue;
    for (double& knot : knots)
      knot = logit(percentiles[static_cast<std::size_t>(knot * static_cast<double>(percentiles.size()))]);
    const MatrixXd basis = splineBasis(rows.logOdds, knots);
    const LogisticFit fit = fitCurve(basis, rows, scoring);
    if (fit.status != LogisticFit::Status::converged) continue;

    // The sandwich's filling: the sum over rows of their squared scores.
    const ArrayXd squares =
        (rows.weights * (scoring.outcomes - risksOf(linearPredictor(basis, fit.coefficients)))).square();
    MatrixXd filling(basis.cols(), basis.cols());
    for (Index i = 0; i < filling.size(); ++i) {
      filling(i) = (squares * basis.col(i % basis.cols()).array() * basis.col(i / basis.cols()).array()).sum();
    }
    const Cholesky factor(fit.information, 0);
    for (const double logOdds : grid(logit(percentiles.front()), logit(percentiles.back()), 80)) {
      const double risk = expit(logOdds);
      const VectorXd terms = splineBasis(ArrayXd::Constant(1, logOdds), knots).reshaped();
      const VectorXd influence = factor.solve(terms);
      const double variance = std::max(0.0, (linearPredictor(filling, influence) * influence.array()).sum());
      const Estimate observed = transformed(normalInterval(terms.dot(fit.coefficients), std::sqrt(variance)), expit);
      curve.smooth.add(risk, observed.estimate);
      curve.low.add(risk, observed.low.value_or(0));
      curve.high.add(risk, observed.high.value_or(1));
    }
    break;
  }
  return curve;
}

}  // namespace aucalc
