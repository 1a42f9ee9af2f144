#pragma once

#include <optional>
#include <vector>

#include "aucalc/curve.hpp"
#include "aucalc/data/time/horizon.hpp"
#include "aucalc/flat.hpp"

namespace aucalc {

/// One group's risk of the event over time: one less Kaplan and Meier's curve or, with competing events, Aalen and
/// Johansen's.
struct Incidence {
  /// Each point starts a step, and the last ends the group's follow-up. It is empty if the group is.
  Curve risk;
  /// The people still followed at each of `countedAt`.
  std::vector<double> atRisk;
};

struct Incidences {
  /// Round times, from 0.
  std::vector<double> countedAt;
  std::vector<Incidence> groups;
};

Incidences incidencesOf(const FollowUp& followUp, const Grouping& grouping);

/// What stands beside an answer at a horizon.
struct FollowUpFacts {
  double horizon;
  Flat<Census> census;
  /// Of the event by the horizon.
  double risk;
  /// The horizon is past `lastWellFollowed`.
  bool fewRemain;
  /// Whether any row has a competing event, at any time.
  bool hasCompeting;
  Flat<HorizonRange> range;
  /// Of everyone, or of each group that is compared.
  Incidences incidence;
};

/// Absent unless the sample is at a horizon.
std::optional<FollowUpFacts> factsOf(const Sample& sample);

}  // namespace aucalc
