#include "aucalc/models/spline_shape.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/models/spline.hpp"

namespace aucalc {
namespace {

using Eigen::Index;
using Eigen::VectorXd;

/// Evenly within each stretch between knots, which may lie close together. The band closes at the median.
std::vector<double> placesToDraw(const Spline& spline) {
  std::vector<double> ends = spline.knots;
  ends.insert(std::ranges::lower_bound(ends, spline.median), spline.median);
  ends.push_back(spline.highest);
  std::vector<double> places{spline.lowest};
  for (const double end : ends) {
    for (const double place : grid(places.back(), end, 16)) {
      if (place > places.back()) places.push_back(place);
    }
  }
  return places;
}

/// Gathers the terms of `splineBasis` by knot.
void addCubes(SplineShape& shape, const Contrast& wald) {
  const std::vector<double>& knots = shape.knots;
  const Index terms = std::ssize(knots) - 1;
  const double inner = knots[terms - 1];
  const double outer = knots.back();
  shape.cubes.resize(terms);
  for (Index term = 1; term < terms; ++term) {
    const double knot = knots[term - 1];
    const double cube = wald(VectorXd::Unit(terms, term)).estimate / (outer - knots[0]) / (outer - knots[0]);
    shape.cubes[term - 1] = cube;
    shape.cubes.back() -= cube * (outer - knot) / (outer - inner);
    shape.tail += 3 * cube * (outer - knot) * (inner - knot);
  }
}

}  // namespace

SplineShape shapeOf(const CodedTerm& first, const Contrast& wald, const Contrast& reported) {
  const Spline& spline = *first.spline;
  const std::optional<Transform> transform = first.label.transform;
  const auto inUnits = [&](double x) {
    return transform ? std::exp2(x) - (transform == Transform::logarithmPlusOne ? 1 : 0) : x;
  };
  const auto ratioOf = [&](const Contrast& contrast, double x, double against) {
    const auto termsAt = [&](double at) -> VectorXd {
      return splineBasis(Eigen::ArrayXd::Constant(1, at), spline.knots).reshaped();
    };
    return transformed(contrast((termsAt(x) - termsAt(against)).tail(std::ssize(spline.knots) - 1)),
                       [](double logarithm) { return std::exp(logarithm); });
  };
  SplineShape shape{};
  shape.column = first.label.column;
  shape.transform = transform;
  shape.knots = spline.knots;
  for (const double knot : spline.knots) shape.knotValues.push_back(inUnits(knot));
  shape.lowerQuartile = inUnits(spline.lowerQuartile);
  shape.median = inUnits(spline.median);
  shape.upperQuartile = inUnits(spline.upperQuartile);
  if (spline.upperQuartile > spline.lowerQuartile)
    shape.quartileRatio = ratioOf(reported, spline.upperQuartile, spline.lowerQuartile);
  for (const double x : placesToDraw(spline)) {
    const Estimate ratio = ratioOf(wald, x, spline.median);
    shape.ratio.add(inUnits(x), ratio.estimate);
    shape.low.add(inUnits(x), ratio.low.value_or(ratio.estimate));
    shape.high.add(inUnits(x), ratio.high.value_or(ratio.estimate));
  }
  addCubes(shape, wald);
  return shape;
}

}  // namespace aucalc
