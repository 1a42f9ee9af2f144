#include "aucalc/data/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace aucalc {
namespace {

/// The first step from `from` on at which `reached` holds, or else the last step.
template <class Predicate>
std::size_t firstStep(const Staircase& stairs, std::size_t from, const Predicate& reached) {
  const auto steps = std::views::iota(from, stairs.last());
  return from + (std::ranges::partition_point(steps, [&](std::size_t step) { return !reached(step); }) - steps.begin());
}

/// How far along the curve a step is, from 0 to 1, with both groups weighted alike.
double progress(const Staircase& stairs, std::size_t step) {
  return (stairs.tp(step) / stairs.cases() + stairs.fp(step) / stairs.controls()) / 2;
}

/// The marker's values from the lowest up, whichever way it was ranked.
class Ascending {
 public:
  explicit Ascending(const Roc& marker) : marker_(&marker), lowFirst_(marker.ranking().values.front() < 0) {}

  [[nodiscard]] double quantile(double share) const {
    const Staircase& stairs = marker_->stairs();
    const double along = lowFirst_ ? share : 1 - share;
    return marker_->ranking().values[firstStep(
        stairs, 1, [&](std::size_t step) { return progress(stairs, step) >= along * (1 - roundingSlack); })];
  }

  /// The shares of cases and of controls whose value is under `limit`.
  [[nodiscard]] std::pair<double, double> sharesUnder(double limit) const {
    const auto values = marker_->ranking().values | std::views::drop(1);
    const auto before = [&](double value) { return lowFirst_ ? value < limit : value >= limit; };
    const auto [cases, controls] =
        marker_->stairs().cellsAt(std::ranges::partition_point(values, before) - values.begin()).rates();
    return lowFirst_ ? std::pair(cases.value, controls.value) : std::pair(cases.complement, controls.complement);
  }

 private:
  const Roc* marker_;
  bool lowFirst_;
};

void chooseEdges(Histogram& result, const Roc& marker) {
  const Ascending values(marker);
  const double people = marker.size().all.people;
  double least = infinity, most = -infinity, leastPositive = infinity;
  bool whole = true;
  for (const double value : marker.ranking().values) {
    if (!(std::abs(value) < 1e300)) continue;
    least = std::min(least, value);
    most = std::max(most, value);
    if (value > 0) leastPositive = std::min(leastPositive, value);
    whole = whole && value == std::floor(value);
  }
  if (least > most) least = most = 0;
  if (whole && most - least <= 40 && std::abs(most) < 1e9) {
    result.edges = grid(least - 0.5, most + 0.5, static_cast<int>(most - least) + 1);
    return;
  }
  // A few outliers must not squeeze everyone else into one bin.
  const double tail = people > 1000 ? 0.002 : 0;
  double low = std::clamp(values.quantile(tail), least, most);
  double high = std::clamp(values.quantile(1 - tail), least, most);
  const int bins = std::clamp(static_cast<int>(std::sqrt(people) * 1.3), 8, 48);
  const double median = values.quantile(0.5);
  result.logarithmic =
      least >= 0 && median > 0 && high - low > 10 * (median - low) && high > 10 * std::max(low, leastPositive);
  if (result.logarithmic) {
    result.edges = grid(std::log(std::max({low, leastPositive, median / 1e4})), std::log(high), bins);
    for (double& edge : result.edges) edge = std::exp(edge);
    return;
  }
  if (const double margin = std::abs(high) < 1e-290 ? 1 : std::abs(high) * 1e-3;
      high - low < std::max(1e-300, std::abs(high) * 1e-9)) {
    low -= margin;
    high += margin;
  }
  result.edges = grid(low, high, bins);
}

}  // namespace

Counts stepsToDraw(const Staircase& stairs) {
  const double stride = stairs.last() <= 600 ? 0 : 1.0 / 400;
  Counts steps{0};
  while (steps.back() < stairs.last()) {
    const double from = progress(stairs, steps.back());
    const std::size_t next = firstStep(stairs, steps.back() + 1, [&](std::size_t step) {
      return progress(stairs, step) >= from + stride - roundingSlack;
    });
    // A long step starts where it truly does.
    if (next - 1 > steps.back() && progress(stairs, next) - progress(stairs, next - 1) > stride + roundingSlack)
      steps.push_back(next - 1);
    steps.push_back(next);
  }
  return steps;
}

Curve rocCurve(const Staircase& stairs, const Counts& steps) {
  Curve curve;
  for (const std::uint32_t step : steps)
    curve.add(stairs.fp(step) / stairs.controls(), stairs.tp(step) / stairs.cases());
  return curve;
}

Histogram histogram(const Roc& marker) {
  Histogram result{};
  chooseEdges(result, marker);
  const Ascending values(marker);
  std::pair<double, double> before{0, 0};
  for (std::size_t edge = 1; edge < result.edges.size(); ++edge) {
    const auto under = edge + 1 == result.edges.size() ? std::pair(1.0, 1.0) : values.sharesUnder(result.edges[edge]);
    result.cases.push_back(under.first - before.first);
    result.controls.push_back(under.second - before.second);
    before = under;
  }
  const double slack = 1e-9 * (result.edges[1] - result.edges[0]);
  result.overflows = values.quantile(0) < result.edges.front() - slack ||
                     values.quantile(1) > result.edges.back() + 1e-9 * std::abs(result.edges.back());
  return result;
}

}  // namespace aucalc
