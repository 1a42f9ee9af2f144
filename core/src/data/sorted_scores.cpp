#include "aucalc/data/sorted_scores.hpp"

#include "aucalc/checks.hpp"

namespace aucalc {

/// Each sort keeps the order of the one before among its ties, so the rows' values alone fix the last.
SortedScores::SortedScores(const GivenRows& rows, const std::vector<Score>& scores, const Grouping& grouping)
    : grouping_(grouping) {
  Counts order =
      sortedBy(std::vector<double>(grouping.groups.begin(), grouping.groups.end()), true, sortedBy(rows.weights, true));
  std::vector<Counts> orders;
  for (const auto& [values, lowerIsPositive] : scores) {
    if (values.size() != rows.outcomes.size()) throw InputError("score", "There must be one score for each outcome.");
    order = orders.emplace_back(sortedBy(values, lowerIsPositive, order));
  }
  followUp_ = FollowUp::of(rows, order);
  grouping_.groups = reordered(grouping.groups, order);
  Counts placeOf(order.size());
  for (std::uint32_t place = 0; place < order.size(); ++place) placeOf[order[place]] = place;
  for (std::size_t which = 0; which < scores.size(); ++which) {
    std::vector<double> values(order.size());
    for (std::size_t place = 0; place < order.size(); ++place) values[place] = scores[which].values[order[place]];
    scores_.emplace_back(std::move(values), scores[which].lowerIsPositive, reordered(placeOf, orders[which]));
  }
}

std::vector<Roc> SortedScores::at(std::optional<double> horizon, bool keepsValues) const {
  if (!followUp_) return curves_;
  const auto sample = checkedSampleAt(followUp_, horizon, grouping_);
  std::vector<Roc> curves;
  for (const FollowedScore& score : scores_) {
    for (const auto& ranking : score.rankingsAt(*sample->horizon, keepsValues)) curves.emplace_back(sample, ranking);
  }
  return curves;
}

std::vector<AucCourse> SortedScores::courses() const {
  std::vector<AucCourse> all;
  for (const FollowedScore& score : scores_) {
    for (const AucCourse& course : score.courses(followUp_, grouping_)) all.push_back(course);
  }
  return all;
}

std::optional<HorizonRange> SortedScores::horizons() const {
  return followUp_ ? std::optional(horizonRange(*followUp_, grouping_)) : std::nullopt;
}

}  // namespace aucalc
