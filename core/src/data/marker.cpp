#include "aucalc/data/marker.hpp"

#include <algorithm>
#include <ranges>

#include "aucalc/data/cutoff_rules.hpp"
#include "aucalc/data/delong.hpp"

namespace aucalc {

SortedMarker::SortedMarker(const MarkerRows& given)
    : SortedScores(given.rows.durations.empty()
                       ? SortedScores({rankMarker(given.rows, given.scores,
                                                  {.lowerIsPositive = given.lowerIsPositive, .keepsValues = true})})
                       : SortedScores(given.rows, {{given.scores, given.lowerIsPositive}}, ungrouped)) {}

Marker::Marker(const SortedMarker& rows, std::optional<double> horizon)
    : rows_(&rows), roc_(rows.at(horizon, true).front()) {}

const Marker::Summary& Marker::summary() const {
  if (summary_) return *summary_;
  const Estimate auc = delong(roc_);
  const Counts optima = cutoff_rules::youdenOptima(roc_.stairs());
  return summary_.emplace(Summary{.auc = auc,
                                  .youdenSteps = optima,
                                  .polygon = polygonAt(roc_.stairs(), optima.front(), auc.estimate),
                                  .fit = fitShape(roc_),
                                  .stepsToDraw = stepsToDraw(roc_.stairs()),
                                  .histogram = histogram(roc_),
                                  .followUp = factsOf(roc_.sample())});
}

bool Marker::isPositive(double value, double cutoff) const {
  return lowerIsPositive() ? value <= cutoff : value >= cutoff;
}

std::size_t Marker::stepAt(double cutoff) const {
  const auto reached = roc_.ranking().values | std::views::drop(1);
  return std::ranges::partition_point(reached, [&](double value) { return isPositive(value, cutoff); }) -
         reached.begin();
}

std::optional<Incidences> Marker::incidenceAt(const std::vector<double>& cutoffs) const {
  if (!roc_.sample().horizon) return std::nullopt;
  const std::vector<double>& values = rows_->score(0).values();
  Grouping sides{.groups = std::vector<std::uint8_t>(values.size()),
                 .count = static_cast<std::uint32_t>(cutoffs.size() + 1)};
  for (const double cutoff : cutoffs) {
    for (std::size_t row = 0; row < values.size(); ++row)
      sides.groups[row] += static_cast<int>(!isPositive(values[row], cutoff));
  }
  return incidencesOf(rows_->followUp(), sides);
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
