#include "aucalc/numerics.hpp"

#include <boost/math/quadrature/gauss_kronrod.hpp>
#include <boost/math/tools/toms748_solve.hpp>
#include <cstdint>

namespace aucalc {

double findRoot(const RealFunction& function, double low, double high) {
  std::uintmax_t iterations = 300;
  const auto [left, right] =
      boost::math::tools::toms748_solve(function, low, high, boost::math::tools::eps_tolerance<double>(48), iterations);
  return (left + right) / 2;
}

double integrate(const RealFunction& function, double low, double high) {
  return boost::math::quadrature::gauss_kronrod<double, 61>::integrate(function, low, high, 10, 1e-12);
}

}  // namespace aucalc
