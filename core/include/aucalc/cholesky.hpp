#pragma once

#include <Eigen/Core>
#include <optional>

namespace aucalc {

/// The factor L of a symmetric matrix L L'. Unlike Eigen's, it says where a matrix stops being positive definite.
class Cholesky {
 public:
  /// Entry (row, column) leaves variable `row` none of its own variance. It would have to lie within `reach` of
  /// `centre`.
  struct Failure {
    Eigen::Index row;
    Eigen::Index column;
    double centre;
    double reach;
  };

  /// Reads the lower triangle. A variable fails if the earlier ones leave under `leastShare` of its variance.
  Cholesky(const Eigen::MatrixXd& matrix, double leastShare);

  [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }
  /// L^-1 vector: entry i is the part of the vector's that the earlier variables do not carry.
  [[nodiscard]] Eigen::VectorXd whiten(Eigen::VectorXd vector) const;
  /// The matrix's inverse times the vector.
  [[nodiscard]] Eigen::VectorXd solve(const Eigen::VectorXd& vector) const;

 private:
  /// L', whose columns are contiguous.
  Eigen::MatrixXd upper_;
  std::optional<Failure> failure_;
};

}  // namespace aucalc
