#include "aucalc/models/inference.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/data/tails.hpp"

namespace aucalc {

using Eigen::Index;
using Eigen::VectorXd;

Covariance::Covariance(const RegressionFit& fit, const Regression& regression, const Sample& sample,
                       const RowList& rows, const Size& size)
    : Covariance(fit) {
  const Eigen::ArrayXd scores =
      regression.weights * (regression.outcomes - risksOf(linearPredictor(regression.design, fit.coefficients)));
  filling_ = scoreProducts(sample, rows, regression.design, scores) * (sample.isSimple() ? 1 : size.all.bessel());
}

double Covariance::operator()(const VectorXd& first, const VectorXd& second) const {
  if (!filling_) return information_.whiten(first).dot(information_.whiten(second));
  return (linearPredictor(*filling_, information_.solve(first)) * information_.solve(second).array()).sum();
}

double Covariance::errorOf(const VectorXd& combination) const {
  return std::sqrt(std::max(0.0, (*this)(combination, combination)));
}

/// A small sample inflates the statistic. This is Bartlett's factor for a linear regression, at the size of two equal
/// groups that would hold as much information. Where the plain test rejects at most 5.6% of true hypotheses, it stands.
TermTest likelihoodRatioTest(double chiSquare, int added, int kept, const Size& size) {
  const double p = chiSquareTail(chiSquare, added);
  const double excess = (kept + 2 + added / 2.0) * (1 / size.cases.people + 1 / size.controls.people) / 4;
  return {.kind = TestKind::likelihoodRatio,
          .added = added,
          .chiSquare = chiSquare,
          .p = p,
          .cautiousP = excess * std::sqrt(added) < 0.04 ? p : chiSquareTail(chiSquare / (1 + excess), added)};
}

TermTest waldTest(const VectorXd& coefficients, const Counts& tested, double value, const Covariance& covariance,
                  const Size& size) {
  const auto added = std::ssize(tested);
  const auto unit = [&](Index term) { return VectorXd::Unit(coefficients.size(), tested[term]); };
  Eigen::MatrixXd spread(added, added);
  for (Index term = 0; term < added; ++term) {
    for (Index other = 0; other <= term; ++other) spread(term, other) = covariance(unit(term), unit(other));
  }
  return quadraticTest(coefficients(tested).array() - value, spread, coefficients.size(), size);
}

/// The sandwich is itself an estimate, so the cautious test is Hotelling's (Korn and Graubard 1990). It has as many
/// degrees of freedom as there are effective units, or as two equal groups would hold, less the terms fitted.
TermTest quadraticTest(const VectorXd& departures, const Eigen::MatrixXd& spread, Index terms, const Size& size) {
  const auto added = static_cast<int>(departures.size());
  TermTest test{.kind = TestKind::wald, .added = added, .chiSquare = std::nullopt, .p = std::nullopt, .cautiousP = 1};
  const Cholesky factor(spread, leastOwnShare);
  if (factor.failure() || added >= size.all.units) return test;
  const double chiSquare = factor.whiten(departures).squaredNorm();
  test.chiSquare = chiSquare;
  test.p = test.cautiousP = chiSquareTail(chiSquare, added);

  const double units = std::min(size.all.effective, 2 / (1 / size.cases.effective + 1 / size.controls.effective));
  if (added == 0 || units > 100 * static_cast<double>(terms)) return test;
  const double freedom = units - static_cast<double>(terms);
  test.cautiousP = freedom < 1 ? 1 : fisherTail(chiSquare * freedom / units / added, added, freedom);
  return test;
}

}  // namespace aucalc
