#pragma once

#include <algorithm>
#include <optional>

namespace aucalc {

/// The normal quantile of every interval: all are two-sided, at 95%.
inline constexpr double z95 = 1.959963984540054;

/// A figure with its 95% interval and standard error, where they exist.
struct Estimate {
  double estimate = 0;
  std::optional<double> low = std::nullopt;
  std::optional<double> high = std::nullopt;
  std::optional<double> se = std::nullopt;
};

/// The same, with any limit that falls short of the estimate moved out to it.
Estimate enclosing(Estimate figure);

/// An estimate and its limits, through a monotone function.
template <class Function>
Estimate transformed(const Estimate& from, const Function& function) {
  if (!from.low || !from.high) return {function(from.estimate)};
  const double first = function(*from.low);
  const double second = function(*from.high);
  // Rounding can put the three out of order where they are close.
  return enclosing({function(from.estimate), std::min(first, second), std::max(first, second)});
}

/// Wilson's score interval for successes / (successes + failures).
Estimate wilson(double successes, double failures);

/// estimate +- 1.96 se.
Estimate normalInterval(double estimate, double se);

/// The interval of firstWeight * first + secondWeight * second, recovered from theirs (Zou and Donner 2008).
/// For a difference of Wilson intervals this is Newcombe's method 10.
Estimate weightedSum(double firstWeight, const Estimate& first, double secondWeight, const Estimate& second,
                     double correlation = 0);

/// The same for (gained - weight * lost) / total, where the first two are cells of one multinomial sample.
Estimate cellDifference(double gained, double weight, double lost, double total);

}  // namespace aucalc
