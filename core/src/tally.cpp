#include "aucalc/tally.hpp"

#include <algorithm>
#include <cmath>

namespace aucalc {
namespace {

/// `value` in these cells, added to `rest`.
Tally::Vector filled(Tally::CellSet cells, double value, Tally::Vector rest = {}) {
  for (std::size_t cell = 0; cell < rest.size(); ++cell) {
    if ((cells >> cell & 1U) != 0) rest[cell] += value;
  }
  return rest;
}

double dot(const Tally::Vector& first, const Tally::Vector& second) {
  double sum = 0;
  for (std::size_t cell = 0; cell < first.size(); ++cell) sum += first[cell] * second[cell];
  return sum;
}

}  // namespace

Tally::Tally(const Vector& people) : totals_(people), simple_(true) {
  for (std::size_t cell = 0; cell < mostCells; ++cell) products_[cell][cell] = people[cell];
}

Tally::Tally(const Vector& totals, const Matrix& products, double quantile)
    : totals_(totals), products_(products), quantile_(quantile) {}

double Tally::total(CellSet cells) const { return dot(filled(cells, 1), totals_); }

double Tally::covariance(const Vector& first, const Vector& second) const {
  double sum = 0;
  for (std::size_t cell = 0; cell < mostCells; ++cell) sum += first[cell] * dot(products_[cell], second);
  return sum;
}

double Tally::unitOf(CellSet cells) const {
  return simple_ ? 1 : covariance(filled(cells, 1), filled(cells, 1)) / total(cells);
}

Tally::Figure Tally::share(CellSet part, CellSet rest) const {
  const double hits = total(part);
  const double misses = total(rest);
  const double all = hits + misses;
  const Vector gradient = filled(part, misses / all / all, filled(rest, -hits / all / all));
  double unit = unitOf(part | rest);
  // A share that is the same in every unit, as 0 and 1 are, shows nothing of its variance.
  const double binomial = hits * misses / (all * all * all);
  if (const double found = covariance(gradient, gradient); !simple_ && found > 1e-12 * unit * binomial && binomial > 0)
    unit = found / binomial;
  unit *= std::pow(quantile_ / z95, 2);
  return {wilson(hits / unit, misses / unit), gradient};
}

double Tally::correlation(const Figure& first, const Figure& second) const {
  const double scale = covariance(first.gradient, first.gradient) * covariance(second.gradient, second.gradient);
  const double found = scale > 0 ? covariance(first.gradient, second.gradient) / std::sqrt(scale) : 0;
  return std::clamp(found, -1.0, 1.0);
}

Tally::Figure Tally::sum(double a, const Figure& first, double b, const Figure& second) const {
  Figure figure{weightedSum(a, first.value, b, second.value, correlation(first, second)), {}};
  for (std::size_t cell = 0; cell < mostCells; ++cell)
    figure.gradient[cell] = a * first.gradient[cell] + b * second.gradient[cell];
  return figure;
}

double Tally::variance(double a, const Figure& first, double b, const Figure& second) const {
  const double x = a * first.value.se.value_or(0);
  const double y = b * second.value.se.value_or(0);
  return std::max(0.0, x * x + y * y + 2 * correlation(first, second) * x * y);
}

Tally Tally::withHalves(CellSet cells) const {
  Tally smoothed = *this;
  const Vector added = filled(cells, unitOf(cells) / 2);
  for (std::size_t cell = 0; cell < mostCells; ++cell) {
    smoothed.totals_[cell] += added[cell];
    smoothed.products_[cell][cell] += 2 * added[cell] * added[cell];
  }
  return smoothed;
}

}  // namespace aucalc
