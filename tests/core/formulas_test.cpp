#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "aucalc/accuracy_bias.hpp"
#include "aucalc/checks.hpp"
#include "aucalc/constant_dor.hpp"
#include "aucalc/numerics.hpp"
#include "aucalc/risk_model.hpp"
#include "aucalc/views/accuracy.hpp"
#include "aucalc/views/counts.hpp"
#include "aucalc/views/increment.hpp"
#include "aucalc/views/predictors.hpp"
#include "aucalc/views/sensitivity.hpp"
#include "aucalc/views/utility.hpp"

namespace aucalc {
namespace {

constexpr auto absent = std::nullopt;

testing::AssertionResult same(double actual, double expected) {
  if (std::abs(actual - expected) <= 1e-9 * std::abs(expected)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << printed(actual, 17) << " is not " << printed(expected, 17);
}

double area(const Curve& curve) {
  double sum = 0;
  for (std::size_t i = 1; i < curve.x.size(); ++i) sum += (curve.x[i] - curve.x[i - 1]) * (curve.y[i] + curve.y[i - 1]);
  return sum / 2;
}

TEST(Normal, KeepsBothTails) {
  // mpmath: ncdf(-10), and sqrt(2) * erfinv(0.95).
  EXPECT_TRUE(same(normalShare(10).complement, 7.619853024160526e-24));
  EXPECT_TRUE(same(normalQuantile(0.975), 1.959963984540054));
  for (const double z : {-30.0, -0.1, 2.0, 30.0}) EXPECT_TRUE(same(normalQuantile(normalShare(z)), z));
}

TEST(ConstantDor, AreasAreIntegralsOfParodisEquation4) {
  for (const double dor : {0.05, 1.0, 1 + 1e-9, 7.0, 8.0, 300.0}) {
    const auto sensitivity = [&](double x) { return dor * x / (dor * x + 1 - x); };
    for (const double end : {1e-6, 0.3, 1.0}) {
      EXPECT_TRUE(same(constant_dor::partialAuc(std::log(dor), end), integrate(sensitivity, 0, end))) << dor;
    }
  }
}

TEST(ConstantDor, BiasNearChanceIsTheFirstTaylorTerm) {
  // AUC = 1/2 + L/6 and accuracy = 1/2 + L/8, to first order in L = ln DOR.
  EXPECT_TRUE(same(accuracyBias({Shape::constantDor, 1e-10}), 1e-10 / 24));
}

TEST(RocModel, RoundTrips) {
  for (const Shape shape : {Shape::binormal, Shape::constantDor}) {
    for (const double auc : {0.2, 0.5, 0.74, 0.76, 1 - 1e-12}) {
      const RocModel curve = RocModel::withAuc(shape, auc, 3);
      EXPECT_TRUE(same(curve.auc().complement, 1 - auc));
      EXPECT_TRUE(same(RocModel::through(shape, curve.atSpecificity(1 - 1e-9), 3).auc().complement, 1 - auc));
    }
  }
}

TEST(RiskModel, SlopeRoundTrips) {
  for (const double ratio : {0.01, 1.0, 100.0}) {
    for (const double slope : {1e-7, 0.3, 0.999}) {
      EXPECT_TRUE(same(RiskModel::withSlope(slope, 1e-5, ratio).slope(), slope)) << ratio;
    }
  }
}

TEST(RiskModel, SlopeOfARareDiseaseIsALognormalMean) {
  // Risk tends to p * LR, whose mean is p exp(M^2) in cases and p in controls.
  EXPECT_TRUE(same(RiskModel({Shape::binormal, 6}, 1e-80).slope(), 1e-80 * std::expm1(36)));
}

TEST(OperatingPoint, MatchesCountingPeople) {
  const Rates rates = Cells{.tp = 80, .fn = 20, .fp = 90, .tn = 810}.rates();
  const OperatingPoint point = operatingPoint(rates, 0.1);
  EXPECT_TRUE(same(point.ppv.value_or(0), 80.0 / 170));
  EXPECT_TRUE(same(point.npv.value_or(0), 810.0 / 830));
  EXPECT_TRUE(same(point.dor.value_or(0), 36));
  // At a threshold of 0.2, four false positives cancel one true positive.
  const Benefit worth = benefit(rates, 0.1, 0.2);
  EXPECT_TRUE(same(worth.netBenefit, (80 - 90.0 / 4) / 1000));
  EXPECT_TRUE(same(worth.interventionsAvoided, (810 - 20.0 * 4) / 1000));
  EXPECT_FALSE(operatingPoint(nobodyPositive, 0.1).ppv);
}

TEST(Wilson, LimitsSolveTheScoreEquation) {
  const Estimate share = wilson(3, 26);
  const auto score = [](double p) { return (3 - 29 * p) / std::sqrt(29 * p * (1 - p)); };
  EXPECT_TRUE(same(score(share.low.value_or(0)), z95));
  EXPECT_TRUE(same(score(share.high.value_or(0)), -z95));
  EXPECT_EQ(wilson(0, 9).low, 0);
  EXPECT_EQ(wilson(9, 0).high, 1);
}

TEST(Views, SensitivityDrawsTheCurveAndDensitiesThatItWasGiven) {
  const SensitivityQuery query{.auc = 0.8, .specificity = 0.5};
  // Pencina eq. 21 at Sp = 1/2.
  EXPECT_TRUE(same(sensitivityView(query).point.sensitivity, normalCdf(std::numbers::sqrt2 * normalQuantile(0.8))));
  const SensitivityCurves curves = sensitivityCurves(query);
  EXPECT_NEAR(area(curves.roc), 0.8, 1e-3);
  EXPECT_NEAR(area(curves.otherRoc), 0.8, 1e-3);
  EXPECT_NEAR(area(curves.cases), 1, 1e-3);
}

TEST(Views, AccuracyMatchesParodisEquations6And8) {
  const AccuracyQuery query{.dor = 9};
  const AccuracyResult result = accuracyView(query);
  EXPECT_TRUE(same(result.accuracy.estimate, 0.75));
  EXPECT_TRUE(same(result.auc.estimate, 9.0 / 8 - 9 * std::log(9) / 64));
  EXPECT_NEAR(area(accuracyCurves(query).partialRoc), result.partialAuc.estimate, 1e-4);
}

TEST(Views, UtilityOfAPerfectModelIsThePrevalence) {
  const UtilityQuery query{.auc = 1, .prevalence = 0.2, .threshold = 0.3};
  const UtilityResult result = utilityView(query);
  EXPECT_TRUE(same(result.benefit.netBenefit, 0.2));
  EXPECT_TRUE(same(result.netGain, 200));
  // It gains (1 - p) / p * odds(t) over treating all.
  EXPECT_TRUE(same(odds(result.usefulRange.value_or(ThresholdRange{}).low), 0.01 / 4));
  for (const double net : utilityCurves(query).netBenefit.y) EXPECT_TRUE(same(net, 0.2));
}

TEST(Views, UtilityDipsInsideTheIntervalOfTheAuc) {
  // Pencina's figure 5: relative utility falls to about -0.045 near an AUC of 0.75, and is 0 at 0.5 and 1 at 1.
  const UtilityQuery query{
      .auc = 0.9, .aucLow = 0.4, .aucHigh = 1, .prevalence = 0.1, .threshold = 0.3, .varianceRatio = 0.5};
  const Estimate range = utilityView(query).overInterval.value_or(UtilityOverInterval{}).relativeUtility;
  EXPECT_NEAR(range.low.value_or(0), -0.045, 0.003);
  EXPECT_TRUE(same(range.high.value_or(0), 1));
  EXPECT_EQ(utilityCurves(query).band.size(), 2);
}

TEST(Views, IncrementAddsEffectsInSquares) {
  // Distances 0.8 and 0.6 make 1 (Pencina eq. 18).
  const IncrementQuery query{.auc = normalCdf(0.8 / std::numbers::sqrt2), .effect = 0.6, .weakEffect = 0.2};
  const IncrementResult result = incrementView(query);
  EXPECT_TRUE(same(result.newAuc, (1 + std::erf(0.5)) / 2));
  EXPECT_EQ(result.weakMarkers, 9);
  EXPECT_NEAR(area(incrementCurves(query).newRoc), result.newAuc, 1e-3);
}

TEST(Views, PredictorsMatchCramersRule) {
  const PredictorsResult result = predictorsView({{1, 0.2}, {{{1, 0.5}, {0.5, 1}}}});
  EXPECT_TRUE(same(result.weights[0], 0.9 / 0.75));
  EXPECT_TRUE(same(result.weights[1], -0.3 / 0.75));
  EXPECT_TRUE(same(result.distance, std::sqrt(1.12)));
  EXPECT_THROW(predictorsView({{1, 0.2}, {{{1, 0.5}, {0.5}}}}), InputError);
}

TEST(Views, CountsAddHalfToTheFiniteLimitAlone) {
  const CountsResult result = countsView({4, 0, 1, 7, absent, 0.2});
  const Estimate dor = result.dor.value_or(Estimate{});
  EXPECT_EQ(dor.estimate, infinity);
  EXPECT_EQ(dor.high, infinity);
  // Woolf's lower limit, for the smoothed table.
  const double se = std::sqrt(1 / 4.5 + 1 / 0.5 + 1 / 1.5 + 1 / 7.5);
  EXPECT_TRUE(same(dor.low.value_or(0), 4.5 * 7.5 / (0.5 * 1.5) * std::exp(-z95 * se)));
  EXPECT_FALSE(result.binormalAuc);
  EXPECT_TRUE(result.halfAdded);
}

}  // namespace
}  // namespace aucalc
