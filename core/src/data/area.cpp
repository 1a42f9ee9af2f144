#include "aucalc/data/area.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/numerics.hpp"
#include "aucalc/tails.hpp"
#include "aucalc/verdict.hpp"

namespace aucalc {
namespace {

/// Twice the area, in whole pairs, under the first `steps` trapezoids of `height` against `position`.
std::uint64_t doubledArea(const Counts& position, const Counts& height, std::size_t steps) {
  std::uint64_t area = 0;
  for (std::size_t step = 1; step <= steps; ++step) {
    area += std::uint64_t{position[step] - position[step - 1]} * (height[step] + height[step - 1]);
  }
  return area;
}

/// The last step whose position is at most `limit`.
std::size_t stepWithin(const Counts& position, double limit) {
  return std::ranges::upper_bound(position, static_cast<std::uint32_t>(limit)) - position.begin() - 1;
}

double heightAt(const Counts& position, const Counts& height, std::size_t step, double at) {
  if (at <= position[step]) return height[step];
  return height[step] +
         (at - position[step]) * (height[step + 1] - height[step]) / (position[step + 1] - position[step]);
}

/// The area under `height` against `position`, from 0 to a share of the whole width, on the unit square.
double areaUpTo(const Counts& position, const Counts& height, double share) {
  const double limit = share * position.back();
  const std::size_t step = stepWithin(position, limit);
  const double sliver = (limit - position[step]) * (height[step] + heightAt(position, height, step, limit));
  return (static_cast<double>(doubledArea(position, height, step)) + sliver) / (2.0 * position.back() * height.back());
}

/// The curve turned half round and mirrored, so that high sensitivity comes first, with specificity as its height.
Counts fromTheEnd(const Counts& counts) {
  Counts turned(counts.size());
  std::transform(counts.rbegin(), counts.rend(), turned.begin(),
                 [&](std::uint32_t count) { return counts.back() - count; });
  return turned;
}

/// A person's placement is the number of the other group ranked above them, ties counting half. Doubled, it is whole.
std::int32_t doubledPlacement(const Counts& other, std::size_t step) {
  return static_cast<std::int32_t>(other[step] + other[step - 1]);
}

/// One group's term of DeLong's variance, from its squared deviations of doubled placements.
double varianceTerm(double squares, double own, double other) {
  return squares / (4 * other * other * own * (own - 1));
}

double groupVariance(const Counts& own, const Counts& other, double meanPlacement) {
  double squares = 0;
  for (std::size_t step = 1; step < own.size(); ++step) {
    const double deviation = doubledPlacement(other, step) - meanPlacement;
    squares += static_cast<std::int32_t>(own[step] - own[step - 1]) * deviation * deviation;
  }
  return varianceTerm(squares, own.back(), other.back());
}

/// Each member's doubled placement, in rank order.
std::vector<std::int32_t> placements(const Counts& own, const Counts& other) {
  // A step with no member of this group writes too, and the next step with one overwrites it.
  std::vector<std::int32_t> values(own.back() + 1);
  for (std::size_t step = 1; step < own.size(); ++step) {
    const std::int32_t placement = doubledPlacement(other, step);
    values[own[step - 1]] = placement;
    for (std::uint32_t place = own[step - 1] + 1; place < own[step]; ++place) values[place] = placement;
  }
  return values;
}

double pairedGroupVariance(const RankedPair& pair, Counts Staircase::* own, Counts Staircase::* other,
                           const Counts& links) {
  std::vector<std::int32_t> differences = placements(pair.first.*own, pair.first.*other);
  const std::vector<std::int32_t> second = placements(pair.second.*own, pair.second.*other);
  std::int64_t total = 0;
  for (std::size_t i = 0; i < links.size(); ++i) total += differences[i] -= second[links[i]];
  const auto size = static_cast<double>(links.size());
  const double mean = static_cast<double>(total) / size;
  double squares = 0;
  for (std::size_t i = 0; i < links.size(); ++i) squares += (differences[i] - mean) * (differences[i] - mean);
  return varianceTerm(squares, size, (pair.first.*other).back());
}

bool hasVariance(const Staircase& stairs) { return stairs.cases() > 1 && stairs.controls() > 1; }

Estimate cutInterval(double estimate, double se, double least, double most, double quantile = z95) {
  if (!(se > 0)) return {estimate};
  // A partial area can pass its bound by rounding.
  return enclosing({estimate, std::max(least, estimate - quantile * se), std::min(most, estimate + quantile * se), se});
}

}  // namespace

double empiricalAuc(const Staircase& stairs) { return areaUpTo(stairs.fp, stairs.tp, 1); }

Estimate delong(const Staircase& stairs) {
  const auto area = static_cast<double>(doubledArea(stairs.fp, stairs.tp, stairs.last()));
  const double pairs = 2 * stairs.cases() * stairs.controls();
  if (!hasVariance(stairs)) return {area / pairs};
  const double variance = groupVariance(stairs.fp, stairs.tp, area / stairs.controls()) +
                          groupVariance(stairs.tp, stairs.fp, (pairs - area) / stairs.cases());
  return cutInterval(area / pairs, std::sqrt(variance), 0, 1);
}

std::string whyNoVariance(const Staircase& stairs) {
  if (!hasVariance(stairs)) return "a group has only one member.";
  return stairs.last() == 1 ? "everyone has the same value."
                            : "the groups do not overlap, so its variance is estimated as zero.";
}

Estimate logitInterval(const Estimate& area, double most) {
  const double share = area.estimate / most;
  if (!area.se || !(share > 0 && share < 1)) return area;
  Estimate result = transformed(normalInterval(logit(share), *area.se / most / (share * (1 - share))),
                                [&](double x) { return most * expit(x); });
  result.estimate = area.estimate;
  return enclosing(result);
}

std::optional<double> normalTest(double difference, double se) {
  if (se > 0) return 2 * normalCdf(-std::abs(difference) / se);
  return difference == 0 ? std::optional(1.0) : std::nullopt;
}

AucTest zTest(double difference, double se, double most) {
  return {cutInterval(difference, se, -most, most), normalTest(difference, se)};
}

AucTest studentTest(double difference, double se, double degreesOfFreedom, double most) {
  const double quantile = findRoot([&](double t) { return studentTails(t, degreesOfFreedom) - significance; }, 1.9, 13);
  return {cutInterval(difference, se, -most, most, quantile), studentTails(difference / se, degreesOfFreedom)};
}

AucTest pairedTest(const RankedPair& pair) {
  const double difference = empiricalAuc(pair.first) - empiricalAuc(pair.second);
  const double se = !hasVariance(pair.first)
                        ? 0
                        : std::sqrt(pairedGroupVariance(pair, &Staircase::tp, &Staircase::fp, pair.caseLinks) +
                                    pairedGroupVariance(pair, &Staircase::fp, &Staircase::tp, pair.controlLinks));
  return zTest(difference, se);
}

AucTest independentTest(const Staircase& first, const Staircase& second) {
  const Estimate one = delong(first);
  const Estimate two = delong(second);
  const double difference = one.estimate - two.estimate;
  const double se = std::hypot(one.se.value_or(0), two.se.value_or(0));
  if (se == 0 || !hasVariance(first) || !hasVariance(second)) return zTest(difference, 0);
  const auto part = [](const Estimate& auc, const Staircase& stairs) {
    return std::pow(auc.se.value_or(0), 4) / (stairs.cases() + stairs.controls() - 1);
  };
  return studentTest(difference, se, std::pow(se, 4) / (part(one, first) + part(two, second)));
}

PartialRange PartialRange::of(std::optional<double> maxFpr, std::optional<double> minSensitivity) {
  checkOneOf("maxFpr", maxFpr, "minSensitivity", minSensitivity);
  if (minSensitivity) {
    if (*minSensitivity != 0)
      checkOpenFraction("minSensitivity", "The lowest sensitivity, unless it is 0,", *minSensitivity);
    return {1 - *minSensitivity, true};
  }
  checkMaxFpr(maxFpr.value_or(0));
  return {maxFpr.value_or(0), false};
}

double partialAuc(const Staircase& stairs, PartialRange range) {
  return range.overSensitivity ? areaUpTo(fromTheEnd(stairs.tp), fromTheEnd(stairs.fp), range.width)
                               : areaUpTo(stairs.fp, stairs.tp, range.width);
}

double sensitivityAt(const Staircase& stairs, double falsePositiveRate) {
  const double alarms = falsePositiveRate * stairs.controls();
  return heightAt(stairs.fp, stairs.tp, stepWithin(stairs.fp, alarms + 1e-9), std::min(alarms, stairs.controls())) /
         stairs.cases();
}

}  // namespace aucalc
