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

/// A small correction to a figure and its limits, which leaves its standard error as it was.
template <class Function>
void tidy(Estimate& figure, const Function& function) {
  const std::optional<double> se = figure.se;
  figure = transformed(figure, function);
  figure.se = se;
}

/// Wilson's score interval for successes / (successes + failures).
Estimate wilson(double successes, double failures);

/// estimate +- quantile * se.
Estimate normalInterval(double estimate, double se, double quantile = z95);

/// The interval of firstWeight * first + secondWeight * second, recovered from theirs (Zou and Donner 2008).
/// For a difference of Wilson intervals this is Newcombe's method 10.
Estimate weightedSum(double firstWeight, const Estimate& first, double secondWeight, const Estimate& second,
                     double correlation = 0);

}  // namespace aucalc
