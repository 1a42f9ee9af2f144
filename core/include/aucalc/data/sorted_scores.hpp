#pragma once

#include <optional>
#include <span>
#include <vector>

#include "aucalc/data/time/followed_score.hpp"

namespace aucalc {

/// The rows of one or two ROC curves, sorted. For rows in follow-up, the curves come with a horizon.
class SortedScores {
 public:
  struct Score {
    std::span<const double> values;
    bool lowerIsPositive;
  };

  explicit SortedScores(std::vector<Roc> curves) : curves_(std::move(curves)) {}
  /// Of rows in follow-up: a curve for each score, or for each group.
  SortedScores(const GivenRows& rows, const std::vector<Score>& scores, const Grouping& grouping);

  [[nodiscard]] std::vector<Roc> at(std::optional<double> horizon, bool keepsValues) const;
  /// One for each curve. Empty without follow-up.
  [[nodiscard]] std::vector<AucCourse> courses() const;
  [[nodiscard]] std::optional<HorizonRange> horizons() const;
  /// Only for rows in follow-up.
  [[nodiscard]] const FollowedScore& score(std::size_t which) const { return scores_[which]; }
  [[nodiscard]] const FollowUp& followUp() const { return *followUp_; }

 private:
  std::vector<Roc> curves_;
  std::shared_ptr<const FollowUp> followUp_;
  std::vector<FollowedScore> scores_;
  Grouping grouping_;
};

}  // namespace aucalc
