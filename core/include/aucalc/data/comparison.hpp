#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "aucalc/data/by_horizon.hpp"
#include "aucalc/data/delong.hpp"
#include "aucalc/data/shape_fit.hpp"
#include "aucalc/data/sorted_scores.hpp"
#include "aucalc/data/time/incidence.hpp"
#include "aucalc/flat.hpp"

namespace aucalc {

/// Two markers in the same people, or one in two groups.
struct ComparedRows {
  Flat<GivenRows> rows;
  /// Of the two markers, or of the two groups.
  std::vector<std::string> names;
  std::vector<double> scores;
  bool lowerIsPositive;
  /// The second marker, or else each row's group: 0 or 1.
  std::vector<double> other;
  bool otherLowerIsPositive;
  bool paired;
};

struct SortedComparison : SortedScores {
  using Source = ComparedRows;
  explicit SortedComparison(const ComparedRows& given);

  std::vector<std::string> names;
  bool paired;
};

/// Two curves, ranked. What no setting changes is computed when first wanted, and kept.
class Comparison {
 public:
  Comparison(const SortedComparison& rows, std::optional<double> horizon);

  struct Summary {
    std::array<Estimate, 2> aucs;
    std::array<std::optional<ShapeFit>, 2> fits;
    AucTest test;
    std::optional<FollowUpFacts> followUp;
  };

  [[nodiscard]] const RocPair& pair() const { return pair_; }
  [[nodiscard]] const Roc& curve(std::size_t which) const { return which == 0 ? pair_.first : pair_.second; }
  [[nodiscard]] const std::string& name(std::size_t which) const { return names_[which]; }
  /// Of all the rows, in both groups.
  [[nodiscard]] const Size& size() const { return size_; }
  [[nodiscard]] const Summary& summary() const;

 private:
  std::vector<std::string> names_;
  RocPair pair_;
  Size size_;
  mutable std::optional<Summary> summary_;
};

using PreparedComparison = ByHorizon<SortedComparison, Comparison>;

}  // namespace aucalc
