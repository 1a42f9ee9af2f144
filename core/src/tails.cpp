// Boost's general incomplete gamma and beta functions weigh on the page's size, and these two cases have short forms.
#include "aucalc/tails.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "aucalc/numerics.hpp"
#include "aucalc/probability.hpp"

namespace aucalc {

/// Abramowitz and Stegun 26.4.4 and 26.4.5: a finite sum of positive terms.
double chiSquareTail(double statistic, int degreesOfFreedom) {
  if (statistic <= 0) return 1;
  const bool odd = degreesOfFreedom % 2 == 1;
  const double root = std::sqrt(statistic);
  double tail = odd ? 2 * normalCdf(-root) : 0;
  double term = odd ? 2 * root * normalDensity(root) : std::exp(-statistic / 2);
  for (int order = odd ? 3 : 2; order <= degreesOfFreedom; order += 2) {
    tail += term;
    term *= statistic / order;
  }
  return std::min(1.0, tail);
}

/// With t = sqrt(df) tan(angle), the density of the angle is proportional to cos(angle)^(df - 1).
double studentTails(double statistic, double degreesOfFreedom) {
  const auto density = [&](double angle) {
    return std::exp(-(degreesOfFreedom - 1) / 2 * std::log1p(std::pow(std::tan(angle), 2)));
  };
  // The density falls by a factor of 1e21 within 10 / sqrt(df - 1) of any angle.
  const auto massBeyond = [&](double angle) {
    return integrate(density, angle, std::min(std::numbers::pi / 2, angle + 10 / std::sqrt(degreesOfFreedom - 1)));
  };
  return std::min(1.0, massBeyond(std::atan(std::abs(statistic) / std::sqrt(degreesOfFreedom))) / massBeyond(0));
}

}  // namespace aucalc
