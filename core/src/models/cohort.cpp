#include "aucalc/models/cohort.hpp"

#include <utility>

#include "aucalc/checks.hpp"

namespace aucalc {

// NOLINTNEXTLINE(misc-no-recursion): validation rows have none of their own.
Cohort::Cohort(const CohortModels& fitted, std::optional<double> horizon)
    : fitted_(&fitted), sample_(fitted.sample), subgroupSample_(sample_) {
  Part everyone{};
  if (fitted.followUp) {
    horizon_ = horizon;
    sample_ = checkedSampleAt(fitted.followUp, horizon, ungrouped);
    everyone.rows = std::move(sample_->horizon->lists().front());
    everyone.members.size = sample_->size();
  } else {
    everyone.rows = {.listed = {}, .cases = sample_->strata.front(), .size = sample_->size()};
  }
  parts_.push_back(std::move(everyone));
  if (!fitted.subgroups.groups.empty()) divide();
  for (const Model& model : models()) {
    ranked_.push_back(model.sorted ? rankInTime(model.sorted) : rank(model.learner->scores(std::nullopt)));
    std::vector<Roc>& rocs = rocs_.emplace_back();
    for (const auto& ranking : ranked_.back().rankings)
      rocs.emplace_back(rocs.empty() ? sample_ : subgroupSample_, ranking);
  }
  try {
    if (fitted.validation) validation_ = std::make_unique<const Cohort>(*fitted.validation, horizon);
  } catch (const InputError& error) {
    throw inValidation(error);
  }
}

void Cohort::divide() {
  const Grouping& grouping = fitted_->subgroups;
  std::vector<RowList> members(grouping.count);
  for (std::uint32_t row = 0; row < sample_->size(); ++row) {
    RowList& list = members[grouping[row]];
    list.listed.push_back(row);
    list.cases += static_cast<std::uint32_t>(!horizon_ && row < sample_->strata.front());
    ++list.size;
  }
  if (horizon_) subgroupSample_ = Horizon::sampleAt(fitted_->followUp, *horizon_, grouping);
  const Horizon* const horizon = subgroupSample_->horizon.get();
  std::vector<RowList> scored =
      horizon != nullptr ? horizon->lists() : std::exchange(members, std::vector<RowList>(grouping.count));
  for (std::size_t group = 0; group + 1 < grouping.count; ++group) {
    const std::string& name = fitted_->subgroupNames[group];
    RowList& rows = scored[group];
    if (horizon != nullptr ? horizon->census(group).canBeScored() : rows.cases > 0 && rows.cases < rows.size) {
      parts_.push_back({.name = name, .rows = std::move(rows), .members = std::move(members[group]), .group = group});
    } else if (rows.size + members[group].size > 0) {
      const char* const lacking = horizon != nullptr ? "nobody followed to the horizon." : "no controls.";
      notes_.push_back("The subgroup " + quoted(name) + " is not shown, because it has " +
                       (rows.cases == 0 ? "no cases." : lacking));
    }
  }
  if (scored.back().size + members.back().size > 0)
    notes_.emplace_back("Rows whose subgroup is missing count in the overall results only.");
}

Ranked Cohort::rankInTime(std::shared_ptr<const FollowedScore> sorted) const {
  Ranked ranked{.rankings = sorted->rankingsAt(*sample_->horizon), .sorted = std::move(sorted)};
  if (parts_.size() == 1) return ranked;
  const auto byGroup = ranked.sorted->rankingsAt(*subgroupSample_->horizon);
  for (std::size_t part = 1; part < parts_.size(); ++part) ranked.rankings.push_back(byGroup[parts_[part].group]);
  return ranked;
}

Ranked Cohort::rank(const Scores& scores) const {
  if (horizon_) return rankInTime(sortedInTime(scores));
  const std::span<const double> values(scores.values.data(), scores.values.size());
  Ranked ranked{
      .rankings = {std::make_shared<const Ranking>(aucalc::rank(fitted_->outcomes, values, {.listsRows = true}))},
      .sorted = nullptr};
  if (parts_.size() == 1) return ranked;
  Grouping::PerGroup<Counts> members;
  for (std::size_t part = 1; part < parts_.size(); ++part) members[parts_[part].group].reserve(parts_[part].rows.size);
  for (const std::uint32_t row : ranked.rankings.front()->rows.listed) members[fitted_->subgroups[row]].push_back(row);
  for (std::size_t part = 1; part < parts_.size(); ++part) {
    const RowList& rows = parts_[part].rows;
    ranked.rankings.push_back(std::make_shared<const Ranking>(rankInOrder(
        {.listed = std::move(members[parts_[part].group]), .cases = rows.cases, .size = rows.size}, values)));
  }
  return ranked;
}

}  // namespace aucalc
