#pragma once

#include <Eigen/Core>
#include <array>
#include <optional>

#include "aucalc/cholesky.hpp"
#include "aucalc/data/influence.hpp"
#include "aucalc/models/logistic.hpp"

/// The errors of a fit's coefficients, and tests of its terms.
namespace aucalc {

class Covariance {
 public:
  /// The inverse of the information, which holds in a simple sample.
  explicit Covariance(const RegressionFit& fit) : information_(fit.information, 0) {}
  /// The sandwich, which holds for any. `filling` sums the squares and products of the units' scores.
  Covariance(const RegressionFit& fit, Eigen::MatrixXd filling)
      : information_(fit.information, 0), filling_(std::move(filling)) {}
  /// The same, for a logistic regression on these rows of a sample.
  Covariance(const RegressionFit& fit, const Regression& regression, const Sample& sample, const RowList& rows,
             const Size& size);

  /// Of two linear combinations of the coefficients.
  [[nodiscard]] double operator()(const Eigen::VectorXd& first, const Eigen::VectorXd& second) const;
  [[nodiscard]] double errorOf(const Eigen::VectorXd& combination) const;

 private:
  Cholesky information_;
  std::optional<Eigen::MatrixXd> filling_;
};

enum class TestKind : std::uint8_t { likelihoodRatio, wald, delong, penalisedRatio };
constexpr auto namesOf(TestKind) {
  return std::array{"likelihood-ratio", "wald", "delong", "penalised-likelihood-ratio"};
}

/// The test that `added` terms add nothing to a regression with an intercept and some others.
struct TermTest {
  TestKind kind;
  int added;
  /// Absent where the clusters are too few to give that many terms a covariance.
  std::optional<double> chiSquare;
  std::optional<double> p;
  /// The same, allowing for a small sample. Verdicts rest on this, which is 1 where there is no test.
  double cautiousP;
};

/// For a simple sample, from the fall in deviance. `kept` counts the other terms.
TermTest likelihoodRatioTest(double chiSquare, int added, int kept, const Size& size);

/// For any other: that these coefficients equal `value`.
TermTest waldTest(const Eigen::VectorXd& coefficients, const Counts& tested, double value, const Covariance& covariance,
                  const Size& size);

/// That `departures` are zero but for chance, in a fit of `terms`. It reads the lower triangle of their covariance.
TermTest quadraticTest(const Eigen::VectorXd& departures, const Eigen::MatrixXd& spread, Eigen::Index terms,
                       const Size& size);

}  // namespace aucalc
