#include "aucalc/data/time/followed_score.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/curve.hpp"
#include "aucalc/data/delong.hpp"

namespace aucalc {
namespace {

/// Observed times, about evenly spaced, from the tenth event on. The curve of a large sample is smooth, and needs few.
std::vector<double> horizonsToDraw(const FollowUp& followUp, const HorizonRange& range) {
  const std::vector<double>& durations = followUp.durations;
  const double last = range.advised ? range.lastWellFollowed : range.latest;
  const OrOnes counts(followUp.sample.counts);
  double first = range.earliest;
  for (std::uint32_t row = 0, events = 0; events < 10 && row < followUp.size() && durations[row] <= last / 2; ++row) {
    if (followUp.endings[row] != Ending::event) continue;
    events += counts[row];
    first = std::max(first, durations[row]);
  }
  const int steps = followUp.sample.peopleIn(0, followUp.size()) > 20000 ? 10 : 40;
  std::vector<double> horizons = grid(std::max(first, last / 40), last, steps);
  for (double& horizon : horizons)
    horizon = *std::prev(std::ranges::upper_bound(durations, std::min(last, horizon * (1 + roundingSlack))));
  horizons.erase(std::ranges::unique(horizons).begin(), horizons.end());
  return horizons;
}

}  // namespace

FollowedScore::FollowedScore(std::vector<double> values, bool lowerIsPositive, Counts order)
    : values_(std::move(values)),
      lowerIsPositive_(lowerIsPositive),
      order_(order.empty() ? sortedBy(values_, lowerIsPositive) : std::move(order)) {}

const Counts& FollowedScore::ranks() const {
  if (!ranks_.empty()) return ranks_;
  ranks_.resize(order_.size());
  std::uint32_t rank = 0;
  double previous = NAN;
  for (const std::uint32_t row : order_) {
    ranks_[row] = rank += static_cast<std::uint32_t>(values_[row] != previous);
    previous = values_[row];
  }
  return ranks_;
}

std::vector<std::shared_ptr<const Ranking>> FollowedScore::rankingsAt(const Horizon& horizon, bool keepsValues) const {
  std::vector<std::shared_ptr<const Ranking>> rankings;
  for (RowList& rows : horizon.lists(order_)) {
    rankings.push_back(std::make_shared<const Ranking>(
        rankInOrder(std::move(rows), values_, {.lowerIsPositive = lowerIsPositive_, .keepsValues = keepsValues})));
  }
  return rankings;
}

const std::vector<AucCourse>& FollowedScore::courses(const std::shared_ptr<const FollowUp>& followUp,
                                                     const Grouping& grouping) const {
  if (!courses_.empty()) return courses_;
  std::vector<AucCourse> courses(grouping.count);
  for (const double horizon : horizonsToDraw(*followUp, horizonRange(*followUp, grouping))) {
    const auto sample = Horizon::sampleAt(followUp, horizon, grouping);
    const auto rankings = rankingsAt(*sample->horizon);
    for (std::size_t group = 0; group < courses.size(); ++group) {
      const Roc roc(sample, rankings[group]);
      const Estimate auc = logitInterval(delong(roc), roc.size());
      courses[group].horizons.push_back(horizon);
      courses[group].estimate.push_back(auc.estimate);
      courses[group].low.push_back(auc.low.value_or(auc.estimate));
      courses[group].high.push_back(auc.high.value_or(auc.estimate));
    }
  }
  return courses_ = std::move(courses);
}

}  // namespace aucalc
