#include "aucalc/models/spline.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/data/time/follow_up.hpp"

namespace aucalc {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::MatrixXd;

MatrixXd splineBasis(const ArrayXd& x, const std::vector<double>& knots) {
  const auto count = static_cast<Index>(knots.size());
  MatrixXd basis(x.size(), std::max<Index>(2, count));
  basis.col(0).setOnes();
  basis.col(1) = x;
  for (Index term = 2; term < count; ++term) {
    const double knot = knots[term - 2], inner = knots[count - 2], outer = knots.back();
    for (Index row = 0; row < x.size(); ++row) {
      // Beyond the last knot the term is a straight line, which the cubes would lose in rounding.
      const double within = std::min(x[row], outer);
      const auto cube = [&](double from) {
        return within > from ? (within - from) * (within - from) * (within - from) : 0;
      };
      basis(row, term) = (cube(knot) - cube(inner) * (outer - knot) / (outer - inner) +
                          3 * (outer - knot) * (inner - knot) * (x[row] - within)) /
                         ((outer - knots[0]) * (outer - knots[0]));
    }
  }
  return basis;
}

Spline Spline::of(const std::string& name, const std::vector<double>& values, const Counts& counts) {
  const OrOnes people(counts);
  std::vector<double> distinct;
  std::vector<double> passed;
  double total = 0;
  for (const std::uint32_t row : sortedBy(values, true)) {
    if (distinct.empty() || distinct.back() != values[row]) {
      distinct.push_back(values[row]);
      passed.push_back(0);
    }
    passed.back() = total += people[row];
  }
  if (!std::isfinite(distinct.back() - distinct.front()))
    throw InputError("models", name + " has a value that is not finite, which no model can use.");
  const auto inPlace = [&](double place) {
    return distinct[std::ranges::upper_bound(passed, std::min(place, total - 1)) - passed.begin()];
  };
  const auto percentile = [&](double percent) {
    const double hundredths = (total - 1) * percent;
    const double below = std::floor(hundredths / 100);
    return inPlace(below) + (hundredths - 100 * below) / 100 * (inPlace(below + 1) - inPlace(below));
  };
  Spline spline{.knots = {},
                .lowerQuartile = percentile(25),
                .median = percentile(50),
                .upperQuartile = percentile(75),
                .lowest = percentile(1),
                .highest = percentile(99)};
  for (const double percent : {5, 35, 65, 95}) {
    if (const double knot = percentile(percent); spline.knots.empty() || knot > spline.knots.back())
      spline.knots.push_back(knot);
  }
  if (distinct.size() < 5)
    throw InputError("splines", name + " has under five different values, which is too few for a spline.");
  if (spline.knots.size() < 3)
    throw InputError("splines", name + " has so many tied values that a spline would have under three knots.");
  return spline;
}

}  // namespace aucalc
