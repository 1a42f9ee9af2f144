// The code for data, under the sanitizers. Expected values come from the standard library, from counting, or from R.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "aucalc/data/cutoff_rules.hpp"
#include "aucalc/data/sort.hpp"
#include "aucalc/data/tails.hpp"
#include "aucalc/views/compare.hpp"
#include "aucalc/views/marker.hpp"

namespace aucalc {
namespace {

TEST(Sort, AgreesWithStableSortOnAwkwardKeys) {
  using Spread = std::uint64_t (*)(std::uint64_t);
  const std::array<Spread, 7> shapes{
      [](std::uint64_t bits) { return bits; },
      [](std::uint64_t) { return UINT64_MAX; },
      [](std::uint64_t bits) { return bits % 3; },
      [](std::uint64_t bits) { return bits >> (bits % 64); },
      [](std::uint64_t bits) { return std::uint64_t{1} << (bits % 64); },
      [](std::uint64_t bits) { return bits % 500 == 0 ? bits : bits % 1000; },
      [](std::uint64_t bits) { return (bits & (UINT64_MAX << 62U)) | (bits % 40); },
  };
  Random random(1);
  for (const Spread shape : shapes) {
    for (const std::uint32_t size : {0, 1, 24, 25, 26, 1000, 70000}) {
      std::vector<KeyedRow> rows(size), rowRoom(size);
      std::vector<std::uint64_t> keys(size), keyRoom(size);
      for (std::uint32_t row = 0; row < size; ++row) rows[row] = {keys[row] = shape(random()), row};
      std::vector<KeyedRow> expected = rows;
      std::ranges::stable_sort(expected, {}, &KeyedRow::key);
      sortByKey(rows, rowRoom);
      sortByKey(keys, keyRoom);
      EXPECT_TRUE(std::ranges::equal(rows, expected, {}, &KeyedRow::row, &KeyedRow::row)) << size;
      EXPECT_TRUE(std::ranges::equal(keys, expected, {}, {}, &KeyedRow::key)) << size;
    }
  }
}

TEST(Ranking, AgreesWithCountingPairsOnSmallTiedSamplesOfAnyDesign) {
  const std::array values{-HUGE_VAL, -1.0, -0.0, 0.0, 5e-324, 1.0, 1 + 0x1p-52, HUGE_VAL};
  Random random(2);
  for (std::size_t run = 0; run < 200; ++run) {
    Outcomes outcomes{0, 1};
    while (outcomes.size() < 2 + run % 40) outcomes.push_back(random() % 2);
    std::vector<double> scores(outcomes.size());
    for (double& score : scores) score = values[random() % values.size()];
    GivenRows rows{outcomes, {}, {}, {}, {}};
    for (std::size_t row = 0; row < scores.size(); ++row) {
      if (run % 2 == 1) rows.counts.push_back(1 + random() % (run % 5 == 0 ? 1000 : 3));
      if (run % 3 == 1) rows.weights.push_back(0.1 * static_cast<double>(1 + random() % 4));
      if (run % 7 == 1) rows.clusters.push_back(static_cast<double>(row % 12));
    }
    const auto mass = [&](std::size_t row) { return OrOnes(rows.counts)[row] * OrOnes(rows.weights)[row]; };
    double wins = 0, pairs = 0;
    for (std::size_t i = 0; i < scores.size(); ++i) {
      for (std::size_t j = 0; j < scores.size(); ++j) {
        if (outcomes[i] <= outcomes[j]) continue;
        pairs += mass(i) * mass(j);
        if (scores[i] >= scores[j]) wins += mass(i) * mass(j) * (scores[i] > scores[j] ? 1 : 0.5);
      }
    }
    const double rounding = rows.weights.empty() ? 1e-15 : 1e-14;
    const PreparedMarker marker({rows, scores, false});
    const MarkerQuery query{std::nullopt, 1, std::nullopt, std::nullopt, 0.2, 1, 20, 1};
    const MarkerAnalysis found = markerAnalysis(marker, query, markerDraws(marker, query, {1, 0, 20}));
    EXPECT_NEAR(found.areas.figures.auc.estimate, wins / pairs, rounding / 4);
    EXPECT_EQ(found.areas.figures.partialAuc.estimate, found.areas.figures.auc.estimate);

    const PreparedComparison reversed({rows, {"up", "down"}, scores, false, scores, true, true});
    EXPECT_NEAR(reversed.at(std::nullopt).summary().test.difference.estimate, 2 * wins / pairs - 1, rounding);
    const std::vector<double> draws =
        compareDraws(reversed, {std::nullopt, std::nullopt, 0, std::nullopt, 20, 1}, {1, 0, 1});
    EXPECT_NEAR(draws.at(0) + draws.at(1), 1, rounding);
  }
}

TEST(Resampler, DrawsEachRowAsOftenAsItCountsOnAverage) {
  // By person, by binomials, and by cluster. A binomial's variance is below its mean.
  for (const GivenRows& rows :
       {GivenRows{{1, 1, 0, 0}, {1, 3, 2, 5}, {}, {}, {}}, GivenRows{{1, 1, 0, 0}, {100, 300, 2, 500}, {}, {}, {}},
        GivenRows{{1, 0, 1, 0}, {1, 3, 2, 5}, {}, {7, 7, 9, 9}, {}}}) {
    const Roc roc = rankMarker(rows, std::array{4.0, 3.0, 2.0, 1.0});
    const Counts& counts = roc.sample().counts;
    const std::vector<double> draws = bootstrap(
        roc.sample(), Strata::kept, {1, 0, 4000},
        [](const Counts& times, std::vector<double>& all) { all.insert(all.end(), times.begin(), times.end()); });
    for (std::size_t row = 0; row < counts.size(); ++row) {
      const double variance = rows.clusters.empty() ? counts[row] : counts[row] * counts[row];
      EXPECT_NEAR(Draws(draws, 4, 4000).mean(row).value_or(0), counts[row], 4 * std::sqrt(variance / 4000));
    }
  }
}

TEST(CutoffRules, PickTheStepsFoundByHand) {
  const Staircase stairs = WholeSteps{{0, 4, 6, 8, 8, 10}, {0, 1, 1, 3, 6, 10}};
  EXPECT_EQ(cutoff_rules::youdenOptima(stairs), (Counts{3, 2}));
  EXPECT_EQ(cutoff_rules::equal(stairs), 3U);
  EXPECT_EQ(cutoff_rules::withSpecificity(stairs, 0.4), 3U);
  EXPECT_EQ(cutoff_rules::withSpecificity(stairs, 1), 0U);
  EXPECT_EQ(cutoff_rules::withSensitivity(stairs, 0.4), 2U);
  EXPECT_EQ(cutoff_rules::leastCost(stairs, 0.5, 0.5), 3U);
  EXPECT_EQ(cutoff_rules::leastCost(stairs, 0.5, 0.9), 0U);
}

TEST(ShapeFit, RecoversTheCurveBehindThousandsOfCategories) {
  GivenRows rows;
  std::vector<double> scores;
  for (int step = -3000; step <= 3000; ++step) {
    for (const std::uint8_t outcome : {0, 1}) {
      const auto reached = [&](int at) {
        return std::lround(1e6 * normalCdf(outcome == 1 ? 1.3 + 0.7 * at / 300 : at / 300.0));
      };
      if (reached(step) == reached(step - 1)) continue;
      rows.outcomes.push_back(outcome);
      rows.counts.push_back(reached(step) - reached(step - 1));
      scores.push_back(-step);
    }
  }
  const ShapeFit fit = fitShape(rankMarker(rows, scores)).value_or(ShapeFit{});
  EXPECT_NEAR(fit.a, 1.3, 1e-4);
  EXPECT_NEAR(fit.b, 0.7, 1e-4);
  EXPECT_TRUE(fit.asymmetric);
}

TEST(Tails, AgreeWithR) {
  using Row = std::array<double, 3>;
  // pchisq(x, df, lower.tail = FALSE)
  for (const auto& [x, df, tail] :
       {Row{0.5, 1, 0.4795001221869535}, Row{200, 1, 2.088487583762545e-45}, Row{7, 2, 0.0301973834223185},
        Row{11, 5, 0.05137998348306953}, Row{300, 12, 4.695957895956135e-57}}) {
    EXPECT_NEAR(chiSquareTail(x, static_cast<int>(df)) / tail, 1, 1e-9) << x;
  }
  // 2 * pt(-t, df)
  for (const auto& [t, df, tails] :
       {Row{0.1, 3, 0.9266523488008058}, Row{3.2, 3.3, 0.0431723892331858}, Row{40, 4.5, 6.449565212921004e-07},
        Row{2, 17.25, 0.06149922265733992}, Row{12, 200, 2.422136005246591e-25}, Row{1.96, 5e6, 0.04999584575418965},
        Row{25, 1e5, 1.621776555207161e-137}}) {
    EXPECT_NEAR(studentTails(t, df) / tails, 1, 1e-9) << t;
  }
}

}  // namespace
}  // namespace aucalc
