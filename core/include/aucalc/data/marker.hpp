#pragma once

#include <map>
#include <optional>
#include <vector>

#include "aucalc/data/drawing.hpp"
#include "aucalc/data/polygon.hpp"
#include "aucalc/data/shape_fit.hpp"
#include "aucalc/flat.hpp"
#include "aucalc/views/counts.hpp"

namespace aucalc {

struct MarkerRows {
  Flat<GivenRows> rows;
  std::vector<double> scores;
  bool lowerIsPositive;
};

/// One marker, ranked. What no setting changes is computed when first wanted, and kept.
class Marker {
 public:
  using Source = MarkerRows;
  explicit Marker(const MarkerRows& given);

  struct Summary {
    Estimate auc;
    /// The most sensitive first.
    Counts youdenSteps;
    Polygon polygon;
    std::optional<ShapeFit> fit;
    Counts stepsToDraw;
    Histogram histogram;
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

 private:
  Roc roc_;
  mutable std::optional<Summary> summary_;
  /// With weights or clusters, each takes a pass over the rows.
  mutable std::map<std::size_t, Tally> tallies_;
};

}  // namespace aucalc
