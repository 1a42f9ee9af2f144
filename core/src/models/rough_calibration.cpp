// The likelihood equations need the cases' total weight and log odds, and sums of smooth functions over everyone.
// For those sums, the rows in each bin of the log odds become the two points with the same first three moments. That is
// Gauss's quadrature, which errs by the fourth power of the bins' width.
#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "aucalc/models/calibration.hpp"

namespace aucalc {
namespace {

using Eigen::Array2d;
using Eigen::Index;

constexpr Index mostBins = 200;
using Moments = Eigen::Array<double, 4, Eigen::Dynamic, Eigen::ColMajor, 4, mostBins>;

struct Condensed {
  /// Two points a bin.
  Eigen::Array<double, 2, Eigen::Dynamic, Eigen::ColMajor, 2, mostBins> logOdds, weights;
  /// Of the cases: their weight, and that times their log odds.
  Array2d cases;
};

Condensed condense(const Predictions& predictions, const Scoring& scoring, Index bins, double width) {
  Moments moments = Moments::Zero(4, bins);
  const auto add = [sums = moments.data(), logOdds = predictions.logOdds.data(), masses = scoring.mass.byRow.data(),
                    least = predictions.least, perWidth = 1 / width](std::uint32_t, std::uint32_t row) {
    const double place = (logOdds[row] - least) * perWidth;
    // A risk of 0 or 1 is left out. In follow-up, a row that ties with the least can round to just below it.
    if (!(place > -1 && place < mostBins)) return;
    const auto bin = static_cast<std::int32_t>(place);
    const double beyond = place - bin;
    const Array2d low(masses[row], masses[row] * beyond);
    Eigen::Map<Array2d>(sums + std::ptrdiff_t{4} * bin) += low;
    Eigen::Map<Array2d>(sums + std::ptrdiff_t{4} * bin + 2) += low * (beyond * beyond);
  };
  const auto startOf = [&](Index bin) { return predictions.least + static_cast<double>(bin) * width; };
  Condensed points{.logOdds = {}, .weights = {}, .cases = Array2d::Zero()};
  scoring.rows.forEach(scoring.rows.ofCases(), add);
  for (Index bin = 0; bin < bins; ++bin)
    points.cases += Array2d(moments(0, bin), moments(0, bin) * startOf(bin) + moments(1, bin) * width);
  scoring.rows.forEach(scoring.rows.ofControls(), add);

  const Index used = (moments.row(0) > 0).count();
  points.logOdds.resize(2, used);
  points.weights.resize(2, used);
  for (Index bin = 0, next = 0; bin < bins; ++bin) {
    const double total = moments(0, bin);
    if (!(total > 0)) continue;
    const double mean = moments(1, bin) / total;
    const double variance = moments(2, bin) / total - mean * mean;
    const bool spread = variance > 1e-10;
    const double lean = spread ? (moments(3, bin) / total - mean * (3 * variance + mean * mean)) / (2 * variance) : 0;
    const double reach = spread ? std::sqrt(lean * lean + variance) : 0;
    points.logOdds.col(next) = startOf(bin) + (mean + lean + Array2d(-reach, reach)) * width;
    points.weights.col(next++) = total / 2 * (1 + Array2d(1, -1) * (spread ? lean / reach : 0));
  }
  return points;
}

/// The intercept and the slope, which may be held at 1, by plain Newton steps from perfect calibration.
std::optional<Array2d> solve(const Condensed& points, bool freeSlope) {
  Array2d line(0, 1);
  for (int iteration = 0; iteration < 10; ++iteration) {
    Array2d events = Array2d::Zero(), eventsByX = events, variance = events, byX = events, byXX = events;
    for (Index bin = 0; bin < points.logOdds.cols(); ++bin) {
      const Array2d x = points.logOdds.col(bin);
      const Array2d risk = (1 + (-line[0] - line[1] * x).exp()).inverse();
      const Array2d expected = points.weights.col(bin) * risk;
      const Array2d spread = expected * (1 - risk);
      events += expected;
      eventsByX += expected * x;
      variance += spread;
      byX += spread * x;
      byXX += spread * x * x;
    }
    const Array2d score = points.cases - Array2d(events.sum(), eventsByX.sum());
    const double centre = byX.sum() / variance.sum();
    const double information = byXX.sum() - centre * byX.sum();
    if (freeSlope && !(information > 1e-8 * byXX.sum())) return std::nullopt;
    const double turn = freeSlope ? (score[1] - centre * score[0]) / information : 0;
    const Array2d step(score[0] / variance.sum() - centre * turn, turn);
    // A long step, from risks that are far off, would overshoot.
    line += step / std::max(1.0, (std::abs(step[0] + centre * turn) + std::abs(turn)) / 1.5);
    // Convergence is quadratic.
    if ((step.abs() < 1e-4).all()) return line;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Calibration> roughCalibration(const Predictions& predictions, const Scoring& scoring) {
  const double range = predictions.most - predictions.least;
  const double bins = std::max(8.0, std::ceil(2 * range));
  if (!(range > 1e-6) || bins > mostBins) return std::nullopt;
  // With this spare part of a bin, evenly spaced values miss the edges, where rounding would choose their side.
  const double width = range / (bins - std::numbers::inv_pi);
  const Condensed points = condense(predictions, scoring, static_cast<Index>(bins), width);
  const auto line = solve(points, true);
  if (!line || std::abs((*line)[1]) * width > 1.5) return std::nullopt;
  const auto level = solve(points, false);
  if (!level) return std::nullopt;
  return Calibration{.intercept = (*level)[0], .slope = (*line)[1]};
}

}  // namespace aucalc
