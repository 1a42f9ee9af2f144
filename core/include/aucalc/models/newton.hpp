#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <functional>

/// Maximum likelihood, for any regression.
namespace aucalc {

/// A likelihood at some coefficients.
struct Surface {
  explicit Surface(Eigen::Index terms)
      : gradient(Eigen::VectorXd::Zero(terms)), information(Eigen::MatrixXd::Zero(terms, terms)) {}

  double deviance = 0;
  Eigen::VectorXd gradient;
  /// Lower triangle only.
  Eigen::MatrixXd information;
};

struct RegressionFit {
  /// `separated` is a likelihood that rises for ever.
  enum class Status : std::uint8_t { converged, collinear, separated };

  Status status;
  Eigen::VectorXd coefficients;
  double deviance;
  /// Lower triangle only.
  Eigen::MatrixXd information;
  /// The last Newton step. Under separation, it is the direction in which the coefficients run off.
  Eigen::VectorXd step;
};

/// Newton's method with step halving. The terms should be of order one.
RegressionFit maximise(const std::function<Surface(const Eigen::VectorXd&)>& surfaceAt, Eigen::VectorXd start);

/// Rows are taken this many at a time, so that a block of every column stays in the first-level cache.
inline constexpr Eigen::Index blockRows = 256;
using Block = Eigen::Array<double, Eigen::Dynamic, 1, Eigen::ColMajor, blockRows, 1>;

/// Adds the weighted squares and products of a block of rows, from row `first` and column `from` on, to a lower
/// triangle.
void addProducts(Eigen::MatrixXd& products, const Eigen::MatrixXd& rows, Eigen::Index first, const Block& weights,
                 Eigen::Index from = 0);

Eigen::ArrayXd linearPredictor(const Eigen::MatrixXd& design, const Eigen::VectorXd& coefficients);

/// A variable with less of its variance left unexplained than this is a copy of the others.
inline constexpr double leastOwnShare = 1e-11;

}  // namespace aucalc
