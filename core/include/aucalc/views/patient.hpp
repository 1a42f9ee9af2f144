#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "aucalc/curve.hpp"
#include "aucalc/operating_point.hpp"
#include "aucalc/query.hpp"

namespace aucalc {

/// Give `sensitivity` and `specificity`, or the two likelihood ratios.
struct PatientQuery {
  /// The probability of disease before the test.
  double prevalence = usualPrevalence;
  std::optional<double> sensitivity;
  std::optional<double> specificity;
  std::optional<double> positiveLikelihoodRatio;
  std::optional<double> negativeLikelihoodRatio;
  /// The probability at or above which one would act. With it, the result has a verdict and net benefit.
  std::optional<double> threshold;
  /// Of a second test, taken to be independent of the first in people with the disease, and in people without.
  std::optional<double> secondSensitivity;
  std::optional<double> secondSpecificity;
};

/// Whether a positive result raises the probability of disease, leaves it as it was, or lowers it.
enum class Bearing : std::uint8_t { usual, useless, reversed };
constexpr auto namesOf(Bearing) { return std::array{"usual", "useless", "reversed"}; }

/// The result decides, or every result leaves the probability at or above the threshold, or below it.
enum class TestingVerdict : std::uint8_t { decides, staysAbove, staysBelow };
constexpr auto namesOf(TestingVerdict) { return std::array{"decides", "stays-above", "stays-below"}; }

/// The probabilities before the test at which its result decides: from `low`, and under `high`.
struct TestingRange {
  double low;
  double high;
};

/// A pair of results that cannot occur has no probability.
struct SecondTest {
  Bearing bearing;
  std::optional<double> positiveLikelihoodRatio;
  std::optional<double> negativeLikelihoodRatio;
  std::optional<double> afterBothPositive;
  std::optional<double> afterPositiveThenNegative;
  std::optional<double> afterNegativeThenPositive;
  std::optional<double> afterBothNegative;
  /// With a threshold: whether the second test can change the decision, after each result of the first.
  std::optional<TestingVerdict> verdictAfterPositive;
  std::optional<TestingVerdict> verdictAfterNegative;
  /// How the second test divides those of `people` whom the first called positive, and negative.
  std::optional<Cells> positives;
  std::optional<Cells> negatives;
};

struct PatientResult {
  double prevalence;
  Bearing bearing;
  /// The probability of disease after each result, unless nobody has that result.
  std::optional<double> afterPositive;
  std::optional<double> afterNegative;
  std::optional<double> positiveLikelihoodRatio;
  std::optional<double> negativeLikelihoodRatio;
  std::optional<double> ppv;
  std::optional<double> npv;
  std::optional<double> dor;
  /// A given likelihood ratio of exactly 1 fixes no rates, nor what is counted from them.
  std::optional<double> sensitivity;
  std::optional<double> specificity;
  std::optional<double> falsePositiveRate;
  std::optional<double> falseNegativeRate;
  std::optional<double> youden;
  std::optional<double> accuracy;
  std::optional<double> positiveFraction;
  /// Whole people: 1,000, or the first power of ten that holds ten with the disease and ten without.
  std::optional<Cells> people;
  /// With a threshold only.
  std::optional<TestingVerdict> verdict;
  /// Whether the probability before the test is at or above the threshold.
  std::optional<bool> startsAbove;
  std::optional<TestingRange> testingRange;
  /// Of acting on every positive result, and on no other.
  std::optional<double> netBenefit;
  std::optional<double> relativeUtility;
  std::optional<double> treatAllNetBenefit;
  std::optional<double> interventionsAvoided;
  std::optional<SecondTest> second;
  std::vector<std::string> notes;
};

/// Bayes' rule for one test or two, and whether testing can change the decision (Pauker and Kassirer 1980).
PatientResult patientView(const PatientQuery& query);

/// The probability after each result, against that before the test. A result that cannot occur has an empty curve.
struct PatientCurves {
  Curve afterPositive;
  Curve afterNegative;
  /// Empty without a second test.
  Curve afterBothPositive;
  Curve afterPositiveThenNegative;
  Curve afterNegativeThenPositive;
  Curve afterBothNegative;
};

PatientCurves patientCurves(const PatientQuery& query);

}  // namespace aucalc
