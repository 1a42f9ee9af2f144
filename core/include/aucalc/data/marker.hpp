#pragma once

#include <map>
#include <optional>
#include <vector>

#include "aucalc/data/by_horizon.hpp"
#include "aucalc/data/drawing.hpp"
#include "aucalc/data/polygon.hpp"
#include "aucalc/data/shape_fit.hpp"
#include "aucalc/data/sorted_scores.hpp"
#include "aucalc/data/time/incidence.hpp"
#include "aucalc/flat.hpp"
#include "aucalc/views/counts.hpp"

namespace aucalc {

struct MarkerRows {
  Flat<GivenRows> rows;
  std::vector<double> scores;
  bool lowerIsPositive;
};

struct SortedMarker : SortedScores {
  using Source = MarkerRows;
  explicit SortedMarker(const MarkerRows& given);
};

/// One marker, ranked. What no setting changes is computed when first wanted, and kept.
class Marker {
 public:
  /// `rows` must outlive it.
  Marker(const SortedMarker& rows, std::optional<double> horizon);

  struct Summary {
    Estimate auc;
    /// The most sensitive first.
    Counts youdenSteps;
    Polygon polygon;
    std::optional<ShapeFit> fit;
    Counts stepsToDraw;
    Histogram histogram;
    std::optional<FollowUpFacts> followUp;
  };

  [[nodiscard]] const Roc& roc() const { return roc_; }
  [[nodiscard]] const Summary& summary() const;
  /// The value that a step reaches.
  [[nodiscard]] double cutoff(std::size_t step) const { return roc_.ranking().values[step]; }
  /// The last step whose value is positive at this cut-off.
  [[nodiscard]] std::size_t stepAt(double cutoff) const;
  /// The measures of the 2x2 table at a step.
  [[nodiscard]] CountsResult tableAt(std::size_t step, std::optional<double> prevalence,
                                     std::optional<double> threshold) const;
  /// The risk over time in each group that these cut-offs make, from the most suspicious. Absent without follow-up.
  [[nodiscard]] std::optional<Incidences> incidenceAt(const std::vector<double>& cutoffs) const;
  [[nodiscard]] bool lowerIsPositive() const { return roc_.ranking().values.front() < 0; }

 private:
  [[nodiscard]] bool isPositive(double value, double cutoff) const;

  const SortedMarker* rows_;
  Roc roc_;
  mutable std::optional<Summary> summary_;
  /// With weights or clusters, each takes a pass over the rows.
  mutable std::map<std::size_t, Tally> tallies_;
};

using PreparedMarker = ByHorizon<SortedMarker, Marker>;

}  // namespace aucalc
