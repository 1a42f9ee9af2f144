#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

/// Riley's sample sizes for a risk model. Its linear predictor is taken to be calibrated, and normal with one variance
/// in both groups, so that the AUC and the prevalence fix every expectation.
namespace aucalc {

enum class SizeCriterion : std::uint8_t { shrinkage, optimism, overallRisk, observedToExpected, calibrationSlope, auc };
constexpr auto namesOf(SizeCriterion) {
  return std::array{"shrinkage", "optimism", "overallRisk", "observedToExpected", "calibrationSlope", "auc"};
}

struct CriterionSize {
  SizeCriterion criterion;
  double people;
  /// As many as are expected among them.
  double cases;
};

struct ModelSize {
  /// The most that any criterion asks for.
  double people;
  double cases;
  /// That criterion.
  SizeCriterion binding;
  std::vector<CriterionSize> criteria;
};

/// Cox and Snell's R squared.
double coxSnell(double auc, double prevalence);

/// For a shrinkage of 0.9, an optimism of 0.05 in Nagelkerke's R squared, and the overall risk within 0.05
/// (Riley et al. 2019, 2020). Absent if a thousand million people are too few.
std::optional<ModelSize> developmentSize(double auc, double prevalence, double terms);

/// For 95% intervals of width 0.2 for observed over expected, 0.2 for the calibration slope and 0.1 for the AUC
/// (Riley et al. 2021). Absent likewise.
std::optional<ModelSize> validationSize(double auc, double prevalence);

}  // namespace aucalc
