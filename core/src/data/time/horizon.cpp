#include "aucalc/data/time/horizon.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <span>

#include "aucalc/checks.hpp"
#include "aucalc/probability.hpp"

namespace aucalc {
namespace {

/// The latest observed time at which this row is still followed, or -1.
double lastFollowed(const FollowUp& followUp, std::uint32_t row) {
  const double time = followUp.durations[row];
  if (followUp.endings[row] == Ending::censored) return time;
  const auto tied = std::ranges::lower_bound(followUp.durations, time);
  return tied == followUp.durations.begin() ? -1 : *std::prev(tied);
}

double cutToTwoDigits(double time) {
  if (!(time > 1e-200)) return time;
  const double digits = 1 - std::floor(std::log10(time));
  const double scale = std::pow(10, std::abs(digits));
  return std::min(time, digits > 0 ? std::floor(time * scale) / scale : std::floor(time / scale) * scale);
}

}  // namespace

const Grouping ungrouped;

HorizonRange horizonRange(const FollowUp& followUp, const Grouping& grouping) {
  const OrOnes counts(followUp.sample.counts);
  Grouping::PerGroup<Census> now{};
  for (std::uint32_t row = 0; row < followUp.size(); ++row) now[grouping[row]].followed += counts[row];
  HorizonRange range{.earliest = 0, .latest = infinity, .lastWellFollowed = infinity, .advised = std::nullopt};
  for (std::uint32_t row = 0; row < followUp.size(); ++row) {
    auto& [events, competing, censored, followed] = now[grouping[row]];
    if (events == 0 && followUp.endings[row] == Ending::event) {
      range.earliest = followUp.durations[row];
      events = 1;
    }
    censored += static_cast<std::uint32_t>(followUp.endings[row] == Ending::censored) * counts[row];
    followed -= counts[row];
    if (followed >= std::min(censored, std::max(20.0, censored / 10)) && followed > 0) continue;
    if (std::isinf(range.lastWellFollowed)) range.lastWellFollowed = lastFollowed(followUp, row);
    if (followed == 0) range.latest = std::min(range.latest, lastFollowed(followUp, row));
  }
  if (range.earliest > range.latest) {
    throw InputError("time", std::string("No horizon has both an event behind it and someone still followed") +
                                 (grouping.count > 1 ? " in each group" : "") +
                                 ". Check that this column holds everyone's length of follow-up.");
  }
  if (range.lastWellFollowed >= range.earliest) {
    const double round = cutToTwoDigits(range.lastWellFollowed);
    range.advised = round >= range.earliest ? round : range.lastWellFollowed;
  }
  return range;
}

std::shared_ptr<const Sample> checkedSampleAt(const std::shared_ptr<const FollowUp>& followUp,
                                              std::optional<double> horizon, const Grouping& grouping) {
  std::string cause = "Give the horizon: the time by which an event makes a case.";
  if (horizon && !std::isnan(*horizon)) {
    auto sample = Horizon::sampleAt(followUp, *horizon, grouping);
    const auto censuses = std::span(&sample->horizon->census(0), grouping.count);
    const auto lacking = std::ranges::find_if_not(censuses, &Census::canBeScored);
    if (lacking == censuses.end()) return sample;
    cause = std::string(grouping.count > 1 ? "In one group, nobody" : "Nobody") +
            (lacking->events == 0 ? " has had the event by " : " is still followed at ") + printed(*horizon) + ".";
  }
  const HorizonRange range = horizonRange(*followUp, grouping);
  throw InputError("horizon",
                   cause + " Choose a horizon from " + printed(range.earliest) + " to " + printed(range.latest) + ".");
}

Horizon::Horizon(std::shared_ptr<const FollowUp> followUp, double time, const Grouping& grouping)
    : followUp_(std::move(followUp)), grouping_(&grouping), time_(time) {
  const auto& [sample, durations, endings, hasCompeting] = *followUp_;
  const auto rows = std::views::iota(std::uint32_t{0}, sample.size());
  const auto hasLeft = [&](std::uint32_t row) {
    return endings[row] == Ending::censored ? durations[row] < time : durations[row] <= time;
  };
  reached_ = std::ranges::partition_point(rows, hasLeft) - rows.begin();
  const OrOnes counts(sample.counts);
  Grouping::PerGroup<std::array<std::uint32_t, 4>> people{};
  for (const std::uint32_t row : rows) {
    const int standing = row < reached_ ? static_cast<int>(endings[row]) : 3;
    people[grouping[row]][standing] += counts[row];
    ++sizes_[grouping[row]][std::min(standing, 2)];
  }
  std::ranges::transform(people, censuses_.begin(), [](const std::array<std::uint32_t, 4>& each) {
    return Census{
        .events = 1.0 * each[1], .competing = 1.0 * each[2], .censored = 1.0 * each[0], .followed = 1.0 * each[3]};
  });
}

std::shared_ptr<const Sample> Horizon::sampleAt(const std::shared_ptr<const FollowUp>& followUp, double time,
                                                const Grouping& grouping) {
  Sample sample = followUp->sample;
  sample.horizon = std::make_shared<const Horizon>(followUp, time, grouping);
  if (sample.horizon->censors()) sample.horizon->weigh(sample.times(), sample.weights);
  return std::make_shared<const Sample>(std::move(sample));
}

Census Horizon::censusOfAll() const {
  Census all;
  for (const auto& [events, competing, censored, followed] : censuses_)
    all = {all.events + events, all.competing + competing, all.censored + censored, all.followed + followed};
  return all;
}

unsigned Horizon::groupsWith(const Counts& times, bool cases) const {
  const unsigned all = (1U << grouping_->count) - 1;
  unsigned found = 0;
  for (std::uint32_t row = cases ? 0 : reached_; row < (cases ? reached_ : times.size()) && found != all; ++row) {
    if (times[row] > 0 && isCase(row) == cases) found |= 1U << (*grouping_)[row];
  }
  return found;
}

bool Horizon::canScore(const Counts& times) const {
  return (groupsWith(times, true) & groupsWith(times, false)) == (1U << grouping_->count) - 1;
}

void Horizon::weigh(const Counts& times, std::vector<double>& weights) const {
  followUp_->inverseCensoring(times, *grouping_, reached_, weights);
  const OrOnes sampling(followUp_->sample.weights);
  const unsigned reaching = groupsWith(times, false);
  for (std::uint32_t row = 0; row < weights.size(); ++row) {
    const unsigned known =
        static_cast<unsigned>(row >= reached_) | static_cast<unsigned>(followUp_->endings[row] != Ending::censored);
    weights[row] *= sampling[row] * static_cast<std::int32_t>(known & (reaching >> (*grouping_)[row]));
  }
}

std::vector<RowList> Horizon::lists(const Counts& order) const {
  std::vector<RowList> lists(grouping_->count);
  Grouping::PerGroup<std::array<std::uint32_t*, 3>> next{};
  for (std::size_t group = 0; group < lists.size(); ++group) {
    const auto [censored, cases, controls] = sizes_[group];
    lists[group] = {.listed = Counts(cases + controls + censored), .cases = cases, .size = cases + controls};
    std::uint32_t* const first = lists[group].listed.data();
    next[group] = {first + cases + controls, first, first + cases};
  }
  const Ending* const endings = followUp_->endings.data();
  for (std::uint32_t place = 0, size = followUp_->size(); place < size; ++place) {
    const std::uint32_t row = order.empty() ? place : order[place];
    const int ending = static_cast<int>(endings[row]);
    *next[(*grouping_)[row]][row < reached_ ? ending : 2]++ = row;
  }
  for (RowList& list : lists) list.listed.resize(list.size);
  return lists;
}

}  // namespace aucalc
