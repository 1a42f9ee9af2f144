// Risk models and study planning, under the sanitizers. Expected values are closed forms, named beside each.
#include "aucalc/views/models.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/data/simulation.hpp"
#include "aucalc/sample_size.hpp"
#include "aucalc/views/power.hpp"

namespace aucalc {
namespace {

Cohort oneModel(const Outcomes& outcomes, const std::vector<std::vector<double>>& columns) {
  Cohort cohort{outcomes, columns, {}, {{}}, true, {}, 0};
  for (std::uint32_t i = 0; i < columns.size(); ++i) {
    cohort.names.push_back("x" + std::to_string(i));
    cohort.models[0].push_back(i);
  }
  return cohort;
}

TEST(Models, ABinaryPredictorHasWoolfsLogOddsRatio) {
  const Term term = fitModels(oneModel({1, 1, 1, 1, 0, 0, 0, 0, 0, 0}, {{1, 1, 1, 0, 1, 1, 0, 0, 0, 0}}))[0].terms[0];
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
    EXPECT_THROW(fitModels(oneModel({1, 1, 1, 0, 0, 0}, {fair, bad})), InputError) << bad[0];
  }
}

TEST(Models, BootstrapsFittedModelsWithSubgroups) {
  const auto [outcomes, markers] = simulate({{0.7, 0.8}, {1, 1}, 0.2, 100, 200}, 1);
  Cohort cohort = oneModel(outcomes, markers);
  cohort.models = {{0}, {0, 1}};
  cohort.subgroupCount = 2;
  for (std::size_t row = 0; row < outcomes.size(); ++row) cohort.subgroups.push_back(row % 3);
  cohort = orderCohort(cohort);
  const auto fits = fitModels(cohort);
  const ModelsQuery query{0.1, std::nullopt, {0.9}, 0.01, std::nullopt, 20, 1};
  std::vector<double> draws = modelsDraws(cohort, fits, query, {1, 0, 20});
  const ModelsAssessment result = assessModels(cohort, fits, query, draws);
  EXPECT_EQ(result.samples[1].cases, 34);
  EXPECT_TRUE(result.samples[2].corrected);
  EXPECT_EQ(result.stepVerdicts[0].test.test, TestKind::likelihoodRatio);
  draws.pop_back();
  EXPECT_THROW(assessModels(cohort, fits, query, draws), InputError);
}

TEST(Models, TestsModelsThatAreNotNestedThoughTheyShareAColumnInDisguise) {
  auto [outcomes, markers] = simulate({{0.85, 0.5}, {1, 1}, 0, 100, 200}, 1);
  markers.push_back(markers[1]);
  Cohort cohort = oneModel(outcomes, markers);
  cohort.models = {{2}, {0, 1}};
  const auto fits = fitModels(orderCohort(cohort));
  EXPECT_TRUE(fits[1].addsToPrevious);
  EXPECT_FALSE(fits[1].previousAdds);
}

TEST(Models, ScoresRisksOfZeroAndOne) {
  Cohort cohort = oneModel({1, 1, 0, 0}, {{1, 0.5, 0.5, 0}});
  cohort.fitted = false;
  const ModelsQuery query{std::nullopt, std::nullopt, {0.9}, 0, std::nullopt, 20, 1};
  const ModelsAssessment result = assessModels(cohort, {}, query, modelsDraws(cohort, {}, query, {1, 0, 20}));
  // Of four pairs, three are in order and one ties. Two people are each wrong by a half.
  EXPECT_EQ(result.samples[0].apparent.models[0].auc.estimate, 0.875);
  EXPECT_EQ(result.samples[0].apparent.models[0].brier.estimate, 0.125);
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
