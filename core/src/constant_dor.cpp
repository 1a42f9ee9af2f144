#include "aucalc/constant_dor.hpp"

#include <boost/math/special_functions/log1p.hpp>
#include <cmath>

#include "aucalc/numerics.hpp"

namespace aucalc::constant_dor {
namespace {

/// 1 - AUC = r (L - 1 + r) / (1 - r)^2 with r = 1 / DOR, for L = ln DOR of 1 and more.
double shortfall(double logDor) {
  const double inverse = std::exp(-logDor);
  return inverse == 0 ? 0 : inverse * (logDor - 1 + inverse) / ((1 - inverse) * (1 - inverse));
}

}  // namespace

/// (sinh L - L) / (4 sinh^2(L/2)) for L = ln DOR, with the difference as its series.
double excess(double logDor) {
  if (std::abs(logDor) < 1e-8) return logDor / 6;
  double term = logDor;
  double series = 0;
  for (int power = 3; power < 28; power += 2) {
    term *= logDor * logDor / (power * (power - 1));
    series += term;
  }
  const double halfSinh = std::sinh(logDor / 2);
  return series / (4 * halfSinh * halfSinh);
}

Share auc(double logDor) {
  if (std::abs(logDor) < 2) return Share::of(0.5 + excess(logDor));
  const Share tail = Share::of(shortfall(std::abs(logDor)));
  return logDor < 0 ? tail : tail.opposite();
}

double logDor(double area) {
  if (area == 0.5) return 0;
  const double sign = area < 0.5 ? -1 : 1;
  const double tail = area < 0.5 ? area : 1 - area;
  constexpr double largest = 700;  // exp(-largest) is still a normal double
  if (tail <= shortfall(largest)) return sign * infinity;
  if (tail > 0.25) return sign * findRoot([&](double x) { return excess(x) - (0.5 - tail); }, 0, 2);
  return sign * findRoot([&](double x) { return std::log(shortfall(x)) - std::log(tail); }, 1, largest);
}

double partialAuc(double logDor, double maxFpr) {
  if (maxFpr == 1) return auc(logDor).value;
  // With u = (D - 1) k, eq. 9 is D k^2 (u - ln(1 + u)) / u^2, and log1pmx gives the difference in full.
  const double u = std::expm1(logDor) * maxFpr;
  if (std::isinf(u)) return maxFpr;
  const double scale = std::exp(logDor) * maxFpr;
  if (std::abs(u) < 1e-17) return scale * maxFpr / 2;
  return scale / u * maxFpr * (-boost::math::log1pmx(u) / u);
}

}  // namespace aucalc::constant_dor
