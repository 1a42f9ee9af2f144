#include "aucalc/cholesky.hpp"

#include <cmath>

namespace aucalc {

using Eigen::Index;
using Eigen::VectorXd;

Cholesky::Cholesky(const Eigen::MatrixXd& matrix, double leastShare) : upper_(matrix.rows(), matrix.rows()) {
  for (Index i = 0; i < matrix.rows(); ++i) {
    double unexplained = matrix(i, i);
    if (!(unexplained > 0)) failure_ = {i, i, 0, 0};
    for (Index j = 0; j < i && !failure_; ++j) {
      const double centre = upper_.col(i).head(j).dot(upper_.col(j).head(j));
      const double reach = upper_(j, j) * std::sqrt(unexplained);
      upper_(j, i) = (matrix(i, j) - centre) / upper_(j, j);
      unexplained -= upper_(j, i) * upper_(j, i);
      if (!(unexplained >= leastShare * matrix(i, i))) failure_ = {i, j, centre, reach};
    }
    if (failure_) return;
    upper_(i, i) = std::sqrt(unexplained);
  }
}

VectorXd Cholesky::whiten(VectorXd vector) const {
  for (Index i = 0; i < vector.size(); ++i)
    vector[i] = (vector[i] - upper_.col(i).head(i).dot(vector.head(i))) / upper_(i, i);
  return vector;
}

VectorXd Cholesky::solve(const VectorXd& vector) const {
  VectorXd solved = whiten(vector);
  for (Index i = solved.size(); i-- > 0;) {
    solved[i] /= upper_(i, i);
    solved.head(i) -= solved[i] * upper_.col(i).head(i);
  }
  return solved;
}

}  // namespace aucalc
