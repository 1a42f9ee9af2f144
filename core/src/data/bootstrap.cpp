#include "aucalc/data/bootstrap.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "aucalc/checks.hpp"
#include "aucalc/data/sort.hpp"

namespace aucalc {

void checkResampling(double replicates, double seed) {
  checkWhole("replicates", "The number of bootstrap replicates", replicates, 0, 100000);
  if (replicates > 0 && replicates < 20) {
    throw InputError(
        "replicates",
        "Fewer than 20 replicates give no usable interval. Enter 0 to skip the bootstrap, or at least 20.");
  }
  checkWhole("seed", "The seed", seed, 0, UINT32_MAX);
}

void checkDraws(std::span<const double> draws, std::size_t width, double replicates) {
  if (draws.size() != width * static_cast<std::size_t>(replicates))
    throw InputError("draws", "The draws must be those of all the replicates, joined in order.");
}

void drawWithReplacement(Random& random, std::span<std::uint32_t> times) {
  std::ranges::fill(times, 0);
  // Each half of 64 random bits picks one person, by multiplying and shifting (Lemire 2019).
  const std::uint64_t people = times.size();
  Random local = random;  // kept in a register
  for (std::size_t left = times.size(); left > 1; left -= 2) {
    const std::uint64_t bits = local();
    ++times[((bits >> 32U) * people) >> 32U];
    ++times[((bits & UINT32_MAX) * people) >> 32U];
  }
  if (people % 2 == 1) ++times[((local() >> 32U) * people) >> 32U];
  random = local;
}

Resample::Resample(const Staircase& original)
    : original_(&original), cases_(original.tp.back() + 1), controls_(original.fp.back() + 1), drawn_(original) {}

const Staircase& Resample::count() {
  const auto accumulate = [](Counts& times, const Counts& places, Counts& totals) {
    std::partial_sum(times.begin(), times.end(), times.begin());
    std::ranges::transform(places, totals.begin(), [sums = times.data()](std::uint32_t place) { return sums[place]; });
  };
  accumulate(cases_, original_->tp, drawn_.tp);
  accumulate(controls_, original_->fp, drawn_.fp);
  return drawn_;
}

void Resample::shuffle(Random& random) {
  drawWithReplacement(random, caseTimes());
  drawWithReplacement(random, controlTimes());
}

const Staircase& Resample::draw(Random& random) {
  shuffle(random);
  return count();
}

std::vector<double> Draws::column(std::size_t index) const {
  std::vector<double> values;
  for (std::size_t at = index; at < numbers_.size(); at += width_) {
    if (std::isfinite(numbers_[at])) values.push_back(numbers_[at]);
  }
  return values;
}

std::optional<double> Draws::mean(std::size_t index) const {
  const std::vector<double> values = column(index);
  if (values.empty()) return std::nullopt;
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

Estimate Draws::percentileInterval(double estimate, std::size_t index) const {
  const std::vector<double> values = column(index);
  std::vector<std::uint64_t> keys(values.size());
  std::vector<std::uint64_t> scratch(values.size());
  std::ranges::transform(values, keys.begin(), descendingKey);
  sortByKey(keys, scratch);
  // Areas that are equal as fractions can differ in their last bits.
  if (keys.empty() || scoreOf(keys.front()) - scoreOf(keys.back()) <= 1e-14 * std::abs(scoreOf(keys.front())))
    return {estimate};

  const auto gaps = static_cast<double>(keys.size() - 1);
  const auto fromTop = [&](double share) {
    const auto above = static_cast<std::size_t>(share * gaps);
    return std::lerp(scoreOf(keys[above]), scoreOf(keys[above + 1]), share * gaps - static_cast<double>(above));
  };
  const double centre = std::accumulate(values.begin(), values.end(), 0.0) / (gaps + 1);
  double squares = 0;
  for (const double value : values) squares += (value - centre) * (value - centre);
  return enclosing({estimate, fromTop(0.975), fromTop(0.025), std::sqrt(squares / gaps)});
}

}  // namespace aucalc
