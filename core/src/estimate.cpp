#include "aucalc/estimate.hpp"

#include <cmath>

namespace aucalc {

Estimate enclosing(Estimate figure) {
  if (figure.low) figure.low = std::min(*figure.low, figure.estimate);
  if (figure.high) figure.high = std::max(*figure.high, figure.estimate);
  return figure;
}

Estimate wilson(double successes, double failures) {
  const double total = successes + failures;
  const double share = successes / total;
  const double reach = z95 * std::sqrt(share * failures + z95 * z95 / 4);
  const double upperSum = successes + z95 * z95 / 2 + reach;
  // The limits' product is successes * share / (total + z^2), which gives the lower one without cancellation.
  return {.estimate = share,
          .low = successes * share / upperSum,
          .high = failures == 0 ? 1 : upperSum / (total + z95 * z95),
          .se = std::sqrt(share * failures) / total};
}

Estimate normalInterval(double estimate, double se, double quantile) {
  return {estimate, estimate - quantile * se, estimate + quantile * se, se};
}

Estimate weightedSum(double firstWeight, const Estimate& first, double secondWeight, const Estimate& second,
                     double correlation) {
  const Estimate a = transformed(first, [&](double x) { return firstWeight * x; });
  const Estimate b = transformed(second, [&](double x) { return secondWeight * x; });
  const double sum = a.estimate + b.estimate;
  if (!a.low || !a.high || !b.low || !b.high) return {sum};
  const double rho = firstWeight * secondWeight < 0 ? -correlation : correlation;
  const auto reach = [&](double x, double y) { return std::sqrt(std::max(0.0, x * x + y * y + 2 * rho * x * y)); };
  return {sum, sum - reach(a.estimate - *a.low, b.estimate - *b.low),
          sum + reach(*a.high - a.estimate, *b.high - b.estimate)};
}

}  // namespace aucalc
