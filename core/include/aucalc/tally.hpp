#pragma once

#include <array>
#include <cstddef>

#include "aucalc/estimate.hpp"

namespace aucalc {

/// People sorted into a few cells, with all that the intervals of their proportions need.
class Tally {
 public:
  static constexpr std::size_t mostCells = 6;
  using Vector = std::array<double, mostCells>;
  using Matrix = std::array<Vector, mostCells>;
  /// Bit i stands for cell i.
  using CellSet = unsigned;

  /// A figure, with its derivative in each cell's total.
  struct Figure {
    Estimate value;
    Vector gradient;
  };

  /// Of independent people who weigh alike.
  explicit Tally(const Vector& people);
  /// `products` sums those of each independent unit's totals. Intervals reach `quantile` standard errors.
  Tally(const Vector& totals, const Matrix& products, double quantile);

  [[nodiscard]] double total(CellSet cells) const;
  /// part / (part + rest), with Wilson's interval at the size of a simple sample that would be as precise (Kish 1965).
  [[nodiscard]] Figure share(CellSet part, CellSet rest) const;
  /// a * first + b * second, with limits recovered from theirs.
  [[nodiscard]] Figure sum(double a, const Figure& first, double b, const Figure& second) const;
  /// The variance of that sum, for two shares.
  [[nodiscard]] double variance(double a, const Figure& first, double b, const Figure& second) const;
  /// With half a unit more in each of these cells.
  [[nodiscard]] Tally withHalves(CellSet cells) const;

 private:
  [[nodiscard]] double covariance(const Vector& first, const Vector& second) const;
  [[nodiscard]] double correlation(const Figure& first, const Figure& second) const;
  /// What a unit of these cells weighs, in Kish's sense.
  [[nodiscard]] double unitOf(CellSet cells) const;

  Vector totals_;
  Matrix products_{};
  double quantile_ = z95;
  bool simple_ = false;
};

}  // namespace aucalc
