#include "aucalc/views/scores.hpp"

#include "aucalc/checks.hpp"
#include "aucalc/data/partial_bootstrap.hpp"

namespace aucalc {
namespace {

GivenRows plain(Outcomes outcomes) {
  return {.outcomes = std::move(outcomes), .counts = {}, .weights = {}, .clusters = {}};
}

}  // namespace

Estimate aucOfScores(Outcomes outcomes, const std::vector<double>& scores) {
  return delong(rankMarker(plain(std::move(outcomes)), scores));
}

ScreenedAuc screenedAuc(const MarkerRows& marker) {
  const Roc roc = rankMarker(marker.rows, marker.scores);
  const Estimate auc = delong(roc);
  return {auc, logitInterval(auc, roc.size())};
}

Estimate partialAucOfScores(Outcomes outcomes, const std::vector<double>& scores, const PartialQuery& query) {
  checkResampling(query.replicates, query.seed);
  const PartialRange range = PartialRange::of(query.maxFpr, query.minSensitivity);
  const Roc roc = rankMarker(plain(std::move(outcomes)), scores);
  const std::vector<double> draws =
      partialDraws({&roc}, range, {query.seed, 0, static_cast<std::uint32_t>(query.replicates)});
  return Draws(draws, 1, query.replicates)
      .percentileInterval(partialAuc(roc.stairs(), range), 0, roc.size().bootstrapTail);
}

AucDifference aucDifferenceOfScores(Outcomes outcomes, const std::vector<double>& scores,
                                    const std::vector<double>& others) {
  const auto [difference, p] = delongTest(rankPair(plain(std::move(outcomes)), scores, false, others, false));
  return {difference, p};
}

LogisticRegression logisticOfScores(const Outcomes& outcomes, std::vector<std::vector<double>> predictors) {
  std::vector<CodedTerm> terms;
  Counts all;
  for (std::vector<double>& values : predictors) {
    all.push_back(terms.size());
    terms.push_back({.label = {}, .name = "predictor " + std::to_string(all.size()), .values = std::move(values)});
  }
  const RowList rows{.listed = {}, .cases = countCases(outcomes), .size = static_cast<std::uint32_t>(outcomes.size())};
  const Sample sample = Sample::of({}, {}, {rows.size});
  try {
    const FittedModel fit = fitModels({outcomes, sample, Size::of(sample, rows), terms}, {all}).front();
    return {.intercept = fit.intercept, .terms = fit.terms, .deviance = fit.deviance};
  } catch (InputError& error) {
    error.parameter = "predictors";
    throw;
  }
}

}  // namespace aucalc
