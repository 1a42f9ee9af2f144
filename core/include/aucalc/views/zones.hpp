#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/views/marker.hpp"

/// A marker divided at several cut-offs, as into ruled out, grey and ruled in.
namespace aucalc {

struct ZonesQuery {
  std::optional<std::vector<double>> cutoffs;
  /// Without those: the least sensitivity of the cut-off that rules out, and specificity of the one that rules in.
  std::optional<double> sensitivity;
  std::optional<double> specificity;
};

/// A value at a cut-off is in the more suspicious of its two zones.
struct Zone {
  /// As they were counted.
  double cases;
  double controls;
  /// Of all cases, of all controls, and of everyone at the prevalence in use.
  Estimate ofCases;
  Estimate ofControls;
  Estimate share;
  /// Absent where the zone is empty.
  std::optional<Estimate> likelihoodRatio;
  std::optional<Estimate> risk;
};

struct Zones {
  /// Both from the lowest values. They are empty if the query is.
  std::vector<double> cutoffs;
  std::vector<Zone> zones;
  std::optional<Incidences> incidence;
  std::vector<std::string> notes;
};

Zones markerZones(const PreparedMarker& prepared, const MarkerQuery& query, const ZonesQuery& wanted);

}  // namespace aucalc
