#pragma once

#include <array>
#include <cstdint>

#include "aucalc/curve.hpp"
#include "aucalc/operating_point.hpp"

namespace aucalc {

/// The shape of a smooth ROC curve. The marker is normal in both groups (binormal), or logistic in both (constant DOR).
enum class Shape : std::uint8_t { binormal, constantDor };
constexpr auto namesOf(Shape) { return std::array{"binormal", "constant-dor"}; }

inline Shape otherShape(Shape shape) { return shape == Shape::binormal ? Shape::constantDor : Shape::binormal; }

/// A smooth ROC curve. The marker has the standard distribution of its shape in controls, and in cases the same one
/// moved by `shift` and stretched by `spread`. An infinite shift is a perfect test.
struct RocModel {
  Shape shape;
  double shift;
  double spread = 1;

  /// The variance ratio applies to the binormal shape alone.
  static RocModel withAuc(Shape shape, double auc, double varianceRatio = 1);
  static RocModel through(Shape shape, Rates rates, double varianceRatio = 1);

  [[nodiscard]] Share auc() const;
  /// The area over false-positive rates from 0 to `maxFpr`.
  [[nodiscard]] double partialAuc(double maxFpr) const;

  [[nodiscard]] Rates atCutoff(double cutoff) const;
  /// Pencina eq. 21 and 22; Parodi eq. 4.
  [[nodiscard]] Rates atFalsePositiveRate(Share rate) const;
  [[nodiscard]] Rates atSpecificity(double specificity) const;
  [[nodiscard]] Rates atSensitivity(double sensitivity) const;
  /// Where sensitivity equals specificity: on a symmetric curve, the best cut-off. Parodi eq. 6.
  [[nodiscard]] Rates balanced() const;

  [[nodiscard]] double cutoffFor(Share falsePositiveRate) const;
  [[nodiscard]] double controlDensity(double marker) const;
  [[nodiscard]] double caseDensity(double marker) const;

  /// Sensitivity against the false-positive rate, from 0 to `maxFpr`.
  [[nodiscard]] Curve roc(double maxFpr = 1) const;
  /// Positive predictive value against sensitivity.
  [[nodiscard]] Curve precisionRecall(double prevalence) const;
};

/// McClish's (1989) scale for a partial area over a range of this width: 0.5 by chance and 1 at best.
double standardisedPartialAuc(double partialAuc, double width);

}  // namespace aucalc
