#include "aucalc/data/time/incidence.hpp"

#include <algorithm>
#include <cmath>

namespace aucalc {
namespace {

/// At most seven of them, in steps of 1, 2 or 5 times a power of ten.
std::vector<double> roundTimes(double last) {
  if (!(last > 1e-200)) return {0};
  const double decade = std::pow(10, std::floor(std::log10(last / 7)));
  double step = 10 * decade;
  for (const double multiple : {5, 2}) {
    if (7 * multiple * decade > last) step = multiple * decade;
  }
  const double steps = std::floor(last / step + 1e-9);
  return grid(0, steps * step, static_cast<int>(steps));
}

}  // namespace

/// The share of events, each over its chance of being seen, is exactly that curve (Satten and Datta 2001).
Incidences incidencesOf(const FollowUp& followUp, const Grouping& grouping) {
  const auto& [sample, durations, endings, hasCompeting] = followUp;
  const Counts times = sample.times();
  const OrOnes weights(sample.weights);
  Incidences result{.countedAt = roundTimes(durations.back()), .groups = std::vector<Incidence>(grouping.count)};
  std::vector<double> inverses;
  followUp.inverseCensoring(times, grouping, sample.size(), inverses);

  // A step is drawn at the last event of each five-hundredth of the follow-up.
  struct Running {
    double people, mass, events, time, last;
  };
  Grouping::PerGroup<Running> running{};
  for (std::uint32_t row = 0; row < sample.size(); ++row) running[grouping[row]].people += times[row];
  for (Incidence& group : result.groups) group.risk.add(0, 0);
  auto advance = [&, row = std::uint32_t{0}](double time) mutable {
    for (; row < sample.size() && durations[row] < time; ++row) {
      Running& own = running[grouping[row]];
      const double mass = static_cast<std::int32_t>(times[row]) * weights[row];
      const bool isEvent = endings[row] == Ending::event;
      own = {.people = own.people - times[row],
             .mass = own.mass + mass,
             .events = own.events + static_cast<int>(isEvent) * mass * inverses[row],
             .time = isEvent ? durations[row] : own.time,
             .last = durations[row]};
    }
    for (std::size_t group = 0; group < grouping.count; ++group) {
      Curve& risk = result.groups[group].risk;
      if (running[group].events > risk.y.back()) risk.add(running[group].time, running[group].events);
    }
  };
  auto counted = result.countedAt.begin();
  for (const double time : grid(0, durations.back(), 500)) {
    for (; counted != result.countedAt.end() && *counted <= time * (1 + 1e-9); ++counted) {
      advance(*counted * (1 - 1e-9));
      for (std::size_t group = 0; group < grouping.count; ++group)
        result.groups[group].atRisk.push_back(running[group].people);
    }
    advance(time * (1 - 1e-9));
  }
  advance(HUGE_VAL);
  for (std::size_t group = 0; group < grouping.count; ++group) {
    Curve& risk = result.groups[group].risk;
    risk.add(running[group].last, running[group].events);
    for (double& share : risk.y) share = std::min(1.0, share / running[group].mass);
    if (running[group].mass == 0) risk = {};
  }
  return result;
}

std::optional<FollowUpFacts> factsOf(const Sample& sample) {
  if (!sample.horizon) return std::nullopt;
  const Horizon& horizon = *sample.horizon;
  const OrOnes counts(sample.counts);
  const OrOnes weights(sample.weights);
  double cases = 0;
  double everyone = 0;
  for (std::uint32_t row = 0; row < sample.size(); ++row) {
    everyone += counts[row] * weights[row];
    cases += static_cast<int>(horizon.isCase(row)) * (counts[row] * weights[row]);
  }
  const HorizonRange range = horizonRange(horizon.followUp(), horizon.grouping());
  return FollowUpFacts{.horizon = horizon.time(),
                       .census = horizon.censusOfAll(),
                       .risk = cases / everyone,
                       .fewRemain = horizon.censors() && horizon.time() > range.lastWellFollowed,
                       .hasCompeting = horizon.followUp().hasCompeting,
                       .range = range,
                       .incidence = incidencesOf(horizon.followUp(), horizon.grouping())};
}

}  // namespace aucalc
