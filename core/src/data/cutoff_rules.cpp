#include "aucalc/data/cutoff_rules.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <ranges>

namespace aucalc::cutoff_rules {
namespace {

/// The Youden index, times cases and controls.
std::int64_t scaledYouden(const Staircase& stairs, std::size_t step) {
  return std::int64_t{stairs.tp[step]} * stairs.fp.back() - std::int64_t{stairs.fp[step]} * stairs.tp.back();
}

std::size_t firstReaching(const Counts& counts, std::uint32_t count) {
  return std::ranges::lower_bound(counts, count) - counts.begin();
}

std::size_t lastWithin(const Counts& counts, std::uint32_t count) {
  return std::ranges::upper_bound(counts, count) - counts.begin() - 1;
}

/// A resample has steps that nobody is on. This goes back to the one that somebody is.
std::size_t occupied(const Staircase& stairs, std::size_t step) {
  return std::max(firstReaching(stairs.tp, stairs.tp[step]), firstReaching(stairs.fp, stairs.fp[step]));
}

/// The fewest people who make up `share` of a group. 0.07 of 100 is 7, whatever rounding says.
std::uint32_t atLeast(double share, double group) {
  return static_cast<std::uint32_t>(std::ceil(share * group * (1 - 1e-14)));
}

}  // namespace

std::size_t youden(const Staircase& stairs) {
  std::size_t best = 0;
  std::int64_t highest = 0;
  for (std::size_t step = 1; step <= stairs.last(); ++step) {
    const std::int64_t index = scaledYouden(stairs, step);
    best = index >= highest ? step : best;
    highest = std::max(highest, index);
  }
  return occupied(stairs, best);
}

Counts youdenOptima(const Staircase& stairs) {
  const std::size_t best = youden(stairs);
  Counts optima;
  for (std::size_t step = best; step > 0; --step) {
    if (scaledYouden(stairs, step) == scaledYouden(stairs, best)) optima.push_back(step);
  }
  return optima;
}

std::size_t equal(const Staircase& stairs) {
  // Sensitivity minus specificity, times cases and controls. It rises with every step.
  const auto gap = [&](std::size_t step) {
    return std::int64_t{stairs.tp[step]} * stairs.fp.back() -
           std::int64_t{stairs.fp.back() - stairs.fp[step]} * stairs.tp.back();
  };
  const auto steps = std::views::iota(std::size_t{0}, stairs.tp.size());
  const std::size_t above = *std::ranges::partition_point(steps, [&](std::size_t step) { return gap(step) < 0; });
  const std::size_t below = occupied(stairs, above - 1);
  const auto merit = [&](std::size_t step) { return std::pair(-std::abs(gap(step)), scaledYouden(stairs, step)); };
  return below > 0 && merit(below) > merit(above) ? below : above;
}

std::size_t withSpecificity(const Staircase& stairs, double specificity) {
  const std::size_t furthest = lastWithin(stairs.fp, stairs.fp.back() - atLeast(specificity, stairs.controls()));
  return firstReaching(stairs.tp, stairs.tp[furthest]);
}

std::size_t withSensitivity(const Staircase& stairs, double sensitivity) {
  const std::size_t nearest = firstReaching(stairs.tp, atLeast(sensitivity, stairs.cases()));
  return occupied(stairs, lastWithin(stairs.fp, stairs.fp[nearest]));
}

std::size_t leastCost(const Staircase& stairs, double prevalence, double threshold) {
  // Net benefit is linear in the counts, so one false positive costs a fixed number of true ones.
  const double perCase = benefit({Share::of(1 / stairs.cases()), Share::of(0)}, prevalence, threshold).netBenefit;
  const double perControl = benefit({Share::of(0), Share::of(1 / stairs.controls())}, prevalence, threshold).netBenefit;
  // A shade under the true cost, so that exact ties go to the more sensitive cut-off whatever rounding says.
  const double cost = -perControl / perCase * (1 - 1e-13);
  std::size_t best = 0;
  double highest = 0;
  for (std::size_t step = 1; step <= stairs.last(); ++step) {
    const double gain = static_cast<std::int32_t>(stairs.tp[step]) - cost * static_cast<std::int32_t>(stairs.fp[step]);
    if (gain > highest) {
      highest = gain;
      best = step;
    }
  }
  return best;
}

}  // namespace aucalc::cutoff_rules
