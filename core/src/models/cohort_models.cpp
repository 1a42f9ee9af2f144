#include "aucalc/models/cohort_models.hpp"

#include <algorithm>

#include "aucalc/data/random.hpp"

namespace aucalc {
namespace {

std::uint64_t mixed(std::uint64_t hash, std::uint64_t rank) { return Random(hash ^ rank)(); }

std::vector<double> keysOf(const std::vector<std::uint64_t>& hashes) {
  std::vector<double> keys(hashes.size());
  std::ranges::transform(hashes, keys.begin(), [](std::uint64_t hash) { return static_cast<double>(hash >> 20U); });
  return keys;
}

/// Cases first, each group in an order that its ranks alone fix, so that a seed gives one result for any row order
/// and any units. Rows that are alike in every term tie.
Ranking byHashOfRanks(const CohortRows& given, const std::vector<CodedTerm>& terms) {
  const Outcomes& outcomes = given.rows.outcomes;
  std::vector<std::uint64_t> hashes(outcomes.size());
  for (const CodedTerm& term : terms) {
    const Ranking ranking = rank(outcomes, term.values, {.listsRows = true});
    const auto& [tp, fp] = ranking.places.whole();
    const std::uint32_t cases = ranking.rows.cases;
    for (std::size_t step = 1; step < tp.size(); ++step) {
      const auto mix = [&](std::uint32_t, std::uint32_t row) { hashes[row] = mixed(hashes[row], step); };
      ranking.rows.forEach({tp[step - 1], tp[step]}, mix);
      ranking.rows.forEach({cases + fp[step - 1], cases + fp[step]}, mix);
    }
  }
  Ranking ranking = rank(outcomes, keysOf(hashes), {.listsRows = true});
  // The subgroup only breaks ties, so asking for subgroups leaves the overall results as they were.
  breakTies(ranking, {given.subgroupOf.begin(), given.subgroupOf.end()});
  breakTies(ranking, given.rows.weights);
  return ranking;
}

/// The same order, for rows that tie in time.
Counts orderOfTies(const CohortRows& given, const std::vector<CodedTerm>& terms) {
  std::vector<std::uint64_t> hashes(given.rows.outcomes.size());
  for (const CodedTerm& term : terms) {
    const FollowedScore sorted(term.values, false);
    std::ranges::transform(hashes, sorted.ranks(), hashes.begin(), mixed);
  }
  const Counts order = sortedBy(std::vector<double>(given.subgroupOf.begin(), given.subgroupOf.end()), true,
                                sortedBy(given.rows.weights, true));
  return sortedBy(keysOf(hashes), true, order);
}

std::vector<Counts> codeTerms(CohortRows& given, std::vector<CodedTerm>& terms) {
  std::vector<Counts> ofPredictor;
  for (Predictor& predictor : given.predictors) {
    Counts& own = ofPredictor.emplace_back();
    for (CodedTerm& term : termsOf(
             {predictor.name, std::move(predictor.values), predictor.levels, predictor.transform, predictor.scale})) {
      own.push_back(terms.size());
      terms.push_back(std::move(term));
    }
  }
  std::vector<Counts> ofModel;
  for (const Counts& predictors : given.models) {
    Counts& own = ofModel.emplace_back();
    for (const std::uint32_t predictor : predictors)
      own.insert(own.end(), ofPredictor[predictor].begin(), ofPredictor[predictor].end());
  }
  return ofModel;
}

}  // namespace

CohortModels::CohortModels(CohortRows given) : subgroupNames(given.subgroups) {
  std::vector<CodedTerm> terms;
  const std::vector<Counts> lists = codeTerms(given, terms);
  const auto arrange = [&](const Counts& order) {
    for (CodedTerm& term : terms) term.values = reordered(term.values, order);
    subgroups = {.groups = reordered(given.subgroupOf, order),
                 .count = static_cast<std::uint32_t>(subgroupNames.size() + 1)};
    for (std::uint8_t& group : subgroups.groups) group = std::min<std::size_t>(group, subgroupNames.size());
  };
  if (given.rows.durations.empty()) {
    Ranking order = byHashOfRanks(given, terms);
    arrange(order.rows.listed);
    outcomes = reordered(given.rows.outcomes, order.rows.listed);
    sample = sampleInOrder(given.rows, {&order, 1});
    if (given.fitted) family = logisticFamily(outcomes, *sample, Size::of(*sample, order.rows));
  } else {
    Counts order = orderOfTies(given, terms);
    followUp = FollowUp::of(given.rows, order);
    arrange(order);
    if (given.fitted) family = hazardsFamily(*followUp);
  }
  given.rows = {};
  const Sample& rows = followUp ? followUp->sample : *sample;
  const std::vector<FittedModel> fits =
      family ? fitModels({*family, rows, outcomes, terms}, lists) : std::vector<FittedModel>{};
  for (std::size_t i = 0; i < lists.size(); ++i) {
    Model& model = models.emplace_back();
    for (const std::uint32_t predictor : given.models[i]) model.columns.push_back(given.predictors[predictor].name);
    for (const std::uint32_t term : lists[i]) {
      model.terms.push_back(terms[term].label);
      model.termNames.push_back(terms[term].name);
    }
    if (family) model.fit = fits[i];
    model.riskScale = given.predictors[given.models[i].front()].scale;
    model.learner = family ? regression({*family, rows, outcomes, terms}, lists[i], fits[i])
                           : givenRisks(terms[lists[i].front()].values);
  }
  terms.clear();
  for (Model& model : models) {
    if (followUp) model.sorted = sortedInTime(model.learner->scores(std::nullopt));
  }
}

std::optional<HorizonRange> CohortModels::horizons() const {
  return followUp ? std::optional(horizonRange(*followUp, ungrouped)) : std::nullopt;
}

std::shared_ptr<const FollowedScore> sortedInTime(const Scores& scores) {
  return std::make_shared<const FollowedScore>(std::vector<double>(scores.values.begin(), scores.values.end()), false);
}

}  // namespace aucalc
