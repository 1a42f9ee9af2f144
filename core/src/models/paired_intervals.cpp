#include <vector>

#include "aucalc/models/assessment.hpp"

namespace aucalc {
namespace {

/// Each group has three cells: those who cross the threshold downwards, those who stay, and those who cross upwards.
constexpr Tally::CellSet cases = 0b000'111;
constexpr Tally::CellSet controls = 0b111'000;
constexpr Tally::CellSet down = 0b001'001;
constexpr Tally::CellSet up = 0b100'100;

Tally movesAt(double threshold, const Study& study, std::size_t to, std::size_t part) {
  const Predictions& before = study.predictions()[to - 1];
  const Predictions& after = study.predictions()[to];
  const RowList& rows = study.scoring(part).rows;
  std::vector<std::uint8_t> moves(rows.size);
  rows.forEach(rows.all(), [&](std::uint32_t place, std::uint32_t row) {
    moves[place] =
        1 + static_cast<int>(after.reaches(row, threshold)) - static_cast<int>(before.reaches(row, threshold));
  });
  Products cells(study.cohort().sample(part), Tally::mostCells);
  for (int cell = 0; cell < 6; ++cell) {
    cells.add(cell, rows, cell < 3 ? rows.ofCases() : rows.ofControls(),
              [&](std::uint32_t place, std::uint32_t) { return static_cast<double>(moves[place] == cell % 3); });
  }
  return cells.tally(study.roc(to, part).size().quantile);
}

/// The limits of `from`, around the figure's own estimate.
void setLimits(Estimate& figure, const Tally::Figure& from, double scale = 1) {
  const Estimate scaled = transformed(from.value, [&](double value) { return scale * value; });
  figure = enclosing({figure.estimate, scaled.low, scaled.high, figure.se});
}

}  // namespace

void addPairedIntervals(ThresholdChange& change, const Study& study, std::size_t to, std::size_t part) {
  const double threshold = change.threshold;
  const Tally tally = movesAt(threshold, study, to, part);
  const auto netShareUp = [&](Tally::CellSet group, Tally::CellSet among) {
    const auto share = [&](Tally::CellSet way) { return tally.share(group & way, among & ~(group & way)); };
    return tally.sum(1, share(up), -1, share(down));
  };
  const Tally::Figure found = netShareUp(cases, cases);
  const Tally::Figure alarms = netShareUp(controls, controls);
  const double p = study.scoring(part).prevalence;
  const Tally::Figure gain =
      study.isPrevalenceStated()
          ? tally.sum(p, found, -(1 - p) * odds(threshold), alarms)
          : tally.sum(1, netShareUp(cases, cases | controls), -odds(threshold), netShareUp(controls, cases | controls));
  setLimits(change.eventNri, found);
  setLimits(change.noneventNri, alarms, -1);
  setLimits(change.nri, tally.sum(1, found, -1, alarms));
  setLimits(change.deltaNetBenefit, gain);
  setLimits(change.weightedNri, gain, 1 / threshold);
  setLimits(change.deltaRelativeUtility, gain, 1 / p);
}

}  // namespace aucalc
