#include "aucalc/views/patient.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/checks.hpp"

namespace aucalc {
namespace {

/// A result's likelihood ratio. A result that cannot occur has none.
using Ratio = std::optional<double>;

/// Odds this close are equal but for rounding: 0.3 and 0.7 make a useless test, and 0.8 reaches a threshold of 0.8.
constexpr double rounding = 1e-10;

struct Test {
  Ratio positive;
  Ratio negative;
  std::optional<Rates> rates;

  [[nodiscard]] double highest() const { return std::max(positive.value_or(1), negative.value_or(1)); }
  [[nodiscard]] double lowest() const { return std::min(positive.value_or(1), negative.value_or(1)); }
  [[nodiscard]] Bearing bearing() const {
    if (highest() == lowest()) return Bearing::useless;
    return positive > negative ? Bearing::usual : Bearing::reversed;
  }
};

Test withRates(Rates rates) {
  const OperatingPoint point = operatingPoint(rates, 0.5);
  Test test{.positive = point.positiveLikelihoodRatio, .negative = point.negativeLikelihoodRatio, .rates = rates};
  if (test.highest() - test.lowest() < rounding) {
    if (test.positive) test.positive = 1;
    if (test.negative) test.negative = 1;
  }
  return test;
}

/// The shares of cases and of controls with the result whose ratio is `high`: Sp = (LR+ - 1) / (LR+ - LR-) and
/// Se = LR+ (1 - Sp), divided through by LR+, which may be infinite.
Rates ratesOfRatios(double high, double low) {
  const double gain = 1 - 1 / high;
  return {Share::ofCounts(1 - low, low * gain), Share::ofCounts((1 - low) / high, gain)};
}

Test withRatios(double positive, double negative) {
  checkRange("positiveLikelihoodRatio", "The positive likelihood ratio", positive, 0, infinity);
  checkRange("negativeLikelihoodRatio", "The negative likelihood ratio", negative, 0, infinity);
  if (std::min(positive, negative) > 1) {
    throw InputError("negativeLikelihoodRatio",
                     "Both results cannot raise the probability of disease. With a positive likelihood ratio above 1, "
                     "the negative one must be at most 1, not " +
                         printed(negative, 15) + ".");
  }
  if (std::max(positive, negative) < 1) {
    throw InputError("positiveLikelihoodRatio",
                     "Both results cannot lower the probability of disease. With a negative likelihood ratio below 1, "
                     "the positive one must be at least 1, not " +
                         printed(positive, 15) + ".");
  }
  Test test{.positive = positive, .negative = negative, .rates = std::nullopt};
  if (positive == 1 || negative == 1) return test;
  const Rates rates = ratesOfRatios(test.highest(), test.lowest());
  test.rates = positive > 1 ? rates : Rates{rates.truePositive.opposite(), rates.falsePositive.opposite()};
  return test;
}

Test firstTest(const PatientQuery& query) {
  const Ratio positive = query.positiveLikelihoodRatio;
  const Ratio negative = query.negativeLikelihoodRatio;
  if (query.sensitivity) checkFraction("sensitivity", "Sensitivity", *query.sensitivity);
  if (query.specificity) checkFraction("specificity", "Specificity", *query.specificity);
  if (!positive && !negative) {
    if (query.sensitivity && query.specificity) return withRates(Rates::of(*query.sensitivity, *query.specificity));
    throw InputError(query.sensitivity ? "specificity" : "sensitivity",
                     "Give the sensitivity and the specificity, or the two likelihood ratios.");
  }
  if (query.sensitivity || query.specificity) {
    throw InputError(positive ? "positiveLikelihoodRatio" : "negativeLikelihoodRatio",
                     "Give either the sensitivity and specificity or the likelihood ratios, not both: each pair fixes "
                     "the other.");
  }
  if (positive && negative) return withRatios(*positive, *negative);
  throw InputError(positive ? "negativeLikelihoodRatio" : "positiveLikelihoodRatio",
                   "Give both likelihood ratios: that of a positive result, and that of a negative one.");
}

std::optional<Rates> secondRates(const PatientQuery& query) {
  const std::optional<double> sensitivity = query.secondSensitivity;
  const std::optional<double> specificity = query.secondSpecificity;
  if (sensitivity) checkFraction("secondSensitivity", "The second test’s sensitivity", *sensitivity);
  if (specificity) checkFraction("secondSpecificity", "The second test’s specificity", *specificity);
  if (sensitivity && specificity) return Rates::of(*sensitivity, *specificity);
  if (!sensitivity && !specificity) return std::nullopt;
  throw InputError(sensitivity ? "secondSpecificity" : "secondSensitivity",
                   "Give both the sensitivity and the specificity of the second test, or neither.");
}

struct Tests {
  Test first;
  std::optional<Rates> second;
};

Tests checkedTests(const PatientQuery& query) {
  checkOpenFraction("prevalence", "The probability before the test", query.prevalence);
  if (query.threshold) checkThreshold(*query.threshold);
  return {.first = firstTest(query), .second = secondRates(query)};
}

/// Independent results multiply their ratios. One that proves the disease never comes with one that excludes it.
Ratio both(Ratio first, Ratio second) {
  if (!first || !second || std::isnan(*first * *second)) return std::nullopt;
  return *first * *second;
}

/// Bayes' rule: the odds after are the odds before times the likelihood ratio.
double updated(double before, double ratio) { return ratio == 1 ? before : fromOdds(odds(before) * ratio); }

std::optional<double> after(double before, Ratio ratio) {
  if (!ratio) return std::nullopt;
  return updated(before, *ratio);
}

bool reaches(double before, double ratio, double threshold) {
  return odds(before) * ratio >= odds(threshold) * (1 - rounding);
}

/// For someone whose earlier results have the ratio `known`.
std::optional<TestingVerdict> verdictOn(const Test& test, Ratio known, const PatientQuery& query) {
  if (!known || !query.threshold) return std::nullopt;
  if (reaches(query.prevalence, both(known, test.lowest()).value_or(*known), *query.threshold)) {
    return TestingVerdict::staysAbove;
  }
  return reaches(query.prevalence, both(known, test.highest()).value_or(*known), *query.threshold)
             ? TestingVerdict::decides
             : TestingVerdict::staysBelow;
}

Cells divided(double cases, double controls, Rates rates) {
  const double found = std::round(cases * rates.sensitivity());
  const double alarms = std::round(controls * rates.falsePositive.value);
  return {.tp = found, .fn = cases - found, .fp = alarms, .tn = controls - alarms};
}

void addCounted(PatientResult& result, Rates rates, std::optional<double> threshold) {
  const OperatingPoint point = operatingPoint(rates, result.prevalence);
  result.sensitivity = point.sensitivity;
  result.specificity = point.specificity;
  result.falsePositiveRate = point.falsePositiveRate;
  result.falseNegativeRate = point.falseNegativeRate;
  result.youden = result.bearing == Bearing::useless ? 0 : point.youden;
  result.accuracy = point.accuracy;
  result.positiveFraction = point.positiveFraction;
  result.people = population(rates, result.prevalence);
  if (!threshold) return;
  const Benefit worth = benefit(rates, result.prevalence, *threshold);
  result.netBenefit = worth.netBenefit;
  result.relativeUtility = worth.relativeUtility;
  result.treatAllNetBenefit = worth.treatAllNetBenefit;
  result.interventionsAvoided = worth.interventionsAvoided;
}

void addSecond(PatientResult& result, const Test& first, Rates rates, const PatientQuery& query) {
  const Test test = withRates(rates);
  SecondTest second{};
  second.bearing = test.bearing();
  second.positiveLikelihoodRatio = test.positive;
  second.negativeLikelihoodRatio = test.negative;
  second.afterBothPositive = after(query.prevalence, both(first.positive, test.positive));
  second.afterPositiveThenNegative = after(query.prevalence, both(first.positive, test.negative));
  second.afterNegativeThenPositive = after(query.prevalence, both(first.negative, test.positive));
  second.afterBothNegative = after(query.prevalence, both(first.negative, test.negative));
  second.verdictAfterPositive = verdictOn(test, first.positive, query);
  second.verdictAfterNegative = verdictOn(test, first.negative, query);
  if (result.people) {
    second.positives = divided(result.people->tp, result.people->fp, rates);
    second.negatives = divided(result.people->fn, result.people->tn, rates);
  }
  result.second = second;
  result.notes.emplace_back(
      "The two tests are assumed to be independent, in people with the disease and in people without. Tests that "
      "share a cause of error, or one test done twice, tell less than this when they agree.");
  if (second.bearing == Bearing::reversed) {
    result.notes.emplace_back(
        "A positive result of the second test lowers the probability of disease. Check that its specificity is not a "
        "false-positive rate.");
  }
  if (!second.afterBothPositive || !second.afterPositiveThenNegative || !second.afterNegativeThenPositive ||
      !second.afterBothNegative) {
    result.notes.emplace_back("A pair of results that cannot occur has no probability.");
  }
}

void addNotes(PatientResult& result) {
  if (result.bearing == Bearing::reversed) {
    result.notes.emplace_back(
        "With these figures a positive result speaks against the disease, or a negative one for it. Check that "
        "positive and negative are not swapped, and that the specificity is not a false-positive rate.");
  }
  if (!result.dor) {
    result.notes.emplace_back(
        "Everyone has the same test result, so there is no odds ratio, and the other result has no predictive value "
        "or likelihood ratio.");
  }
  if (!result.people) {
    result.notes.emplace_back(
        "A likelihood ratio of exactly 1 fixes no sensitivity or specificity, so there are no counts of people, and "
        "no net benefit.");
  }
}

Curve afterAgainstBefore(Ratio ratio) {
  Curve curve;
  if (!ratio) return curve;
  // A result that proves or excludes the disease contradicts one of the two certainties.
  if (*ratio < infinity) curve.add(0, 0);
  for (const double logOdds : grid(-9, 9, 120)) curve.add(expit(logOdds), updated(expit(logOdds), *ratio));
  if (*ratio > 0) curve.add(1, 1);
  return curve;
}

}  // namespace

PatientResult patientView(const PatientQuery& query) {
  const auto [test, second] = checkedTests(query);
  const double before = query.prevalence;
  PatientResult result{};
  result.prevalence = before;
  result.bearing = test.bearing();
  result.afterPositive = result.ppv = after(before, test.positive);
  result.afterNegative = after(before, test.negative);
  result.positiveLikelihoodRatio = test.positive;
  result.negativeLikelihoodRatio = test.negative;
  if (test.negative) result.npv = 1 / (1 + odds(before) * *test.negative);
  if (test.positive && test.negative) result.dor = *test.positive / *test.negative;
  if (test.rates) addCounted(result, *test.rates, query.threshold);
  if (query.threshold) {
    result.verdict = verdictOn(test, 1.0, query);
    result.startsAbove = reaches(before, 1, *query.threshold);
    if (result.bearing != Bearing::useless) {
      result.testingRange = {.low = updated(*query.threshold, 1 / test.highest()),
                             .high = updated(*query.threshold, 1 / test.lowest())};
    }
  }
  addNotes(result);
  if (second) addSecond(result, test, *second, query);
  return result;
}

PatientCurves patientCurves(const PatientQuery& query) {
  const auto [first, rates] = checkedTests(query);
  const Test second = rates ? withRates(*rates) : Test{};
  return {.afterPositive = afterAgainstBefore(first.positive),
          .afterNegative = afterAgainstBefore(first.negative),
          .afterBothPositive = afterAgainstBefore(both(first.positive, second.positive)),
          .afterPositiveThenNegative = afterAgainstBefore(both(first.positive, second.negative)),
          .afterNegativeThenPositive = afterAgainstBefore(both(first.negative, second.positive)),
          .afterBothNegative = afterAgainstBefore(both(first.negative, second.negative))};
}

}  // namespace aucalc
