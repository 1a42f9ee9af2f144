// The bivariate binomial model of several 2x2 tables (Chu and Cole 2006), by Laplace's approximation.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace aucalc {

/// What varies between studies: both rates with a correlation, each by itself, or neither.
enum class PoolingModel : std::uint8_t { bivariate, independent, common };

constexpr auto namesOf(PoolingModel) { return std::array{"bivariate", "independent", "common"}; }

/// For the cases, then for the controls.
using Pair = std::array<double, 2>;

struct StudyTable {
  Pair right;
  Pair wrong;
  std::size_t group;
};

/// Two logits, of sensitivity and of specificity, with their variances and covariance.
struct Logits {
  Pair mean;
  Pair variance;
  double covariance;
};

/// Each group has its own means, and all share the variation between studies.
class Bivariate {
 public:
  /// Absent if the likelihood has no maximum that can be found.
  static std::optional<Bivariate> fit(std::vector<StudyTable> studies, std::size_t groups, PoolingModel model);
  /// The same model without one study, starting from this fit.
  [[nodiscard]] std::optional<Bivariate> without(std::size_t study) const;

  /// Without the binomial coefficients.
  [[nodiscard]] double logLikelihood() const { return logLikelihood_; }
  /// Infinite where nobody, or everybody, is classed wrongly.
  [[nodiscard]] Pair means(std::size_t group) const;
  /// The group's counts, summed.
  [[nodiscard]] const StudyTable& totals(std::size_t group) const { return totals_[group]; }
  /// How true logits vary between the studies of the first group.
  [[nodiscard]] Logits between() const;
  /// Each group's means, with their errors from the observed information. In place of an infinite mean stands that of
  /// the totals with half a person more in each cell.
  [[nodiscard]] std::vector<Logits> summaries() const;

 private:
  using Vector = std::vector<double>;

  Bivariate(std::vector<StudyTable> studies, std::size_t groups, PoolingModel model);
  [[nodiscard]] bool isFinite(std::size_t group, std::size_t side) const;
  double evaluate(const Vector& at, Vector& gradient) const;
  void start(double correlation);
  bool climb(double tolerance);

  std::vector<StudyTable> studies_;
  std::vector<StudyTable> totals_;
  PoolingModel model_;
  /// The lower triangle of L, where the covariance between studies is L L', and then each group's two means.
  Vector parameters_;
  std::vector<std::uint8_t> free_;
  /// BFGS's estimate of the inverse information, by rows.
  Vector inverse_;
  /// Each study's last mode, from which the next search starts.
  mutable std::vector<Pair> modes_;
  double logLikelihood_ = 0;
};

}  // namespace aucalc
