#include "aucalc/data/cutoff_rules.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace aucalc::cutoff_rules {
namespace {

/// The Youden index, times cases and controls.
template <class Totals>
ProductOf<Totals> scaledYouden(const Totals& tp, const Totals& fp, std::size_t step) {
  return ProductOf<Totals>{tp[step]} * fp.back() - ProductOf<Totals>{fp[step]} * tp.back();
}

/// What rounding can add to that. For whole people, under a million in each group, it is 0.
template <class Totals>
ProductOf<Totals> slackOf(const Totals& tp, const Totals& fp) {
  return static_cast<ProductOf<Totals>>(roundingSlack * tp.back() * fp.back());
}

template <class Totals>
std::size_t firstReaching(const Totals& totals, double total) {
  return total > 0 ? lastStepWhere(totals, [&](double each) { return each < total; }) + 1 : 0;
}

/// A resample has steps that nobody is on. This goes back to the one that somebody is.
template <class Totals>
std::size_t occupied(const Totals& tp, const Totals& fp, std::size_t step) {
  return std::max(firstReaching(tp, tp[step]), firstReaching(fp, fp[step]));
}

/// 0.07 of 100 is no more than 7, whatever rounding says.
double shareOf(double share, double group) { return share * group * (1 - roundingSlack); }

}  // namespace

std::size_t youden(const Staircase& stairs) {
  return stairs.read([](const auto& tp, const auto& fp) {
    const auto slack = slackOf(tp, fp);
    std::size_t best = 0;
    ProductOf<decltype(tp)> highest = 0;
    for (std::size_t step = 1; step < tp.size(); ++step) {
      const auto index = scaledYouden(tp, fp, step);
      best = index + slack >= highest ? step : best;
      highest = index > highest ? index : highest;
    }
    return occupied(tp, fp, best);
  });
}

Counts youdenOptima(const Staircase& stairs) {
  return stairs.read([best = youden(stairs)](const auto& tp, const auto& fp) {
    const auto least = scaledYouden(tp, fp, best) - slackOf(tp, fp);
    Counts optima;
    for (std::size_t step = best; step > 0; --step) {
      if (scaledYouden(tp, fp, step) >= least) optima.push_back(step);
    }
    return optima;
  });
}

std::size_t equal(const Staircase& stairs) {
  return stairs.read([](const auto& tp, const auto& fp) {
    using Product = ProductOf<decltype(tp)>;
    const Product slack = slackOf(tp, fp);
    // Sensitivity minus specificity, times cases and controls. It rises with every step.
    const auto gap = [&](std::size_t step) {
      return Product{tp[step]} * fp.back() - Product{fp.back() - fp[step]} * tp.back();
    };
    const auto steps = std::views::iota(std::size_t{0}, tp.size());
    const std::size_t above = *std::ranges::partition_point(steps, [&](std::size_t step) { return gap(step) < 0; });
    const std::size_t below = occupied(tp, fp, above - 1);
    const Product nearer = gap(above) + gap(below);
    const bool better =
        std::abs(nearer) > slack ? nearer > 0 : scaledYouden(tp, fp, below) > scaledYouden(tp, fp, above) + slack;
    return below > 0 && better ? below : above;
  });
}

std::size_t withSpecificity(const Staircase& stairs, double specificity) {
  return stairs.read([&](const auto& tp, const auto& fp) {
    // However small the target, it takes somebody.
    const double spared = std::max(shareOf(specificity, fp.back()), roundingSlack * fp.back());
    return firstReaching(tp, tp[lastWithin(fp, fp.back() - spared)]);
  });
}

std::size_t withSensitivity(const Staircase& stairs, double sensitivity) {
  return stairs.read([&](const auto& tp, const auto& fp) {
    return occupied(tp, fp, lastWithin(fp, fp[firstReaching(tp, shareOf(sensitivity, tp.back()))]));
  });
}

std::size_t leastCost(const Staircase& stairs, double prevalence, double threshold) {
  // Net benefit is linear in the totals, so one false positive costs a fixed number of true ones.
  const double perCase = benefit({Share::of(1 / stairs.cases()), Share::of(0)}, prevalence, threshold).netBenefit;
  const double perControl = benefit({Share::of(0), Share::of(1 / stairs.controls())}, prevalence, threshold).netBenefit;
  // A shade under the true cost, so that exact ties go to the more sensitive cut-off whatever rounding says.
  const double cost = -perControl / perCase * (1 - roundingSlack);
  return stairs.read([&]<class Mass>(const std::vector<Mass>& tp, const std::vector<Mass>& fp) {
    // A signed integer converts faster.
    using Signed = std::conditional_t<std::is_integral_v<Mass>, std::int32_t, double>;
    std::size_t best = 0;
    double highest = 0;
    for (std::size_t step = 1; step < tp.size(); ++step) {
      const double gain = static_cast<Signed>(tp[step]) - cost * static_cast<Signed>(fp[step]);
      if (gain > highest) {
        highest = gain;
        best = step;
      }
    }
    return best;
  });
}

}  // namespace aucalc::cutoff_rules
