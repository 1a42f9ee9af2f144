#pragma once

#include <optional>

#include "aucalc/data/roc.hpp"
#include "aucalc/roc_model.hpp"

namespace aucalc {

/// ROC(x) = Phi(a + b Phi^-1(x)), fitted by maximum likelihood on the ranks (Dorfman and Alf 1969; Metz, Herman and
/// Shen 1998).
struct ShapeFit {
  double a;
  double b;
  /// The likelihood-ratio test of b = 1, which is a symmetric curve.
  double p;
  /// The same test with its statistic scaled down, where the sample is so small that it would reject too often.
  std::optional<double> smallSampleP;
  /// Whether the test, so scaled, rejects at 5%.
  bool asymmetric;
  /// It does not, but with under 200 in a group it often misses a variance ratio of 1.5.
  bool tooSmall;
  /// From the observed information.
  double aVariance;
  double bVariance;
  double covariance;
  double auc;
  /// The variance in cases over that in controls, 1 / b^2.
  double varianceRatio;

  [[nodiscard]] RocModel curve() const { return {Shape::binormal, a / b, 1 / b}; }
};

/// Absent where the likelihood has no maximum, as when the groups barely overlap or the marker has two values, and
/// for weights or clusters, under which it is no likelihood.
std::optional<ShapeFit> fitShape(const Roc& roc);

/// The reason for that, as the end of a sentence.
const char* whyNoFit(const Sample& sample);

/// Metz and Kronman's (1980) test that two independent curves share both a and b.
struct MetzKronman {
  double chiSquare;
  double p;
};

MetzKronman metzKronman(const ShapeFit& first, const ShapeFit& second);

}  // namespace aucalc
