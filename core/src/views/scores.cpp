#include "aucalc/views/scores.hpp"

#include "aucalc/checks.hpp"
#include "aucalc/data/partial_bootstrap.hpp"
#include "aucalc/data/time/concordance.hpp"

namespace aucalc {
namespace {

GivenRows plain(Outcomes outcomes, std::vector<double> durations = {}) {
  return {
      .outcomes = std::move(outcomes), .counts = {}, .weights = {}, .clusters = {}, .durations = std::move(durations)};
}

/// Fits all the predictors, and adds their effects to `terms`.
template <class Term>
FittedModel fitAll(const Family& family, const Sample& sample, const Outcomes& outcomes,
                   std::vector<std::vector<double>> predictors, std::vector<Term>& terms) {
  std::vector<CodedTerm> coded;
  Counts all;
  for (std::vector<double>& values : predictors) {
    all.push_back(coded.size());
    coded.push_back({.label = {}, .name = "predictor " + std::to_string(all.size()), .values = std::move(values)});
  }
  try {
    FittedModel fit = fitModel({family, sample, outcomes, coded}, all);
    for (const auto& [coefficient, ratio, ratioPerSd, p, nearCopy] : fit.terms)
      terms.push_back({coefficient, ratio, ratioPerSd, p, nearCopy});
    return fit;
  } catch (InputError& error) {
    error.parameter = "predictors";
    throw;
  }
}

}  // namespace

Estimate aucOfScores(Outcomes outcomes, const std::vector<double>& scores) {
  return delong(rankMarker(plain(std::move(outcomes)), scores));
}

ScreenedAuc screenedAuc(const MarkerRows& marker, std::optional<double> horizon) {
  const Roc roc = SortedMarker(marker).at(horizon, false).front();
  const Estimate auc = delong(roc);
  return {auc, logitInterval(auc, roc.size()), roc.size().cases.people, roc.size().controls.people};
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
  const RowList rows{.listed = {}, .cases = countCases(outcomes), .size = static_cast<std::uint32_t>(outcomes.size())};
  const Sample sample = Sample::of({}, {}, {rows.size});
  std::vector<LogisticTerm> terms;
  const FittedModel fit =
      fitAll(*logisticFamily(outcomes, sample, Size::of(sample, rows)), sample, outcomes, std::move(predictors), terms);
  return {.intercept = fit.intercept, .terms = terms, .deviance = fit.deviance};
}

Estimate aucAtHorizon(Outcomes outcomes, std::vector<double> durations, const std::vector<double>& scores,
                      double horizon) {
  const SortedScores sorted(plain(std::move(outcomes), std::move(durations)), {{scores, false}}, ungrouped);
  return delong(sorted.at(horizon, false).front());
}

std::optional<Estimate> concordanceOfScores(Outcomes outcomes, std::vector<double> durations,
                                            const std::vector<double>& scores) {
  const SortedScores sorted(plain(std::move(outcomes), std::move(durations)), {{scores, false}}, ungrouped);
  return concordanceInterval(sorted.followUp(), sorted.score(0), {.listed = {}, .size = sorted.followUp().size()}, z95);
}

HazardsRegression hazardsOfScores(Outcomes outcomes, std::vector<double> durations,
                                  std::vector<std::vector<double>> predictors) {
  Counts order;
  const auto followUp = FollowUp::of(plain(std::move(outcomes), std::move(durations)), order);
  for (std::vector<double>& values : predictors) values = reordered(values, order);
  const auto family = hazardsFamily(*followUp);
  std::vector<HazardTerm> terms;
  const double deviance = fitAll(*family, followUp->sample, {}, std::move(predictors), terms).deviance;
  return {.regression = family->kind(), .terms = terms, .deviance = deviance};
}

}  // namespace aucalc
