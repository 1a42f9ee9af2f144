#pragma once

#include "aucalc/data/staircase.hpp"

namespace aucalc {

/// The polygon that joins the best cut-off to the corners of the plot (Parodi's figure 2).
struct Polygon {
  double area;
  /// Where the curve runs above the polygon, and where it has lost its concavity and runs below.
  double areaAbove;
  double areaBelow;
};

Polygon polygonAt(const Staircase& stairs, std::size_t corner, double auc);

}  // namespace aucalc
