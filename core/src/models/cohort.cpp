#include "aucalc/models/cohort.hpp"

#include <algorithm>

#include "aucalc/checks.hpp"
#include "aucalc/data/random.hpp"

namespace aucalc {
namespace {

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
      const auto mix = [&](std::uint32_t, std::uint32_t row) { hashes[row] = Random(hashes[row] ^ step)(); };
      ranking.rows.forEach({tp[step - 1], tp[step]}, mix);
      ranking.rows.forEach({cases + fp[step - 1], cases + fp[step]}, mix);
    }
  }
  std::vector<double> keys(hashes.size());
  std::ranges::transform(hashes, keys.begin(), [](std::uint64_t hash) { return static_cast<double>(hash >> 20U); });
  Ranking ranking = rank(outcomes, keys, {.listsRows = true});
  // The subgroup only breaks ties, so asking for subgroups leaves the overall results as they were.
  breakTies(ranking, {given.subgroupOf.begin(), given.subgroupOf.end()});
  breakTies(ranking, given.rows.weights);
  return ranking;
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

Cohort::Cohort(CohortRows given) {
  std::vector<CodedTerm> terms;
  const std::vector<Counts> lists = codeTerms(given, terms);
  {
    Ranking order = byHashOfRanks(given, terms);
    for (CodedTerm& term : terms) term.values = reordered(term.values, order.rows.listed);
    outcomes_ = reordered(given.rows.outcomes, order.rows.listed);
    const std::vector<std::uint8_t> subgroupOf = reordered(given.subgroupOf, order.rows.listed);
    sample_ = sampleInOrder(given.rows, {&order, 1});
    parts_.push_back({"", order.rows});
    divide(given.subgroups, subgroupOf);
  }
  const Size size = Size::of(*sample_, parts_.front().rows);
  const Observations data{outcomes_, *sample_, size, terms};
  const std::vector<FittedModel> fits = given.fitted ? fitModels(data, lists) : std::vector<FittedModel>{};
  for (std::size_t i = 0; i < lists.size(); ++i) {
    Model& model = models_.emplace_back();
    for (const std::uint32_t predictor : given.models[i]) model.columns.push_back(given.predictors[predictor].name);
    for (const std::uint32_t term : lists[i]) {
      model.terms.push_back(terms[term].label);
      model.termNames.push_back(terms[term].name);
    }
    if (given.fitted) model.fit = fits[i];
    model.riskScale = given.predictors[given.models[i].front()].scale;
    model.learner =
        given.fitted ? logisticRegression(data, lists[i], fits[i]) : givenRisks(terms[lists[i].front()].values);
  }
  terms.clear();
  for (Model& model : models_) {
    model.rankings = rankingsOf(model.learner->scores());
    for (const auto& ranking : model.rankings) model.rocs.emplace_back(sample_, ranking);
  }
}

void Cohort::divide(const std::vector<std::string>& names, const std::vector<std::uint8_t>& subgroupOf) {
  std::vector<RowList> members(names.size() + 1);
  for (std::uint32_t row = 0; row < subgroupOf.size(); ++row) {
    RowList& list = members[std::min<std::size_t>(subgroupOf[row], names.size())];
    list.listed.push_back(row);
    list.cases += outcomes_[row];
    ++list.size;
  }
  partOf_.resize(subgroupOf.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    RowList& list = members[i];
    if (list.cases > 0 && list.cases < list.size) {
      for (const std::uint32_t row : list.listed) partOf_[row] = parts_.size();
      parts_.push_back({names[i], std::move(list)});
    } else if (list.size > 0) {
      notes_.push_back("The subgroup " + quoted(names[i]) + " is not shown, because it has no " +
                       (list.cases == 0 ? "cases." : "controls."));
    }
  }
  if (members.back().size > 0) notes_.emplace_back("Rows whose subgroup is missing count in the overall results only.");
}

Rankings Cohort::rankingsOf(const Scores& scores) const {
  const std::span<const double> values(scores.values.data(), scores.values.size());
  Rankings rankings{std::make_shared<const Ranking>(rank(outcomes_, values, {.listsRows = true}))};
  if (parts_.size() == 1) return rankings;
  std::vector<RowList> members;
  std::vector<std::uint32_t*> next;
  for (const auto& [name, rows] : parts_) {
    members.push_back({.listed = Counts(rows.size), .cases = rows.cases, .size = rows.size});
    next.push_back(members.back().listed.data());
  }
  for (const std::uint32_t row : rankings.front()->rows.listed) *next[partOf_[row]]++ = row;
  for (std::size_t part = 1; part < parts_.size(); ++part) {
    Ranking ranking = rank(outcomes_, values, {.among = &members[part], .inOrder = true});
    ranking.rows = std::move(members[part]);
    rankings.push_back(std::make_shared<const Ranking>(std::move(ranking)));
  }
  return rankings;
}

}  // namespace aucalc
