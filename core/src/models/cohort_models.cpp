#include "aucalc/models/cohort_models.hpp"

#include <algorithm>
#include <cmath>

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
Ranking byHashOfRanks(const GivenRows& rows, const std::vector<double>& subgroups,
                      const std::vector<CodedTerm>& terms) {
  const Outcomes& outcomes = rows.outcomes;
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
  breakTies(ranking, subgroups);
  breakTies(ranking, rows.weights);
  return ranking;
}

/// The same order, for rows that tie in time.
Counts orderOfTies(const GivenRows& rows, const std::vector<double>& subgroups, const std::vector<CodedTerm>& terms) {
  std::vector<std::uint64_t> hashes(rows.outcomes.size());
  for (const CodedTerm& term : terms) {
    const FollowedScore sorted(term.values, false);
    std::ranges::transform(hashes, sorted.ranks(), hashes.begin(), mixed);
  }
  const Counts order = sortedBy(subgroups, true, sortedBy(rows.weights, true));
  return sortedBy(keysOf(hashes), true, order);
}

/// Adds the terms of each predictor's values, and returns those of each model.
std::vector<Counts> codeTerms(const std::vector<Coding>& codings, std::vector<std::vector<double>> values,
                              const std::vector<Counts>& models, std::vector<CodedTerm>& terms) {
  std::vector<Counts> ofPredictor(codings.size());
  for (std::size_t i = 0; i < codings.size(); ++i) {
    for (CodedTerm& term : codings[i].termsOf(std::move(values[i]))) {
      ofPredictor[i].push_back(terms.size());
      terms.push_back(std::move(term));
    }
  }
  std::vector<Counts> ofModel;
  for (const Counts& predictors : models) {
    Counts& own = ofModel.emplace_back();
    for (const std::uint32_t predictor : predictors)
      own.insert(own.end(), ofPredictor[predictor].begin(), ofPredictor[predictor].end());
  }
  return ofModel;
}

/// A sandwich is far too small where groups are nearly separated, which is just where the penalty is wanted.
void checkFirth(const GivenRows& rows, const std::vector<Counts>& models) {
  if (!rows.durations.empty())
    throw InputError("penalty", "Firth’s fit is for logistic regression, and cannot take a time of follow-up.");
  if (!rows.weights.empty() || !rows.clusters.empty()) {
    throw InputError("penalty", std::string("Firth’s fit cannot take ") +
                                    (rows.weights.empty() ? "clusters" : "sampling weights") +
                                    ", because its intervals and tests rest on the likelihood of independent people.");
  }
  double work = 0;
  for (const Counts& terms : models) work += static_cast<double>(rows.outcomes.size()) * std::pow(terms.size() + 1, 3);
  if (work > 1e9)
    throw InputError("penalty", "With so many rows and parameters, the intervals of Firth’s fit would take too long.");
}

}  // namespace

CohortModels::CohortModels(CohortRows given) : subgroupNames(given.subgroups) {
  std::vector<Coding> codings;
  std::vector<std::vector<double>> values;
  for (Predictor& predictor : given.predictors) {
    codings.emplace_back(predictor, given.rows.counts);
    values.push_back(std::move(predictor.values));
  }
  std::vector<CodedTerm> terms;
  const std::vector<Counts> lists = codeTerms(codings, std::move(values), given.models, terms);
  if (given.fitted && given.penalty == Penalty::firth) checkFirth(given.rows, lists);
  arrange(given.rows, given.subgroupOf, terms);
  given.rows = {};
  const Sample& rows = followUp ? followUp->sample : *sample;
  if (given.fitted) {
    const RowList everyone{.listed = {}, .cases = rows.strata.front(), .size = rows.size()};
    family =
        followUp ? hazardsFamily(*followUp) : logisticFamily(outcomes, rows, Size::of(rows, everyone), given.penalty);
  }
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
                           : givenScores(terms[lists[i].front()].values);
  }
  terms.clear();
  sortInTime();
  if (!given.validation) return;
  try {
    codeTerms(codings, std::move(given.validation->values), given.models, terms);
    std::vector<CodedTerm> scores(lists.size());
    for (std::size_t i = 0; i < lists.size(); ++i) scores[i].values = models[i].learner->apply(terms, lists[i]);
    validation = std::make_unique<const CohortModels>(*this, *given.validation, std::move(scores));
  } catch (const InputError& error) {
    throw inValidation(error);
  }
}

CohortModels::CohortModels(const CohortModels& development, const ValidationRows& given, std::vector<CodedTerm> scores)
    : subgroupNames(development.subgroupNames) {
  arrange(given.rows, given.subgroupOf, scores);
  for (std::size_t i = 0; i < scores.size(); ++i) {
    const Model& source = development.models[i];
    Model& model = models.emplace_back();
    model.columns = source.columns;
    model.riskScale = source.riskScale;
    model.learner = givenScores(scores[i].values, source.fit ? source.learner.get() : nullptr);
  }
  sortInTime();
}

void CohortModels::arrange(const GivenRows& rows, const std::vector<std::uint8_t>& subgroupOf,
                           std::vector<CodedTerm>& terms) {
  const auto putIn = [&](const Counts& order) {
    for (CodedTerm& term : terms) term.values = reordered(term.values, order);
    subgroups = {.groups = reordered(subgroupOf, order), .count = static_cast<std::uint32_t>(subgroupNames.size() + 1)};
    for (std::uint8_t& group : subgroups.groups) group = std::min<std::size_t>(group, subgroupNames.size());
  };
  const std::vector<double> groups(subgroupOf.begin(), subgroupOf.end());
  if (rows.durations.empty()) {
    Ranking order = byHashOfRanks(rows, groups, terms);
    putIn(order.rows.listed);
    outcomes = reordered(rows.outcomes, order.rows.listed);
    sample = sampleInOrder(rows, {&order, 1});
  } else {
    Counts order = orderOfTies(rows, groups, terms);
    followUp = FollowUp::of(rows, order);
    putIn(order);
  }
}

void CohortModels::sortInTime() {
  for (Model& model : models) {
    if (followUp) model.sorted = sortedInTime(model.learner->scores(std::nullopt));
  }
}

std::optional<HorizonRange> CohortModels::horizons() const {
  if (!followUp) return std::nullopt;
  HorizonRange range = horizonRange(*followUp, ungrouped);
  if (!validation) return range;
  const HorizonRange other = horizonRange(*validation->followUp, ungrouped);
  range.earliest = std::max(range.earliest, other.earliest);
  range.latest = std::min(range.latest, other.latest);
  range.lastWellFollowed = std::min(range.lastWellFollowed, other.lastWellFollowed);
  range.advised = std::min(range.advised, other.advised);
  if (range.advised < range.earliest) range.advised.reset();
  if (range.earliest > range.latest) {
    throw InputError("validateOn",
                     "At no horizon do both the development rows and the validation rows have an event behind them "
                     "and someone still followed.");
  }
  return range;
}

InputError inValidation(const InputError& error) {
  return {error.parameter, std::string("In the validation rows: ") + error.what()};
}

std::shared_ptr<const FollowedScore> sortedInTime(const Scores& scores) {
  return std::make_shared<const FollowedScore>(std::vector<double>(scores.values.begin(), scores.values.end()), false);
}

}  // namespace aucalc
