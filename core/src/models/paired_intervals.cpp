#include "aucalc/models/paired_intervals.hpp"

#include <cmath>

namespace aucalc {
namespace {

/// How many of a group cross the threshold, each way.
struct Moves {
  double people = 0;
  double up = 0;
  double down = 0;

  [[nodiscard]] Estimate netShareUp(double total) const { return cellDifference(up, 1, down, total); }
  /// The mean of a person's move (1, 0 or -1) among `total` people, over its standard deviation.
  [[nodiscard]] double standardisedMean(double total) const {
    const double net = up - down;
    return net == 0 ? 0 : net / std::sqrt((up + down) * total - net * net);
  }
};

/// The limits of `from`, around the figure's own estimate.
void setLimits(Estimate& figure, const Estimate& from, double scale = 1) {
  const Estimate scaled = transformed(from, [&](double value) { return scale * value; });
  figure = enclosing({figure.estimate, scaled.low, scaled.high, figure.se});
}

}  // namespace

void addPairedIntervals(ThresholdChange& change, const Predictions& before, const Predictions& after,
                        const Scoring& scoring, bool prevalenceStated) {
  const double threshold = change.threshold;
  Moves cases;
  Moves controls;
  for (Eigen::Index row = 0; row < scoring.weights.size(); ++row) {
    Moves& group = row < scoring.cases ? cases : controls;
    const bool treated = after.reaches(row, threshold);
    group.people += scoring.times[row];
    if (treated != before.reaches(row, threshold)) (treated ? group.up : group.down) += scoring.times[row];
  }
  const Estimate found = cases.netShareUp(cases.people);
  const Estimate alarms = controls.netShareUp(controls.people);
  const double p = scoring.prevalence;
  const double total = cases.people + controls.people;
  // In one cohort, nobody is both a case and a control, which correlates the two groups' net moves.
  const Estimate gain = prevalenceStated
                            ? weightedSum(p, found, -(1 - p) * odds(threshold), alarms)
                            : weightedSum(1, cases.netShareUp(total), -odds(threshold), controls.netShareUp(total),
                                          -cases.standardisedMean(total) * controls.standardisedMean(total));
  setLimits(change.eventNri, found);
  setLimits(change.noneventNri, alarms, -1);
  setLimits(change.nri, weightedSum(1, found, -1, alarms));
  setLimits(change.deltaNetBenefit, gain);
  setLimits(change.weightedNri, gain, 1 / threshold);
  setLimits(change.deltaRelativeUtility, gain, 1 / p);
}

}  // namespace aucalc
