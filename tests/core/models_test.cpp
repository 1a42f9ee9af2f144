// Risk models and study planning, under the sanitizers. Expected values are closed forms, named beside each.
#include "aucalc/views/models.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/data/simulation.hpp"
#include "aucalc/sample_size.hpp"
#include "aucalc/views/power.hpp"
#include "aucalc/views/scores.hpp"

namespace aucalc {
namespace {

CohortRows cohortOf(const Outcomes& outcomes, const std::vector<std::vector<double>>& columns,
                    std::vector<Counts> models) {
  CohortRows given{GivenRows{outcomes, {}, {}, {}, {}}, {}, std::move(models), true, {}, {}};
  for (const std::vector<double>& values : columns)
    given.predictors.push_back({"x", values, {}, std::nullopt, std::nullopt});
  return given;
}

TEST(Models, ABinaryPredictorHasWoolfsLogOddsRatio) {
  const LogisticTerm term = logisticOfScores({1, 1, 1, 1, 0, 0, 0, 0, 0, 0}, {{1, 1, 1, 0, 1, 1, 0, 0, 0, 0}}).terms[0];
  EXPECT_NEAR(term.coefficient.estimate, std::log(6), 1e-10);
  EXPECT_NEAR(term.coefficient.se.value_or(0), std::sqrt(1.0 / 3 + 1 + 0.5 + 0.25), 1e-5);
}

TEST(Models, RefusesWhatHasNoFit) {
  const std::vector<double> fair{1, 4, 5, 2, 3, 6};
  for (const std::vector<double>& bad : std::vector<std::vector<double>>{{7, 7, 7, 7, 7, 7},
                                                                         {2, 8, 10, 4, 6, 12},
                                                                         {4, 5, 6, 1, 2, 3},
                                                                         {1, 0, 0, 0, 0, 0},
                                                                         {2, 5, 6, 1, 2, 5},
                                                                         {NAN, 1, 2, 3, 4, 5}}) {
    EXPECT_THROW(logisticOfScores({1, 1, 1, 0, 0, 0}, {fair, bad}), InputError) << bad[0];
  }
}

TEST(Models, ASubgroupOfEveryoneHasEveryonesCorrectedFigures) {
  const auto [outcomes, markers] = simulate({{0.7, 0.8}, {1, 1}, 0.2, 100, 200}, 1);
  for (const bool simple : {true, false}) {
    CohortRows given = cohortOf(outcomes, markers, {{0}, {0, 1}});
    given.subgroups = {"nobody", "everyone"};
    given.subgroupOf.assign(outcomes.size(), 1);
    for (std::size_t row = 0; !simple && row < outcomes.size(); ++row) {
      given.rows.counts.push_back(1 + row % 2);
      given.rows.weights.push_back(static_cast<double>(1 + row % 5));
      given.rows.clusters.push_back(static_cast<double>(row % 70));
    }
    const PreparedCohort cohort(given);
    const ModelsQuery query{std::nullopt, 0.1, std::nullopt, {0.9}, 0.01, std::nullopt, 20, 1};
    std::vector<double> draws = modelsDraws(cohort, query, {1, 0, 20});
    const ModelsAnalysis result = modelsAnalysis(cohort, query, draws).development;
    ASSERT_EQ(result.subgroups.size(), 1U);
    const ModelPerformance all = result.models[1].figures.corrected.value_or(ModelFigures{}).performance;
    const ModelPerformance part = result.subgroups[0].sample.models[1].corrected.value_or(ModelFigures{}).performance;
    EXPECT_GT(all.auc.estimate, 0.7);
    EXPECT_LT(all.auc.estimate, result.models[1].figures.apparent.performance.auc.estimate + 0.01);
    EXPECT_EQ(part.auc.estimate, all.auc.estimate);
    EXPECT_NEAR(part.brier.high.value_or(0), all.brier.high.value_or(1), 1e-14);
    EXPECT_EQ(result.steps[0].verdicts.test.test, simple ? TestKind::likelihoodRatio : TestKind::wald);
    draws.pop_back();
    EXPECT_THROW(modelsAnalysis(cohort, query, draws), InputError);
  }
}

TEST(Models, TestsModelsThatAreNotNestedThoughTheyShareAColumnInDisguise) {
  auto [outcomes, markers] = simulate({{0.85, 0.5}, {1, 1}, 0, 100, 200}, 1);
  markers.push_back(markers[1]);
  for (const std::size_t weights : {std::size_t{0}, outcomes.size()}) {
    CohortRows given = cohortOf(outcomes, markers, {{2}, {0, 1}});
    given.rows.weights.assign(weights, 3);
    const FittedModel fit = PreparedCohort(given).at(std::nullopt).models()[1].fit.value_or(FittedModel{});
    EXPECT_TRUE(fit.addsToPrevious);
    EXPECT_FALSE(fit.previousAdds);
  }
}

TEST(Models, ScoresRisksOfZeroAndOne) {
  CohortRows given = cohortOf({1, 1, 0, 0}, {{1, 0.5, 0.5, 0}}, {{0}});
  given.fitted = false;
  const PreparedCohort cohort(given);
  const ModelsQuery query{std::nullopt, std::nullopt, std::nullopt, {0.9}, 0, std::nullopt, 20, 1};
  const ModelPerformance found = modelsAnalysis(cohort, query, modelsDraws(cohort, query, {1, 0, 20}))
                                     .development.models[0]
                                     .figures.apparent.performance;
  // Of four pairs, three are in order and one ties. Two people are each wrong by a half.
  EXPECT_EQ(found.auc.estimate, 0.875);
  EXPECT_EQ(found.brier.estimate, 0.125);
}

/// The exact fit is checked against R's glm in tests/library.
TEST(Calibration, TheRoughFitIsTheExactOneWithinAHundredthOfItsError) {
  const auto [outcomes, markers] = simulate({{0.8}, {1}, 0, 1500, 3500}, 1);
  for (const double stretch : {0.01, 0.5, 1.2, 6.0}) {
    CohortRows given = cohortOf(outcomes, markers, {{0}});
    given.fitted = false;
    for (double& value : given.predictors[0].values) value = expit(stretch * value - 1);
    given.predictors[0].values[0] = 1;
    given.predictors[0].values[1] = 0;
    const PreparedCohort cohort(given);
    const Study study(cohort.at(std::nullopt), {std::nullopt, std::nullopt, std::nullopt, {}, 0, std::nullopt, 0, 1});
    const Calibration exact = calibrationOf(study.predictions()[0], study.scoring(0), 0.3, Precision::exact);
    // A slope of 100 is too steep for the rough fit, which then leaves it to the exact one.
    EXPECT_EQ(roughCalibration(study.predictions()[0], study.scoring(0)).has_value(), stretch > 0.1);
    const Calibration rough = calibrationOf(study.predictions()[0], study.scoring(0), 0.3, Precision::rough);
    // In 5,000 people, the intercept's standard error is over 0.03, and the slope's 3% of it.
    EXPECT_NEAR(rough.intercept.value_or(9), exact.intercept.value_or(0), 3e-4) << stretch;
    EXPECT_NEAR(rough.slope.value_or(0) / exact.slope.value_or(1), 1, 3e-4) << stretch;
  }
}

TEST(Power, AUselessMarkerHasMannAndWhitneysVariance) {
  const RocModel useless = RocModel::withAuc(Shape::binormal, 0.5, 1);
  EXPECT_NEAR(aucCovariance(useless, useless, 1, 4), (1 + 0.25) / 12, 1e-12);
}

TEST(Power, AHugeGapIsAlwaysFound) {
  const PowerQuery query{.auc = 0.99,
                         .otherAuc = 0.5,
                         .cases = 60,
                         .controls = 60,
                         .otherVarianceRatio = 2,
                         .runs = 10,
                         .replicates = 20,
                         .sizes = {0.01}};
  const PowerResult result = powerView(query, powerDraws(query, {1, 0, 10}));
  EXPECT_GT(result.formulas.formulaPower, 0.999);
  EXPECT_EQ(result.aucTest.value_or(Estimate{}).estimate, 1);
  EXPECT_EQ(result.bySize[0].cases, 2);
}

}  // namespace
}  // namespace aucalc
