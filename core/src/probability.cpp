#include "aucalc/probability.hpp"

#include <boost/math/constants/constants.hpp>
#include <boost/math/distributions/normal.hpp>

namespace aucalc {

double normalDensity(double z) { return std::exp(-z * z / 2) * boost::math::double_constants::one_div_root_two_pi; }

double normalCdf(double z) { return boost::math::cdf(boost::math::normal(), z); }

double normalQuantile(double probability) { return boost::math::quantile(boost::math::normal(), probability); }

double normalQuantile(Share probability) {
  return probability.value <= 0.5 ? normalQuantile(probability.value) : -normalQuantile(probability.complement);
}

Share normalShare(double z) {
  const Share tail = Share::of(normalCdf(-std::abs(z)));
  return z < 0 ? tail : tail.opposite();
}

}  // namespace aucalc
