#include "aucalc/models/family.hpp"

namespace aucalc {

RowList rowsDrawn(const Counts& times) {
  RowList rows{.listed = Counts(times.size())};
  for (std::uint32_t row = 0; row < times.size(); ++row) {
    rows.listed[rows.size] = row;
    rows.size += static_cast<std::uint32_t>(times[row] > 0);
  }
  return rows;
}

Eigen::MatrixXd gathered(const Eigen::MatrixXd& matrix, const RowList& rows) {
  Eigen::MatrixXd some(rows.size, matrix.cols());
  for (Eigen::Index term = 0; term < matrix.cols(); ++term) {
    rows.forEach(rows.all(), [from = matrix.col(term).data(), to = some.col(term).data()](
                                 std::uint32_t place, std::uint32_t row) { to[place] = from[row]; });
  }
  return some;
}

std::optional<Eigen::VectorXd> coefficientsOf(const RegressionFit& fit) {
  return fit.status == RegressionFit::Status::converged ? std::optional(fit.coefficients) : std::nullopt;
}

}  // namespace aucalc
