#pragma once

#include <cmath>
#include <limits>

namespace aucalc {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// A probability with its complement, since 1 - value loses the digits of a small tail.
struct Share {
  double value;
  double complement;

  static Share of(double value) { return {value, 1 - value}; }
  static Share ofCounts(double part, double rest) { return {part / (part + rest), rest / (part + rest)}; }
  [[nodiscard]] Share opposite() const { return {complement, value}; }
};

/// first - second, from whichever pair of tails is smaller.
inline double difference(Share first, Share second) {
  return first.value + second.value < 1 ? first.value - second.value : second.complement - first.complement;
}

inline double odds(double probability) { return probability / (1 - probability); }
inline double fromOdds(double ratio) { return 1 / (1 + 1 / ratio); }
inline double logit(double probability) { return std::log(odds(probability)); }
inline double expit(double logOdds) { return 1 / (1 + std::exp(-logOdds)); }

double normalDensity(double z);
double normalCdf(double z);
/// Infinite at 0 and 1.
double normalQuantile(double probability);
double normalQuantile(Share probability);
/// The standard normal's share below z.
Share normalShare(double z);

}  // namespace aucalc
