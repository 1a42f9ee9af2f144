#pragma once

#include <array>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "aucalc/data/influence.hpp"
#include "aucalc/data/ranking.hpp"

namespace aucalc {

/// A ranking of some of a sample's rows, with what they weigh.
class Roc {
 public:
  Roc(std::shared_ptr<const Sample> sample, std::shared_ptr<const Ranking> ranking);

  [[nodiscard]] const Sample& sample() const { return *sample_; }
  [[nodiscard]] const Ranking& ranking() const { return *ranking_; }
  [[nodiscard]] const Size& size() const { return size_; }
  /// In people as they were counted.
  [[nodiscard]] const Staircase& people() const { return counted_ ? *counted_ : ranking_->places; }
  /// In their weights. Every estimate reads this.
  [[nodiscard]] const Staircase& stairs() const { return weighed_ ? *weighed_ : people(); }
  /// The 2x2 table at a step. Those whom step `from` has already reached count as negative.
  [[nodiscard]] Tally tallyAt(std::size_t step, std::size_t from = 0) const;
  [[nodiscard]] Cells peopleAt(std::size_t step, std::size_t from) const;

 private:
  std::shared_ptr<const Sample> sample_;
  std::shared_ptr<const Ranking> ranking_;
  Size size_;
  std::shared_ptr<const Staircase> counted_;
  std::shared_ptr<const Staircase> weighed_;
};

/// Two curves of one sample: of the same rows, or else of two groups.
struct RocPair {
  Roc first;
  Roc second;
  bool paired;
};

Roc rankMarker(const GivenRows& rows, std::span<const double> scores, RankOptions options = {});

RocPair rankPair(const GivenRows& rows, std::span<const double> first, bool firstLower, std::span<const double> second,
                 bool secondLower);

/// `members` lists the rows of each group. Both must have cases and controls.
RocPair rankGroups(const GivenRows& rows, std::span<const double> scores, bool lowerIsPositive,
                   const std::array<RowList, 2>& members);

using Likeness = std::function<bool(std::uint32_t, std::uint32_t)>;

/// The sample of the rows that these rankings list, one after the other. They then need no lists.
/// `alike` says whether two rows of that sample, which tie, are copies in any further score.
std::shared_ptr<const Sample> sampleInOrder(const GivenRows& rows, std::span<Ranking> rankings,
                                            const Likeness& alike = {});

}  // namespace aucalc
