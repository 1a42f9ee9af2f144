#include "aucalc/data/area.hpp"

#include <algorithm>

#include "aucalc/checks.hpp"

namespace aucalc {
namespace {

/// Totals turned half round, so that high sensitivity comes first and specificity is the height.
template <class Mass>
struct FromTheEnd {
  using value_type = Mass;
  const std::vector<Mass>& totals;

  Mass operator[](std::size_t step) const { return totals.back() - totals[totals.size() - 1 - step]; }
  [[nodiscard]] Mass back() const { return totals.back(); }
  [[nodiscard]] std::size_t size() const { return totals.size(); }
};

template <class Totals>
double heightAt(const Totals& position, const Totals& height, std::size_t step, double at) {
  if (at <= position[step]) return height[step];
  return height[step] +
         (at - position[step]) * (height[step + 1] - height[step]) / (position[step + 1] - position[step]);
}

/// The area under `height` against `position`, from 0 to a share of the whole width, on the unit square.
template <class Totals>
double areaUpTo(const Totals& position, const Totals& height, double share) {
  const double limit = share * position.back();
  const std::size_t last = lastWithin(position, limit);
  ProductOf<Totals> doubled = 0;
  for (std::size_t step = 1; step <= last; ++step)
    doubled += static_cast<ProductOf<Totals>>(position[step] - position[step - 1]) * (height[step] + height[step - 1]);
  const double sliver = (limit - position[last]) * (height[last] + heightAt(position, height, last, limit));
  const double area = (static_cast<double>(doubled) + sliver) / (2.0 * position.back() * height.back());
  return std::is_integral_v<ProductOf<Totals>> || area < share * (1 - roundingSlack) ? area : share;
}

}  // namespace

double empiricalAuc(const Staircase& stairs) { return partialAuc(stairs, wholeRange); }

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
  return stairs.read([&]<class Mass>(const std::vector<Mass>& tp, const std::vector<Mass>& fp) {
    return range.overSensitivity ? areaUpTo(FromTheEnd<Mass>{tp}, FromTheEnd<Mass>{fp}, range.width)
                                 : areaUpTo(fp, tp, range.width);
  });
}

double sensitivityAt(const Staircase& stairs, double falsePositiveRate) {
  return stairs.read([&](const auto& tp, const auto& fp) {
    const double alarms = falsePositiveRate * fp.back();
    return heightAt(fp, tp, lastWithin(fp, alarms + roundingSlack * fp.back()), alarms) / tp.back();
  });
}

}  // namespace aucalc
