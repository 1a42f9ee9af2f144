#include "aucalc/models/newton.hpp"

#include <cmath>

#include "aucalc/cholesky.hpp"

namespace aucalc {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

RegressionFit maximise(const std::function<Surface(const VectorXd&)>& surfaceAt, VectorXd start) {
  using enum RegressionFit::Status;
  RegressionFit fit{separated, std::move(start), 0, {}, {}};
  Surface surface = surfaceAt(fit.coefficients);
  // Under separation, each step moves the nearest row by about 1 in log odds, and the steps never shrink.
  for (int iteration = 0, trials = 0; iteration < 70; ++iteration) {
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
      if (halvings == 60 || ++trials > 250) return fit;
      const VectorXd next = fit.coefficients + std::ldexp(1, -halvings) * fit.step;
      surface = surfaceAt(next);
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

void addProducts(MatrixXd& products, const MatrixXd& rows, Index first, const Block& weights, Index from) {
  const auto column = [&](Index term) { return rows.col(term).segment(first, weights.size()).array(); };
  for (Index term = from; term < rows.cols(); ++term) {
    const Block scaled = weights * column(term);
    for (Index other = term; other < rows.cols(); ++other) products(other, term) += (scaled * column(other)).sum();
  }
}

}  // namespace aucalc
