#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "aucalc/data/sorted_scores.hpp"
#include "aucalc/flat.hpp"

namespace aucalc {

struct NamedScores {
  std::string name;
  /// NaN where a row has no value.
  std::vector<double> scores;
  bool lowerIsPositive;
};

/// Markers in the same people. Each marker, and each pair, takes the rows that are complete for it.
struct SeveralRows {
  Flat<GivenRows> rows;
  std::vector<NamedScores> markers;
};

/// Those markers, grouped by the rows that they share, so that each is sorted once for each such group.
class SeveralMarkers {
 public:
  using Source = SeveralRows;
  /// A bit for each marker.
  using Set = std::uint32_t;
  static constexpr std::size_t most = 12;

  explicit SeveralMarkers(SeveralRows given);

  /// The rows that are complete for some marker or pair, or else all the rows.
  struct Block {
    /// The markers that none of these rows lacks, which tells blocks apart.
    Set complete;
    /// Those that are wanted on these rows, alone or in a pair.
    Set wanted;
    /// Those that have no other rows.
    Set own;
  };

  [[nodiscard]] std::size_t size() const { return given_.markers.size(); }
  [[nodiscard]] const std::string& name(std::size_t marker) const { return given_.markers[marker].name; }
  /// The first holds all the rows.
  [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }
  /// The markers that are present wherever all of these are.
  [[nodiscard]] Set completeWith(Set markers) const;
  /// A curve for each wanted marker, in order, or one of a constant if there is none. Only the first block's are kept.
  [[nodiscard]] std::shared_ptr<const SortedScores> sorted(const Block& block) const;
  /// Those at which every marker can be scored on its own rows. Absent without follow-up.
  [[nodiscard]] std::optional<HorizonRange> horizons() const;

 private:
  SeveralRows given_;
  /// The markers that each row has, and each such set once.
  std::vector<Set> present_;
  std::vector<Set> patterns_;
  std::vector<Block> blocks_;
  std::shared_ptr<const SortedScores> first_;
  mutable std::optional<HorizonRange> horizons_;
};

}  // namespace aucalc
