#include "aucalc/data/time/concordance.hpp"

#include <algorithm>
#include <cmath>

namespace aucalc {
namespace {

using Eigen::Array2d;

/// What has been added at each rank, in a Fenwick tree.
class RankTotals {
 public:
  explicit RankTotals(const FollowedScore& score) : own_(score.ranks()[score.order().back()] + 1), tree_(own_.size()) {}

  void add(std::uint32_t rank, double mass) {
    total_ += mass;
    own_[rank] += mass;
    for (; rank < tree_.size(); rank += rank & (0 - rank)) tree_[rank] += mass;
  }

  /// What is more suspicious than this rank, with half of what ties, and the total.
  [[nodiscard]] Array2d ahead(std::uint32_t rank) const {
    double sum = own_[rank] / 2;
    for (--rank; rank > 0; rank &= rank - 1) sum += tree_[rank];
    return {sum, total_};
  }

 private:
  std::vector<double> own_;
  std::vector<double> tree_;
  double total_ = 0;
};

class Pairs {
 public:
  Pairs(const FollowUp& followUp, const FollowedScore& score, const RowList& rows, const Counts& times)
      : followUp_(&followUp), score_(&score), rows_(&rows), times_(&times), weights_(followUp.sample.weights) {}

  /// Calls `visit(place, pairs)` for each event, with what those who outlast it weigh: the concordant, and all.
  template <class Visit>
  void forEachEvent(const Visit& visit) const {
    const RowList& rows = *rows_;
    const Counts& ranks = score_->ranks();
    RankTotals later(*score_);
    for (std::uint32_t place = 0; followUp_->hasCompeting && place < rows.size; ++place) {
      if (ending(place) == Ending::competing) later.add(ranks[rows[place]], mass(place));
    }
    // Events that tie in time are compared with none of their fellows, so they wait until the time has passed.
    std::uint32_t waiting = rows.size;
    for (std::uint32_t place = rows.size; place-- > 0;) {
      if (mass(place) == 0) continue;
      if (ending(place) != Ending::event || time(place) != time(waiting - 1)) {
        for (; waiting > place + static_cast<int>(ending(place) == Ending::event); --waiting) {
          if (mass(waiting - 1) > 0 && ending(waiting - 1) != Ending::competing)
            later.add(ranks[rows[waiting - 1]], mass(waiting - 1));
        }
      }
      if (ending(place) != Ending::event) continue;
      const Array2d ahead = later.ahead(ranks[rows[place]]);
      visit(place, Array2d(ahead[1] - ahead[0], ahead[1]));
    }
  }

  /// The same for every row, with the events that it outlasts.
  template <class Visit>
  void forEachRow(const Visit& visit) const {
    const RowList& rows = *rows_;
    const Counts& ranks = score_->ranks();
    RankTotals earlier(*score_);
    std::uint32_t waiting = 0;
    const auto passUpTo = [&](std::uint32_t end) {
      for (; waiting < end; ++waiting) {
        if (ending(waiting) == Ending::event) earlier.add(ranks[rows[waiting]], mass(waiting));
      }
    };
    for (std::uint32_t place = 0; place < rows.size; ++place) {
      if (ending(place) != Ending::event || time(place) != time(waiting)) passUpTo(place);
      if (ending(place) != Ending::competing) visit(place, earlier.ahead(ranks[rows[place]]));
    }
    passUpTo(rows.size);
    for (std::uint32_t place = 0; followUp_->hasCompeting && place < rows.size; ++place) {
      if (ending(place) == Ending::competing) visit(place, earlier.ahead(ranks[rows[place]]));
    }
  }

  [[nodiscard]] double mass(std::uint32_t place) const {
    return static_cast<std::int32_t>((*times_)[(*rows_)[place]]) * weights_[(*rows_)[place]];
  }

 private:
  [[nodiscard]] Ending ending(std::uint32_t place) const { return followUp_->endings[(*rows_)[place]]; }
  [[nodiscard]] double time(std::uint32_t place) const { return followUp_->durations[(*rows_)[place]]; }

  const FollowUp* followUp_;
  const FollowedScore* score_;
  const RowList* rows_;
  const Counts* times_;
  OrOnes<double> weights_;
};

std::optional<double> shareOf(const Array2d& pairs) {
  return pairs[1] > 0 ? std::optional(std::clamp(pairs[0] / pairs[1], 0.0, 1.0)) : std::nullopt;
}

}  // namespace

std::optional<double> concordance(const FollowUp& followUp, const FollowedScore& score, const RowList& rows,
                                  const Counts& times) {
  const Pairs pairs(followUp, score, rows, times);
  Array2d total = Array2d::Zero();
  pairs.forEachEvent([&](std::uint32_t place, const Array2d& own) { total += pairs.mass(place) * own; });
  return shareOf(total);
}

std::optional<Estimate> concordanceInterval(const FollowUp& followUp, const FollowedScore& score, const RowList& rows,
                                            double quantile) {
  const Counts times = followUp.sample.times();
  const Pairs pairs(followUp, score, rows, times);
  Eigen::Array2Xd byPlace = Eigen::Array2Xd::Zero(2, rows.size);
  Array2d total = Array2d::Zero();
  pairs.forEachEvent([&](std::uint32_t place, const Array2d& own) {
    total += pairs.mass(place) * own;
    byPlace.col(place) = own;
  });
  const std::optional<double> share = shareOf(total);
  if (!share) return std::nullopt;
  pairs.forEachRow([&](std::uint32_t place, const Array2d& own) { byPlace.col(place) += own; });
  Products products(followUp.sample, 1);
  products.add(0, rows, rows.all(), [&, share = *share](std::uint32_t place, std::uint32_t) {
    return (byPlace(0, place) - share * byPlace(1, place)) / total[1];
  });
  const double se = std::sqrt(products(0, 0));
  if (!(se > roundingSlack)) return Estimate{*share};
  Estimate found = normalInterval(*share, se, quantile);
  tidy(found, [](double value) { return std::clamp(value, 0.0, 1.0); });
  return found;
}

}  // namespace aucalc
