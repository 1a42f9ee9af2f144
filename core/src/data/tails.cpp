#include "aucalc/data/tails.hpp"

#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>

#include "aucalc/numerics.hpp"
#include "aucalc/probability.hpp"
#include "aucalc/verdict.hpp"

namespace aucalc {

double chiSquareTail(double statistic, int degreesOfFreedom) {
  if (!(statistic > 0)) return 1;
  return std::isinf(statistic) ? 0 : boost::math::gamma_q(degreesOfFreedom / 2.0, statistic / 2);
}

/// Abramowitz and Stegun 26.6.2, from whichever end keeps the digits.
double fisherTail(double statistic, double numeratorFreedom, double denominatorFreedom) {
  const Share x = Share::ofCounts(denominatorFreedom, numeratorFreedom * statistic);
  return x.value < 0.5 ? boost::math::ibeta(denominatorFreedom / 2, numeratorFreedom / 2, x.value)
                       : boost::math::ibetac(numeratorFreedom / 2, denominatorFreedom / 2, x.complement);
}

double studentTails(double statistic, double degreesOfFreedom) {
  return std::isinf(degreesOfFreedom) ? 2 * normalCdf(-std::abs(statistic))
                                      : fisherTail(statistic * statistic, 1, degreesOfFreedom);
}

double studentQuantile(double degreesOfFreedom) {
  if (std::isinf(degreesOfFreedom)) return z95;
  return findRoot([&](double t) { return studentTails(t, degreesOfFreedom) - significance; }, 1.9, 13);
}

}  // namespace aucalc
