#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "aucalc/data/random.hpp"
#include "aucalc/data/sample.hpp"
#include "aucalc/estimate.hpp"

namespace aucalc {

void checkResampling(double replicates, double seed);

/// Some consecutive replicates of a bootstrap or a simulation.
struct Batch {
  double seed;
  std::uint32_t first;
  std::uint32_t count;
};

/// Appends to one flat list what `draw(random, list)` gives for each replicate.
template <class Draw>
std::vector<double> drawBatch(const Batch& batch, const Draw& draw) {
  std::vector<double> draws;
  for (std::uint32_t index = batch.first; index < batch.first + batch.count; ++index) {
    Random random = streamFor(batch.seed, index);
    draw(random, draws);
  }
  return draws;
}

/// What one replicate takes, for whoever shares out the work.
struct Effort {
  /// Roughly, in nanoseconds.
  double cost;
  /// The rows that it resamples, and roughly the memory that each takes in whichever worker draws.
  double rows;
  double bytesPerRow;
};

/// Whether a resample keeps the size of each stratum, or leaves that to chance as a cohort study does. Where it
/// cannot keep them, as in clusters or in follow-up, a resample that lacks cases or controls is drawn again.
enum class Strata : std::uint8_t { kept, pooled };

/// Draws people with replacement, or else whole clusters. Counts give just the draws that their repeated rows would.
class Resampler {
 public:
  Resampler(const Sample& sample, Strata strata);

  /// How many people each row stands for in a new resample. The next call overwrites it.
  const Counts& draw(Random& random);

  /// The time of one draw, in nanoseconds.
  static double costOf(const Sample& sample);

 private:
  struct Stretch {
    std::uint32_t begin;
    std::uint32_t end;
    /// The people in earlier rows, and in these.
    std::uint32_t before;
    std::uint32_t people;
  };

  void drawPeople(Random& random, const Stretch& stratum);
  void drawRuns(Random& random);
  bool drawClusters(Random& random);
  bool drawOnce(Random& random);

  const Sample* sample_;
  std::vector<Stretch> strata_;
  std::vector<Stretch> runs_;
  /// How often each cluster is drawn, or else the row of each counted person within their stratum.
  Counts units_;
  Counts times_;
};

/// The one bootstrap: `measure(times, list)` appends each resample's figures to one flat list.
template <class Measure>
std::vector<double> bootstrap(const Sample& sample, Strata strata, const Batch& batch, const Measure& measure) {
  Resampler resampler(sample, strata);
  return drawBatch(batch, [&](Random& random, std::vector<double>& draws) { measure(resampler.draw(random), draws); });
}

/// The draws of all replicates, each `width` numbers long. NaN marks a number that a replicate could not give.
class Draws {
 public:
  /// Throws unless there are that many for each replicate.
  Draws(std::span<const double> numbers, std::size_t width, double replicates);

  [[nodiscard]] std::vector<double> column(std::size_t index) const;
  [[nodiscard]] std::optional<double> mean(std::size_t index) const;
  /// `estimate`, with the percentiles that leave `tail` beyond each (R's type 7), and the standard deviation.
  /// Where both percentiles lie to one side of the estimate, it is itself a limit. No spread or no tail gives no
  /// interval.
  [[nodiscard]] Estimate percentileInterval(double estimate, std::size_t index, std::optional<double> tail) const;

 private:
  std::span<const double> numbers_;
  std::size_t width_;
};

}  // namespace aucalc
