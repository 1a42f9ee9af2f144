#include "aucalc/models/firth.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/cholesky.hpp"
#include "aucalc/probability.hpp"

namespace aucalc {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// A step of this size leaves a deviance right to about twelve digits.
constexpr double forDeviance = 1e-6;

/// Newton's step, among those that change none of the `held` sums.
VectorXd stepWithin(const Cholesky& curvature, const VectorXd& gradient, const std::vector<VectorXd>& held) {
  std::vector<VectorXd> ways;
  const auto allowed = [&](const VectorXd& slope) {
    VectorXd step = curvature.solve(slope);
    for (std::size_t i = 0; i < ways.size(); ++i) step -= held[i].dot(step) / held[i].dot(ways[i]) * ways[i];
    return step;
  };
  for (const VectorXd& sum : held) ways.push_back(allowed(sum));
  return allowed(gradient);
}

/// The inverse of a Cholesky factor. The logarithms of its diagonal add up to minus half that of the determinant.
MatrixXd whiteningOf(const Cholesky& factor, Index terms) {
  MatrixXd whitening(terms, terms);
  for (Index term = 0; term < terms; ++term) whitening.col(term) = factor.whiten(VectorXd::Unit(terms, term));
  return whitening;
}

double penaltyOf(const MatrixXd& whitening) {
  double penalty = 0;
  for (Index term = 0; term < whitening.rows(); ++term) penalty += 2 * std::log(whitening(term, term));
  return penalty;
}

/// With leverages h, each row gains h / 2 of a case and h / 2 of a control. The information then bounds the curvature.
Surface penalisedSurface(const Regression& rows, const VectorXd& coefficients) {
  Surface surface = logisticSurface(rows, coefficients);
  const Cholesky factor(surface.information, leastOwnShare);
  if (factor.failure()) {
    surface.deviance = infinity;
    return surface;
  }
  const Index terms = coefficients.size();
  const MatrixXd whitening = whiteningOf(factor, terms);
  surface.deviance += penaltyOf(whitening);
  const ArrayXd logOdds = *rows.offsets + linearPredictor(rows.design, coefficients);
  const ArrayXd risks = risksOf(logOdds);
  const ArrayXd variances = risks * risksOf(-logOdds);
  for (Index first = 0; first < risks.size(); first += blockRows) {
    const Index size = std::min(blockRows, risks.size() - first);
    const auto column = [&](Index term) { return rows.design.col(term).segment(first, size).array(); };
    Block leverages = Block::Zero(size);
    for (Index term = 0; term < terms; ++term) {
      Block white = Block::Zero(size);
      for (Index from = 0; from <= term; ++from) white += whitening(term, from) * column(from);
      leverages += white.square();
    }
    leverages *= rows.weights.segment(first, size) * variances.segment(first, size);
    const Block residuals = leverages * (0.5 - risks.segment(first, size));
    for (Index term = 0; term < terms; ++term) surface.gradient[term] += (residuals * column(term)).sum();
    addProducts(surface.information, rows.design, first, leverages * variances.segment(first, size));
  }
  return surface;
}

struct Ascent {
  VectorXd coefficients;
  Surface surface;
  bool arrived;
};

/// Some steps from coefficients of 0, which the rows' offsets make a good start. Convergence is only linear.
Ascent ascend(const Regression& rows, const std::vector<VectorXd>& held, double tolerance) {
  const VectorXd start = VectorXd::Zero(rows.design.cols());
  Ascent at{.coefficients = start, .surface = penalisedSurface(rows, start), .arrived = false};
  for (int trials = 0; trials < 40 && std::isfinite(at.surface.deviance);) {
    const Cholesky curvature(at.surface.information, 0);
    if (curvature.failure()) break;
    const VectorXd step = stepWithin(curvature, at.surface.gradient, held);
    at.arrived = step.lpNorm<Eigen::Infinity>() <= tolerance;
    if (at.arrived) break;
    for (int halvings = 0; trials++ < 80; ++halvings) {
      VectorXd next = at.coefficients + std::ldexp(1, -halvings) * step;
      Surface there = penalisedSurface(rows, next);
      if (!(there.deviance <= at.surface.deviance + 1e-12 * (1 + std::abs(at.surface.deviance)))) continue;
      at.coefficients = std::move(next);
      at.surface = std::move(there);
      break;
    }
  }
  return at;
}

}  // namespace

