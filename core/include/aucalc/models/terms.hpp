#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "aucalc/data/sample.hpp"

/// A table's columns as a model's terms: numbers, logarithms, splines, categories or given risks.
namespace aucalc {

struct Spline;

/// Logarithms are to base 2, so that an odds ratio is per doubling.
enum class Transform : std::uint8_t { logarithm, logarithmPlusOne };
constexpr auto namesOf(Transform) { return std::array{"log2(x)", "log2(x + 1)"}; }

enum class RiskScale : std::uint8_t { fraction, percent };
constexpr auto namesOf(RiskScale) { return std::array{"fraction", "percent"}; }

struct Predictor {
  std::string name;
  std::vector<double> values;
  /// For a category, whose values are indices into these.
  std::vector<std::string> levels;
  std::optional<Transform> transform;
  /// For a column of risks.
  std::optional<RiskScale> scale;
  /// It enters as a spline, after any transform.
  bool spline = false;
};

struct TermLabel {
  std::string column;
  /// For a category: this level, against the reference.
  std::optional<std::string> level;
  std::optional<std::string> reference;
  std::optional<Transform> transform;
  /// For a spline: which term of Harrell's basis this is, from 1 for the straight line. Alone, it means nothing.
  std::optional<double> splineTerm = std::nullopt;
};

struct CodedTerm {
  TermLabel label;
  /// As a message shows it.
  std::string name;
  std::vector<double> values;
  /// For a spline's first term. The others follow it.
  std::shared_ptr<const Spline> spline = nullptr;
};

/// How a predictor becomes terms. It is learned from the rows that are fitted, and then serves for any.
class Coding {
 public:
  /// `counts` may be empty.
  Coding(const Predictor& predictor, const Counts& counts);

  /// A category gets one term for each level in use after the first.
  [[nodiscard]] std::vector<CodedTerm> termsOf(std::vector<double> values) const;

 private:
  [[nodiscard]] std::vector<double> transformed(std::vector<double> values) const;

  /// Without its values.
  Predictor predictor_;
  Counts levelsInUse_;
  std::shared_ptr<const Spline> spline_;
};

/// Whether a column that has a logarithm calls for it: its 95th percentile lies over four times as far from the median
/// as its 5th, as in a log-normal column with an SD above 0.85. Counts and grades, of under 15 values, never do.
bool callsForLogarithm(std::vector<double> values);

enum class LimitRule : std::uint8_t { tie, half, zero };
constexpr auto namesOf(LimitRule) { return std::array{"tie", "half", "zero"}; }

/// The number that stands in a model for a result beyond a detection limit. Above an upper limit, it is that limit.
double standInForLimit(double limit, bool isLower, LimitRule rule);

}  // namespace aucalc
