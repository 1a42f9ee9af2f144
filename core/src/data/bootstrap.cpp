#include "aucalc/data/bootstrap.hpp"

#include <algorithm>
#include <boost/random/binomial_distribution.hpp>
#include <cmath>
#include <functional>
#include <numeric>

#include "aucalc/checks.hpp"
#include "aucalc/data/sort.hpp"
#include "aucalc/data/time/horizon.hpp"

namespace aucalc {
namespace {

/// Draws as many units as there are, with replacement, and counts each under `rowOf(unit)`.
template <class RowOf>
void drawWithReplacement(Random& random, std::uint64_t units, std::span<std::uint32_t> times, const RowOf& rowOf) {
  std::ranges::fill(times, 0);
  // Each half of 64 random bits picks one, by multiplying and shifting (Lemire 2019).
  Random local = random;  // kept in a register
  for (std::size_t left = units; left > 1; left -= 2) {
    const std::uint64_t bits = local();
    ++times[rowOf(((bits >> 32U) * units) >> 32U)];
    ++times[rowOf(((bits & UINT32_MAX) * units) >> 32U)];
  }
  if (units % 2 == 1) ++times[rowOf(((local() >> 32U) * units) >> 32U)];
  random = local;
}

}  // namespace

void checkResampling(double replicates, double seed) {
  checkWhole("replicates", "The number of bootstrap replicates", replicates, 0, 100000);
  if (replicates > 0 && replicates < 20) {
    throw InputError(
        "replicates",
        "Fewer than 20 replicates give no usable interval. Enter 0 to skip the bootstrap, or at least 20.");
  }
  checkWhole("seed", "The seed", seed, 0, UINT32_MAX);
}

Resampler::Resampler(const Sample& sample, Strata strata)
    : sample_(&sample), units_(sample.clusterCount), times_(sample.size()) {
  const auto extend = [&](std::vector<Stretch>& stretches, std::uint32_t end) {
    const Stretch last = stretches.empty() ? Stretch{} : stretches.back();
    stretches.push_back(
        {.begin = last.end, .end = end, .before = last.before + last.people, .people = sample.peopleIn(last.end, end)});
  };
  for (const std::uint32_t end : sample.strata) {
    if (strata == Strata::kept || sample.isClustered() || end == sample.size()) extend(strata_, end);
  }
  for (std::size_t run = 1; run <= sample.runs.size(); ++run)
    extend(runs_, run < sample.runs.size() ? sample.runs[run] : sample.size());
  if (sample.counts.empty() || sample.isClustered() || !runs_.empty()) return;
  units_.resize(strata_.back().before + strata_.back().people);
  auto person = units_.begin();
  for (const Stretch& stratum : strata_) {
    for (std::uint32_t row = stratum.begin; row < stratum.end; ++row)
      person = std::fill_n(person, sample.counts[row], row - stratum.begin);
  }
}

double Resampler::costOf(const Sample& sample) {
  if (!sample.runs.empty()) return 80.0 * static_cast<double>(sample.runs.size());
  return (sample.horizon ? 8.0 * sample.size() : 0) +
         2.0 * (sample.isClustered() ? sample.size() : sample.peopleIn(0, sample.size()));
}

const Counts& Resampler::draw(Random& random) {
  while (!drawOnce(random) || (sample_->horizon && !sample_->horizon->canScore(times_))) continue;
  return times_;
}

bool Resampler::drawOnce(Random& random) {
  if (sample_->isClustered()) return drawClusters(random);
  if (!runs_.empty()) {
    drawRuns(random);
  } else {
    for (const Stretch& stratum : strata_) drawPeople(random, stratum);
  }
  return true;
}

void Resampler::drawPeople(Random& random, const Stretch& stratum) {
  const std::span<std::uint32_t> times(times_.data() + stratum.begin, times_.data() + stratum.end);
  if (sample_->counts.empty()) return drawWithReplacement(random, times.size(), times, std::identity());
  const auto rowOf = [rows = units_.data() + stratum.before](std::size_t person) { return rows[person]; };
  drawWithReplacement(random, stratum.people, times, rowOf);
}

/// A multinomial draw, as a binomial one for each run. Its first row stands for all its copies.
void Resampler::drawRuns(Random& random) {
  auto run = runs_.begin();
  for (const Stretch& stratum : strata_) {
    auto left = static_cast<std::int32_t>(stratum.people);
    for (double people = stratum.people; run != runs_.end() && run->end <= stratum.end; people -= run++->people) {
      const double chance = run->people / people;
      const std::int32_t drawn = chance == 1 ? left : boost::random::binomial_distribution<>(left, chance)(random);
      times_[run->begin] = drawn;
      left -= drawn;
    }
  }
}

/// A cluster may hold both cases and controls, so strata cannot be kept. False if one is empty, or too large to count.
bool Resampler::drawClusters(Random& random) {
  drawWithReplacement(random, units_.size(), units_, std::identity());
  const OrOnes counts(sample_->counts);
  const std::uint32_t* const drawn = units_.data();
  const std::uint32_t* const clusters = sample_->clusters.data();
  std::uint32_t* const times = times_.data();
  return std::ranges::all_of(strata_, [&](const Stretch stratum) {
    std::uint64_t people = 0;
    for (std::uint32_t row = stratum.begin; row < stratum.end; ++row) {
      const std::uint64_t copies = std::uint64_t{drawn[clusters[row]]} * counts[row];
      times[row] = copies;
      people += copies;
    }
    return people > 0 && people <= INT32_MAX;
  });
}

Draws::Draws(std::span<const double> numbers, std::size_t width, double replicates) : numbers_(numbers), width_(width) {
  if (numbers.size() != width * static_cast<std::size_t>(replicates))
    throw InputError("draws", "The draws must be those of all the replicates, joined in order.");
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

Estimate Draws::percentileInterval(double estimate, std::size_t index, std::optional<double> tail) const {
  if (!tail) return {estimate};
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
    const std::size_t above = std::min(keys.size() - 2, static_cast<std::size_t>(share * gaps));
    return std::lerp(scoreOf(keys[above]), scoreOf(keys[above + 1]), share * gaps - static_cast<double>(above));
  };
  const double centre = std::accumulate(values.begin(), values.end(), 0.0) / (gaps + 1);
  double squares = 0;
  for (const double value : values) squares += (value - centre) * (value - centre);
  return enclosing({estimate, fromTop(1 - *tail), fromTop(*tail), std::sqrt(squares / gaps)});
}

}  // namespace aucalc