/// The determinant of terms that overlap, as a spline's do, is too rough to climb. So each round recombines them into
/// terms that are uncorrelated where it starts, which changes the penalty by a constant.
Firth::Summit Firth::climb(VectorXd start, const std::vector<VectorXd>& held, double tolerance) const {
  using enum RegressionFit::Status;
  const Index terms = start.size();
  Summit summit{.fit = {collinear, std::move(start), infinity, {}, {}}, .slope = 0};
  RegressionFit& fit = summit.fit;
  for (int round = 0; round < 100 && fit.status != converged; ++round) {
    fit.information = logisticSurface(rows_, fit.coefficients).information;
    const Cholesky factor(fit.information, round == 0 && held.empty() ? leastOwnShare : 1e-15);
    if (factor.failure()) break;
    const MatrixXd whitening = whiteningOf(factor, terms);
    MatrixXd white(rows_.design.rows(), terms);
    for (Index term = 0; term < terms; ++term) white.col(term) = linearPredictor(rows_.design, whitening.row(term));
    std::vector<VectorXd> sums(held.size());
    for (std::size_t i = 0; i < held.size(); ++i) sums[i] = factor.whiten(held[i]);
    const ArrayXd offsets = linearPredictor(rows_.design, fit.coefficients);
    const Ascent found = ascend({white, rows_.outcomes, rows_.weights, &offsets}, sums, tolerance);
    for (Index term = 0; term < terms; ++term) fit.coefficients[term] += whitening.col(term).dot(found.coefficients);
    fit.deviance = found.surface.deviance + penaltyOf(whitening);
    fit.status = found.arrived ? converged : separated;
    if (!held.empty()) summit.slope = found.surface.gradient.dot(sums[0]) / sums[0].squaredNorm();
  }
  return summit;
}

RegressionFit Firth::fit(VectorXd start) const {
  RegressionFit found = climb(std::move(start), {}, 1e-9).fit;
  found.information = logisticSurface(rows_, found.coefficients).information;
  found.step = VectorXd::Zero(found.coefficients.size());
  return found;
}

VectorXd Firth::levelled(VectorXd coefficients) const {
  const ArrayXd offsets = linearPredictor(rows_.design, coefficients);
  const MatrixXd ones = MatrixXd::Ones(offsets.size(), 1);
  coefficients[0] += fitLogistic({ones, rows_.outcomes, rows_.weights, &offsets}, VectorXd::Zero(1)).coefficients[0];
  return coefficients;
}

double Firth::chiSquare(const RegressionFit& fit, const Counts& tested) const {
  const Index terms = fit.coefficients.size();
  std::vector<VectorXd> held;
  for (const std::uint32_t term : tested) held.emplace_back(VectorXd::Unit(terms, term));
  return std::max(0.0, climb(VectorXd::Zero(terms), held, forDeviance).fit.deviance - fit.deviance);
}

/// Newton's method on the root of the rise in deviance, which is nearly straight, from each of Wald's limits.
Estimate Firth::profile(const RegressionFit& fit, const VectorXd& weights) const {
  const VectorXd covariances = Cholesky(fit.information, 0).solve(weights);
  const double estimate = weights.dot(fit.coefficients);
  const double se = std::sqrt(weights.dot(covariances));
  const auto limit = [&](double side) {
    const VectorXd perError = side / se * covariances;
    VectorXd coefficients = fit.coefficients;
    double errors = z95, reached = 0, inside = 0, outside = infinity;
    for (int trial = 0; trial < 60; ++trial) {
      const Summit found = climb(coefficients + (errors - reached) * perError, {weights}, forDeviance);
      const double root = std::sqrt(std::max(0.0, found.fit.deviance - fit.deviance));
      if (std::abs(root - z95) < 1e-7) break;
      (root < z95 ? inside : outside) = errors;
      if (std::isfinite(root)) {
        coefficients = found.fit.coefficients;
        reached = errors;
      }
      const double next = errors + (root - z95) * root / (side * se * found.slope);
      errors =
          next > inside && next < std::min(outside, 2 * errors) ? next : std::min(2 * errors, (inside + outside) / 2);
    }
    return estimate + side * errors * se;
  };
  return {.estimate = estimate, .low = limit(-1), .high = limit(1), .se = se};
}

}  // namespace aucalc
