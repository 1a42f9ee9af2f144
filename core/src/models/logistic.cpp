#include "aucalc/models/logistic.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/cholesky.hpp"

namespace aucalc {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Rows are taken this many at a time, so that a block of every column stays in the first-level cache.
constexpr Index blockRows = 256;
using Block = Eigen::Array<double, Eigen::Dynamic, 1, Eigen::ColMajor, blockRows, 1>;

struct Surface {
  double deviance;
  VectorXd gradient;
  MatrixXd information;
};

Surface surfaceAt(const Regression& rows, const VectorXd& coefficients) {
  const Index terms = coefficients.size();
  Surface surface{0, VectorXd::Zero(terms), MatrixXd::Zero(terms, terms)};
  for (Index first = 0; first < rows.design.rows(); first += blockRows) {
    const Index size = std::min(blockRows, rows.design.rows() - first);
    const auto column = [&](Index term) { return rows.design.col(term).segment(first, size).array(); };
    const auto weights = rows.weights.segment(first, size);
    Block logOdds = Block::Zero(size);
    if (rows.offsets != nullptr) logOdds = rows.offsets->segment(first, size);
    for (Index term = 0; term < terms; ++term) logOdds += coefficients[term] * column(term);

    // The log odds, and the odds, against each row's own outcome. In this form a residual keeps its digits.
    const Block sign = 2 * rows.outcomes.segment(first, size) - 1;
    const Block against = -sign * logOdds;
    const Block bounded = against.min(300.0).max(-300.0);
    const Block oddsAgainst = bounded.exp();
    const Block right = (1 + oddsAgainst).inverse();
    const Block wrong = weights * oddsAgainst * right;
    surface.deviance += 2 * (weights * ((against - bounded).max(0.0) - right.log())).sum();

    const Block residuals = sign * wrong;
    const Block variances = wrong * right;
    for (Index term = 0; term < terms; ++term) {
      surface.gradient[term] += (residuals * column(term)).sum();
      const Block scaled = variances * column(term);
      for (Index other = term; other < terms; ++other)
        surface.information(other, term) += (scaled * column(other)).sum();
    }
  }
  return surface;
}

}  // namespace

LogisticFit fitLogistic(const Regression& rows, VectorXd start) {
  using enum LogisticFit::Status;
  LogisticFit fit{separated, std::move(start), 0, {}, {}};
  Surface surface = surfaceAt(rows, fit.coefficients);
  // Under separation, each step moves the nearest row by about 1 in log odds, and the steps never shrink.
  for (int iteration = 0; iteration < 70; ++iteration) {
    fit.deviance = surface.deviance;
    fit.information = surface.information;
    // The margin keeps columns that only just passed as distinct from being taken for separation when the weights move.
    const Cholesky factor(surface.information, iteration == 0 ? leastOwnShare : leastOwnShare / 100);
    if (factor.failure()) {
      fit.status = iteration == 0 ? collinear : separated;
      return fit;
    }
    fit.step = factor.solve(surface.gradient);
    if ((fit.step.array().abs() <= 1e-6 * (1 + fit.coefficients.array().abs())).all()) {
      // Convergence is quadratic, so this last step leaves an error of about 1e-12.
      fit.coefficients += fit.step;
      fit.deviance -= fit.step.dot(surface.gradient);
      fit.status = converged;
      return fit;
    }
    for (int halvings = 0;; ++halvings) {
      if (halvings == 60) return fit;
      const VectorXd next = fit.coefficients + std::ldexp(1, -halvings) * fit.step;
      surface = surfaceAt(rows, next);
      if (surface.deviance <= fit.deviance + 1e-10 * (1 + fit.deviance)) {
        fit.coefficients = next;
        break;
      }
    }
  }
  return fit;
}

/// Column by column, so that equal rows get exactly equal sums, and tie.
ArrayXd linearPredictor(const MatrixXd& design, const VectorXd& coefficients) {
  ArrayXd sums = ArrayXd::Zero(design.rows());
  for (Index term = 0; term < design.cols(); ++term) sums += coefficients[term] * design.col(term).array();
  return sums;
}

ArrayXd risksOf(const ArrayXd& logOdds) { return (1 + (-logOdds).min(700.0).exp()).inverse(); }

}  // namespace aucalc
