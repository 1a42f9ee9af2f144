#include "aucalc/models/logistic.hpp"

#include <algorithm>

namespace aucalc {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::VectorXd;

Surface logisticSurface(const Regression& rows, const VectorXd& coefficients) {
  const Index terms = coefficients.size();
  Surface surface(terms);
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
    for (Index term = 0; term < terms; ++term) surface.gradient[term] += (residuals * column(term)).sum();
    addProducts(surface.information, rows.design, first, wrong * right);
  }
  return surface;
}

RegressionFit fitLogistic(const Regression& rows, VectorXd start) {
  return maximise([&](const VectorXd& coefficients) { return logisticSurface(rows, coefficients); }, std::move(start));
}

ArrayXd risksOf(const ArrayXd& logOdds) { return (1 + (-logOdds).min(700.0).exp()).inverse(); }

}  // namespace aucalc
