#pragma once

#include <span>
#include <vector>

#include "aucalc/data/sample.hpp"
#include "aucalc/data/staircase.hpp"

namespace aucalc {

/// One sort of a score. It knows nothing of what the rows weigh.
struct Ranking {
  /// Each group from most to least suspicious. Tied rows keep their order.
  RowList rows;
  /// How many rows of each group each step takes in.
  Staircase places;
  /// The score that each step reaches, if that was asked for. Step 0 has an infinite one.
  std::vector<double> values;

  /// A row on a step after the first.
  [[nodiscard]] std::uint32_t rowOn(std::size_t step) const {
    const auto& [tp, fp] = places.whole();
    return rows[tp[step] > tp[step - 1] ? tp[step] - 1 : rows.cases + fp[step] - 1];
  }
};

struct RankOptions {
  bool lowerIsPositive = false;
  /// Without this, the rows are taken to be those of a sample that stands in this order.
  bool listsRows = false;
  bool keepsValues = false;
  /// The rows to rank, if not all. The result lists their places here.
  const RowList* among = nullptr;
  /// They are in order already, within each group.
  bool inOrder = false;
};

/// Throws unless there is an outcome of 0 or 1 for each score, both occur, and every score is a number.
Ranking rank(const Outcomes& outcomes, std::span<const double> scores, const RankOptions& options = {});

/// Of rows that are already in order within each group. It sorts nothing.
Ranking rankInOrder(RowList rows, std::span<const double> scores, RankOptions options = {});

/// Throws unless each is 0 or 1, and both occur.
std::uint32_t countCases(const Outcomes& outcomes);

/// Orders tied rows by a second value, if there is one. The rows must be listed.
void breakTies(Ranking& ranking, const std::vector<double>& values);

/// The staircase of a ranking when its rows weigh something else, as in a resample. It never sorts.
class Recount {
 public:
  Recount(const RowList& rows, const Staircase& places) : rows_(&rows), places_(&places.whole()) {}
  explicit Recount(const Ranking& ranking) : Recount(ranking.rows, ranking.places) {}

  /// Each row counts `times`, by its weight if there are any. The next call overwrites the result.
  Staircase& operator()(const Counts& times, const std::vector<double>& weights);

 private:
  const RowList* rows_;
  const WholeSteps* places_;
  Counts peopleSoFar_;
  std::vector<double> weightSoFar_;
  Staircase stairs_;
};

}  // namespace aucalc
