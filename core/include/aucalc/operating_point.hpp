#pragma once

#include <optional>

#include "aucalc/probability.hpp"

namespace aucalc {

/// The shares of cases and of controls that test positive, whether a model or data gave them.
struct Rates {
  Share truePositive;
  Share falsePositive;

  static Rates of(double sensitivity, double specificity) {
    return {Share::of(sensitivity), Share::of(specificity).opposite()};
  }
  [[nodiscard]] double sensitivity() const { return truePositive.value; }
  [[nodiscard]] double specificity() const { return falsePositive.complement; }
  [[nodiscard]] double youden() const { return difference(truePositive, falsePositive); }
};

inline constexpr Rates everyonePositive{{1, 0}, {1, 0}};
inline constexpr Rates nobodyPositive{{0, 1}, {0, 1}};

/// A 2x2 table.
struct Cells {
  double tp;
  double fn;
  double fp;
  double tn;

  [[nodiscard]] Rates rates() const { return {Share::ofCounts(tp, fn), Share::ofCounts(fp, tn)}; }
};

/// The measures of a test at one cut-off. A ratio of zero to zero is absent.
struct OperatingPoint {
  double sensitivity;
  double specificity;
  double falsePositiveRate;
  double falseNegativeRate;
  std::optional<double> ppv;
  std::optional<double> npv;
  std::optional<double> positiveLikelihoodRatio;
  std::optional<double> negativeLikelihoodRatio;
  std::optional<double> dor;
  double youden;
  double accuracy;
  double positiveFraction;
};

OperatingPoint operatingPoint(Rates rates, double prevalence);

/// What acting on a test is worth to someone who would treat at a risk of `threshold`.
struct Benefit {
  double netBenefit;
  double relativeUtility;
  double treatAllNetBenefit;
  double interventionsAvoided;
};

/// Vickers and Elkin 2006; Pencina eq. 10 and 11. `harm` is the cost of testing, in missed cases per person.
Benefit benefit(Rates rates, double prevalence, double threshold, double harm = 0);

/// The gain in relative utility over the better of treating all and treating none.
double advantage(Rates rates, double prevalence, double threshold);

/// The change from an old model to a new one at one threshold. Pencina eq. 12 to 17.
struct Reclassification {
  double eventNri;
  double noneventNri;
  double nri;
  double weightedNri;
  double deltaNetBenefit;
  double deltaRelativeUtility;
};

Reclassification reclassification(Rates before, Rates after, double prevalence, double threshold);

/// Whole people, for an icon array or a sentence: 1,000, or the first power of ten that holds ten of each group.
Cells population(Rates rates, double prevalence);

}  // namespace aucalc
