#include "aucalc/views/zones.hpp"

#include <algorithm>

#include "aucalc/checks.hpp"
#include "aucalc/data/cutoff_rules.hpp"
#include "aucalc/data/time/follow_up.hpp"

namespace aucalc {
namespace {

std::vector<double> fromTargets(const Marker& marker, const ZonesQuery& wanted, std::vector<std::string>& notes) {
  const auto checked = [](const char* name, std::optional<double> target) {
    if (!target)
      throw InputError(name, "Zones need both targets: a sensitivity to rule out, and a specificity to rule in.");
    if (*target != 1) checkOpenFraction(name, "A zone's target, unless it is 1,", *target);
    return *target;
  };
  const Staircase& stairs = marker.roc().stairs();
  const std::size_t out = cutoff_rules::withSensitivity(stairs, checked("zoneSensitivity", wanted.sensitivity));
  const std::size_t in = cutoff_rules::withSpecificity(stairs, checked("zoneSpecificity", wanted.specificity));
  if (in == 0) notes.emplace_back("No cut-off that finds a case reaches that specificity, so nobody is ruled in.");
  if (in < out) return {marker.cutoff(out), marker.cutoff(in)};
  notes.emplace_back("One cut-off reaches both targets, so there is no grey zone.");
  return {marker.cutoff(in)};
}

/// Being in the zone is taken as a positive result.
Zone zoneBetween(const Marker& marker, std::size_t from, std::size_t to, std::optional<double> prevalence) {
  const Cells cells = marker.roc().peopleAt(to, from);
  const CountsResult table = tableMeasures(marker.roc().tallyAt(to, from), cells, prevalence, std::nullopt);
  return {.cases = cells.tp,
          .controls = cells.fp,
          .ofCases = table.sensitivity,
          .ofControls = transformed(table.specificity, [](double share) { return 1 - share; }),
          .share = table.positiveFraction,
          .likelihoodRatio = table.positiveLikelihoodRatio,
          .risk = table.ppv};
}

}  // namespace

Zones markerZones(const PreparedMarker& prepared, const MarkerQuery& query, const ZonesQuery& wanted) {
  const Marker& marker = prepared.at(query.horizon);
  Zones result;
  std::vector<double> given = wanted.cutoffs.value_or(std::vector<double>{});
  if (given.empty() && (wanted.sensitivity || wanted.specificity)) given = fromTargets(marker, wanted, result.notes);
  if (given.empty()) return result;
  if (given.size() >= Grouping::most)
    throw InputError("zones", "Give at most " + printed(Grouping::most - 1) + " cut-offs.");
  for (const std::uint32_t place : sortedBy(given, true)) {
    if (result.cutoffs.empty() || given[place] != result.cutoffs.back()) result.cutoffs.push_back(given[place]);
  }

  const std::size_t last = marker.roc().stairs().last();
  Counts steps{static_cast<std::uint32_t>(marker.lowerIsPositive() ? 0 : last)};
  for (const double cutoff : result.cutoffs) steps.push_back(marker.stepAt(cutoff));
  steps.push_back(last - steps.front());
  for (std::size_t i = 1; i < steps.size(); ++i)
    result.zones.push_back(
        zoneBetween(marker, std::min(steps[i - 1], steps[i]), std::max(steps[i - 1], steps[i]), query.prevalence));
  result.incidence = marker.incidenceAt(result.cutoffs);
  if (result.incidence && !marker.lowerIsPositive()) std::ranges::reverse(result.incidence->groups);
  return result;
}

}  // namespace aucalc
