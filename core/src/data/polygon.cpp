#include "aucalc/data/polygon.hpp"

#include <algorithm>
#include <cmath>

namespace aucalc {
namespace {

/// The area by which the curve runs under the straight line between two of its steps, in pairs.
template <class Totals>
double shortfall(const Totals& tp, const Totals& fp, std::size_t from, std::size_t to) {
  if (fp[to] == fp[from]) return 0;
  const double rise = static_cast<double>(tp[to] - tp[from]) / (fp[to] - fp[from]);
  double area = 0;
  double before = 0;  // how far the curve is under the line
  for (std::size_t step = from + 1; step <= to; ++step) {
    const double after = rise * (fp[step] - fp[from]) - (tp[step] - tp[from]);
    if (const double deepest = std::max(before, after); deepest > 1e-9) {
      const double depth = std::min(before, after) >= 0 ? before + after : deepest * deepest / std::abs(after - before);
      area += depth / 2 * (fp[step] - fp[step - 1]);
    }
    before = after;
  }
  return area;
}

}  // namespace

Polygon polygonAt(const Staircase& stairs, std::size_t corner, double auc) {
  const double below = stairs.read([&](const auto& tp, const auto& fp) {
    return (shortfall(tp, fp, 0, corner) + shortfall(tp, fp, corner, stairs.last())) / tp.back() / fp.back();
  });
  const double area = operatingPoint(stairs.cellsAt(corner).rates(), 0.5).accuracy;
  const double above = auc - area + below;
  return {.area = area, .areaAbove = above < 1e-15 ? 0 : above, .areaBelow = below};
}

}  // namespace aucalc
