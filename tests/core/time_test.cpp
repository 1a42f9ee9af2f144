// Follow-up, under the sanitizers. Expected values come from counting pairs, and from Kaplan and Meier's product.
#include <gtest/gtest.h>

#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/views/marker.hpp"
#include "aucalc/views/models.hpp"
#include "aucalc/views/scores.hpp"

namespace aucalc {
namespace {

struct Tied {
  GivenRows rows;
  std::vector<double> scores;
};

/// Whole times from 0 to 5, with an event at 0 and someone followed to the end.
Tied tiedRows(Random& random, std::size_t size, bool competing) {
  Tied tied{{{1, 0}, {}, {}, {}, {0, 5}}, {1, 1}};
  while (tied.scores.size() < size) {
    tied.rows.outcomes.push_back(random() % (competing ? 3 : 2));
    tied.rows.durations.push_back(static_cast<double>(random() % 6));
    tied.scores.push_back(static_cast<double>(random() % 4));
  }
  return tied;
}

TEST(FollowUp, TheShareOfCasesIsAalenAndJohansensRisk) {
  Random random(3);
  for (std::size_t run = 0; run < 100; ++run) {
    const auto [rows, scores] = tiedRows(random, 2 + run % 40, run % 2 == 1);
    const std::size_t horizon = run % 6;
    double free = 1, risk = 0;
    for (std::size_t step = 0; step <= horizon; ++step) {
      std::array<double, 3> ends{};
      double atRisk = 0;
      for (std::size_t row = 0; row < scores.size(); ++row) {
        atRisk += static_cast<double>(rows.durations[row] >= static_cast<double>(step));
        ends.at(rows.outcomes[row]) += static_cast<double>(rows.durations[row] == static_cast<double>(step));
      }
      risk += free * ends[1] / atRisk;
      free *= 1 - (ends[1] + ends[2]) / atRisk;
    }
    const PreparedMarker marker({rows, scores, false});
    const MarkerQuery query{static_cast<double>(horizon), 1, std::nullopt, std::nullopt, 0.2, 1, 20, 1};
    const MarkerAnalysis found = markerAnalysis(marker, query, markerDraws(marker, query, {1, 0, 20}));
    EXPECT_NEAR(found.followUp.value_or(FollowUpFacts{}).risk, risk, 1e-14);
  }
}

TEST(FollowUp, HarrellsCAgreesWithCountingPairs) {
  Random random(4);
  for (std::size_t run = 0; run < 100; ++run) {
    const auto [rows, scores] = tiedRows(random, 2 + run % 40, run % 2 == 1);
    double right = 0, pairs = 0;
    for (std::size_t i = 0; i < scores.size(); ++i) {
      for (std::size_t j = 0; rows.outcomes[i] == 1 && j < scores.size(); ++j) {
        const bool outlasts = rows.outcomes[j] == 2 || rows.durations[j] > rows.durations[i] ||
                              (rows.durations[j] == rows.durations[i] && rows.outcomes[j] == 0);
        pairs += static_cast<double>(outlasts);
        if (outlasts && scores[i] >= scores[j]) right += scores[i] > scores[j] ? 1 : 0.5;
      }
    }
    const Estimate found = concordanceOfScores(rows.outcomes, rows.durations, scores).value_or(Estimate{-1});
    EXPECT_NEAR(found.estimate, right / pairs, 1e-14);
  }
}

TEST(FollowUp, ASubgroupOfEveryoneHasEveryonesCorrectedFigures) {
  Random random(5);
  for (const bool competing : {false, true}) {
    const auto [rows, scores] = tiedRows(random, 150, competing);
    const PreparedCohort cohort({rows,
                                 {{"x", scores, {}, std::nullopt, std::nullopt}},
                                 {{0}},
                                 true,
                                 {"everyone"},
                                 std::vector<std::uint8_t>(150)});
    const ModelsQuery query{3, std::nullopt, std::nullopt, {0.9}, 0, std::nullopt, 20, 1};
    const ModelsAnalysis result = modelsAnalysis(cohort, query, modelsDraws(cohort, query, {1, 0, 20})).development;
    EXPECT_EQ(result.regression, competing ? RegressionKind::fineGray : RegressionKind::cox);
    const ModelPerformance all = result.models[0].figures.corrected.value_or(ModelFigures{}).performance;
    const ModelPerformance part =
        result.subgroups.at(0).sample.models[0].corrected.value_or(ModelFigures{}).performance;
    EXPECT_GT(all.brier.estimate, 0.1);
    EXPECT_NEAR(part.brier.estimate, all.brier.estimate, 1e-14);
    EXPECT_NEAR(part.concordance.value_or(Estimate{}).estimate, all.concordance.value_or(Estimate{1}).estimate, 1e-14);
  }
}

TEST(FollowUp, RefusesAMonotoneLikelihood) {
  EXPECT_THROW(hazardsOfScores({1, 1, 0, 1, 0}, {1, 2, 3, 4, 5}, {{5, 4, 3, 2, 1}}), InputError);
}

}  // namespace
}  // namespace aucalc
