#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// A table's columns as a model's terms: numbers, logarithms, categories or given risks.
namespace aucalc {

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
};

struct TermLabel {
  std::string column;
  /// For a category: this level, against the reference.
  std::optional<std::string> level;
  std::optional<std::string> reference;
  std::optional<Transform> transform;
};

struct CodedTerm {
  TermLabel label;
  /// As a message shows it.
  std::string name;
  std::vector<double> values;
};

/// A category gets one term for each level in use after the first.
std::vector<CodedTerm> termsOf(Predictor predictor);

/// Whether a column that has a logarithm calls for it: its 95th percentile lies over four times as far from the median
/// as its 5th, as in a log-normal column with an SD above 0.85. Counts and grades, of under 15 values, never do.
bool callsForLogarithm(std::vector<double> values);

enum class LimitRule : std::uint8_t { tie, half, zero };
constexpr auto namesOf(LimitRule) { return std::array{"tie", "half", "zero"}; }

/// The number that stands in a model for a result beyond a detection limit. Above an upper limit, it is that limit.
double standInForLimit(double limit, bool isLower, LimitRule rule);

}  // namespace aucalc
