#include "aucalc/numerics.hpp"

#include <algorithm>
#include <boost/math/quadrature/gauss_kronrod.hpp>
#include <boost/math/tools/minima.hpp>
#include <boost/math/tools/toms748_solve.hpp>
#include <cstdint>

namespace aucalc {

double findRoot(const RealFunction& function, double low, double high) {
  std::uintmax_t iterations = 300;
  const auto [left, right] =
      boost::math::tools::toms748_solve(function, low, high, boost::math::tools::eps_tolerance<double>(48), iterations);
  return (left + right) / 2;
}

Minimum findMinimum(const RealFunction& function, const Curve& samples) {
  const std::size_t best = std::ranges::min_element(samples.y) - samples.y.begin();
  const Minimum sampled{samples.x[best], samples.y[best]};
  const double low = samples.x[best == 0 ? best : best - 1];
  const double high = samples.x[std::min(best + 1, samples.x.size() - 1)];
  // Brent's method only creeps towards an end, so first see whether the function falls at all from there.
  const bool atEnd = sampled.at == low || sampled.at == high;
  if (atEnd && !(function(std::lerp(sampled.at, (low + high) / 2, 1e-4)) < sampled.value)) return sampled;
  const auto [share, value] = boost::math::tools::brent_find_minima(
      [&](double along) { return function(std::lerp(low, high, along)); }, 0.0, 1.0, 20);
  return value < sampled.value ? Minimum{std::lerp(low, high, share), value} : sampled;
}

double integrate(const RealFunction& function, double low, double high) {
  return boost::math::quadrature::gauss_kronrod<double, 61>::integrate(function, low, high, 10, 1e-12);
}

}  // namespace aucalc
