// Confirms the closed forms by counting simulated people. Each tolerance is about four standard errors.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>
#include <vector>

#include "aucalc/risk_model.hpp"
#include "aucalc/views/increment.hpp"

namespace aucalc {
namespace {

constexpr int groupSize = 200000;
constexpr double shareTolerance = 0.0045;  // 4 sqrt(1/4 / groupSize)

using Sample = std::vector<double>;

/// The standard fixes the engine's output but not that of its distributions, so the transforms are written out.
class Draws {
 public:
  explicit Draws(std::uint64_t seed) : engine_(seed) {}

  Sample normal(double mean, double spread = 1) {
    Sample sample(groupSize);
    for (double& value : sample) {
      const double radius = std::sqrt(-2 * std::log(uniform()));  // Box and Muller
      value = mean + spread * radius * std::cos(2 * std::numbers::pi * uniform());
    }
    return sample;
  }

  Sample logistic(double centre) {
    Sample sample(groupSize);
    for (double& value : sample) value = centre - std::log(1 / uniform() - 1);
    return sample;
  }

 private:
  double uniform() { return (static_cast<double>(engine_() >> 12) + 0.5) * 0x1p-52; }
  std::mt19937_64 engine_;
};

template <class Function>
double mean(const Sample& sample, const Function& function) {
  double sum = 0;
  for (const double value : sample) sum += function(value);
  return sum / groupSize;
}

double shareFrom(const Sample& sample, double cutoff) {
  return mean(sample, [&](double value) { return value >= cutoff; });
}

/// The share of pairs that the case wins, against a control at or above `cutoff`.
double wins(const Sample& cases, const Sample& controls, double cutoff = -infinity) {
  double sum = 0;
  for (int i = 0; i < groupSize; ++i) sum += cases[i] > controls[i] && controls[i] >= cutoff;
  return sum / groupSize;
}

void expectCurve(const RocModel& curve, const Sample& cases, Sample controls) {
  EXPECT_NEAR(curve.auc().value, wins(cases, controls), shareTolerance);
  const Sample paired = controls;
  for (const double specificity : {0.5, 0.8}) {
    const auto quantile = controls.begin() + std::lround(specificity * groupSize);
    std::nth_element(controls.begin(), quantile, controls.end());
    // The cut-off is estimated too, which widens the error.
    EXPECT_NEAR(curve.atSpecificity(specificity).sensitivity(), shareFrom(cases, *quantile), 1.5 * shareTolerance);
    EXPECT_NEAR(curve.partialAuc(1 - specificity), wins(cases, paired, *quantile), shareTolerance);
  }
}

template <class Risk>
void expectRisks(const RiskModel& model, const Sample& cases, const Sample& controls, const Risk& risk) {
  EXPECT_NEAR(model.slope(), mean(cases, risk) - mean(controls, risk), shareTolerance / 2);
  for (const double threshold : {0.1, 0.3}) {
    const auto treated = [&](double marker) { return risk(marker) >= threshold; };
    EXPECT_NEAR(model.atThreshold(threshold).sensitivity(), mean(cases, treated), shareTolerance);
    EXPECT_NEAR(model.atThreshold(threshold).specificity(), 1 - mean(controls, treated), shareTolerance);
  }
}

TEST(Simulation, BinormalCurve) {
  Draws draws(1);
  for (const double spread : {0.7, 1.0, 2.0}) {
    const Sample cases = draws.normal(1.2, spread);
    expectCurve({Shape::binormal, 1.2, spread}, cases, draws.normal(0));
  }
}

TEST(Simulation, LogisticMarkersHaveOneOddsRatioAtEveryCutoff) {
  Draws draws(2);
  const Sample cases = draws.logistic(std::log(12));
  const Sample controls = draws.logistic(0);
  expectCurve({Shape::constantDor, std::log(12)}, cases, controls);
  for (const double cutoff : {0.0, 1.2, 2.5}) {
    const double dor = odds(shareFrom(cases, cutoff)) / odds(shareFrom(controls, cutoff));
    EXPECT_NEAR(std::log(dor), std::log(12), 0.04);
  }
}

TEST(Simulation, EqualVarianceRisksFollowBayesRule) {
  Draws draws(3);
  const Sample cases = draws.normal(1.3);
  const auto risk = [](double x) {
    const double ill = 0.15 * std::exp(-(x - 1.3) * (x - 1.3) / 2);
    return ill / (ill + 0.85 * std::exp(-x * x / 2));
  };
  expectRisks(RiskModel({Shape::binormal, 1.3}, 0.15), cases, draws.normal(0), risk);
}

TEST(Simulation, UnequalVarianceRisksMatchARegressionFit) {
  constexpr double prevalence = 0.2;
  Draws draws(4);
  for (const double spread : {0.6, 1.8}) {
    const Sample cases = draws.normal(1.4, spread);
    const Sample controls = draws.normal(0);
    double intercept = 0;
    double slope = 0;
    const auto risk = [&](double x) { return 1 / (1 + std::exp(-intercept - slope * x)); };
    // Newton's method on the sample, with each group weighted to its share of the population.
    for (int iteration = 0; iteration < 9; ++iteration) {
      double g0 = 0, g1 = 0, h0 = 0, h1 = 0, h2 = 0;
      for (const bool ill : {true, false}) {
        const double share = ill ? prevalence : 1 - prevalence;
        for (const double x : ill ? cases : controls) {
          const double fitted = risk(x);
          const double residual = share * (ill - fitted);
          const double weight = share * fitted * (1 - fitted);
          g0 += residual;
          g1 += residual * x;
          h0 += weight;
          h1 += weight * x;
          h2 += weight * x * x;
        }
      }
      intercept += (h2 * g0 - h1 * g1) / (h0 * h2 - h1 * h1);
      slope += (h0 * g1 - h1 * g0) / (h0 * h2 - h1 * h1);
    }
    expectRisks(RiskModel({Shape::binormal, 1.4, spread}, prevalence), cases, controls, risk);
  }
}

TEST(Simulation, AnIndependentMarkerGivesTheNewAucAndContinuousNri) {
  constexpr double effect = 0.7;
  Draws draws(5);
  // The old marker has effect 1. Each marker adds its log likelihood ratio to the log odds.
  struct Group {
    Sample score;
    double movedUp = 0;
  };
  const auto group = [&](double ill) {
    Group people{draws.normal(ill)};
    const Sample added = draws.normal(ill * effect);
    for (int i = 0; i < groupSize; ++i) {
      const double change = (added[i] * added[i] - (added[i] - effect) * (added[i] - effect)) / 2;
      people.score[i] += change;
      people.movedUp += change > 0 ? 1.0 / groupSize : 0;
    }
    return people;
  };
  const Group cases = group(1);
  const Group controls = group(0);
  const IncrementResult result = incrementView({.auc = (1 + std::erf(0.5)) / 2, .effect = effect});
  EXPECT_NEAR(result.newAuc, wins(cases.score, controls.score), shareTolerance);
  EXPECT_NEAR(result.continuousNri, 2 * (cases.movedUp - controls.movedUp), std::sqrt(8) * shareTolerance);
}

}  // namespace
}  // namespace aucalc
