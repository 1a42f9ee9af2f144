#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "aucalc/data/random.hpp"
#include "aucalc/data/ranking.hpp"
#include "aucalc/estimate.hpp"

namespace aucalc {

void checkResampling(double replicates, double seed);

/// Throws unless these are `width` numbers for each replicate.
void checkDraws(std::span<const double> draws, std::size_t width, double replicates);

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

/// Sets `times` to how often each of its people is drawn, in as many draws with replacement.
void drawWithReplacement(Random& random, std::span<std::uint32_t> times);

/// A resample of one staircase, with cases and controls drawn apart. It changes the counts, and never sorts.
class Resample {
 public:
  explicit Resample(const Staircase& original);

  /// How often each case and each control counts, in rank order. Fill them, then call `count`.
  [[nodiscard]] std::span<std::uint32_t> caseTimes() { return std::span(cases_).subspan(1); }
  [[nodiscard]] std::span<std::uint32_t> controlTimes() { return std::span(controls_).subspan(1); }
  const Staircase& count();

  void shuffle(Random& random);
  const Staircase& draw(Random& random);

 private:
  const Staircase* original_;
  Counts cases_;
  Counts controls_;
  Staircase drawn_;
};

/// The draws of all replicates, each `width` numbers long. NaN marks a number that a replicate could not give.
class Draws {
 public:
  Draws(std::span<const double> numbers, std::size_t width) : numbers_(numbers), width_(width) {}

  [[nodiscard]] std::vector<double> column(std::size_t index) const;
  [[nodiscard]] std::optional<double> mean(std::size_t index) const;
  /// `estimate`, with the column's 2.5th and 97.5th percentiles (R's type 7) and its standard deviation.
  /// Where both percentiles lie to one side of the estimate, it is itself a limit. No spread gives no interval.
  [[nodiscard]] Estimate percentileInterval(double estimate, std::size_t index) const;

 private:
  std::span<const double> numbers_;
  std::size_t width_;
};

}  // namespace aucalc
