#include "aucalc/data/marker.hpp"

#include <algorithm>
#include <ranges>

#include "aucalc/data/cutoff_rules.hpp"
#include "aucalc/data/delong.hpp"

namespace aucalc {

Marker::Marker(const MarkerRows& given)
    : roc_(rankMarker(given.rows, given.scores, {.lowerIsPositive = given.lowerIsPositive, .keepsValues = true})) {}

const Marker::Summary& Marker::summary() const {
  if (summary_) return *summary_;
  const Estimate auc = delong(roc_);
  const Counts optima = cutoff_rules::youdenOptima(roc_.stairs());
  return summary_.emplace(Summary{.auc = auc,
                                  .youdenSteps = optima,
                                  .polygon = polygonAt(roc_.stairs(), optima.front(), auc.estimate),
                                  .fit = fitShape(roc_),
                                  .stepsToDraw = stepsToDraw(roc_.stairs()),
                                  .histogram = histogram(roc_)});
}

std::size_t Marker::stepAt(double cutoff) const {
  const std::vector<double>& values = roc_.ranking().values;
  const double sign = values.front() > 0 ? 1 : -1;
  const auto reached = values | std::views::drop(1);
  return std::ranges::partition_point(reached, [&](double value) { return sign * value >= sign * cutoff; }) -
         reached.begin();
}

CountsResult Marker::tableAt(std::size_t step, std::optional<double> prevalence,
                             std::optional<double> threshold) const {
  constexpr std::size_t mostKept = 64;
  if (tallies_.size() > mostKept) tallies_.clear();
  if (!tallies_.contains(step)) tallies_.emplace(step, roc_.tallyAt(step));
  CountsResult table = tableMeasures(tallies_.at(step), roc_.people().cellsAt(step), prevalence, threshold);
  if (stepAt(cutoff(step)) != step)
    table.notes.emplace_back(
        "This rule calls nobody positive, which no cut-off does, because some values are infinite.");
  return table;
}

}  // namespace aucalc
