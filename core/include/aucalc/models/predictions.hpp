#pragma once

#include <Eigen/Core>
#include <vector>

#include "aucalc/models/cohort.hpp"

namespace aucalc {

/// What one model says of every row, at the prevalence in use.
class Predictions {
 public:
  /// `shift` is added to log odds that were fitted.
  Predictions(Scores scores, Ranked ranked, double shift, const std::vector<double>& thresholds);

  Eigen::ArrayXd risks;
  /// Infinite for a given risk of exactly 0 or 1.
  Eigen::ArrayXd logOdds;
  /// The least and the greatest that are finite.
  double least = infinity;
  double most = -infinity;
  /// How many of the thresholds each risk reaches. Categories are [low, high), and the last includes 1.
  std::vector<std::uint8_t> categories;
  std::vector<std::shared_ptr<const Ranking>> rankings;
  std::shared_ptr<const FollowedScore> sorted;
  /// For a model of hazards: the baseline's total by the horizon.
  std::optional<double> baseline;
  /// The rounding error allowed for in a fit, so that a category with 10 cases in 50 reaches a threshold of 0.2.
  double slack;

  /// What the rows are compared by.
  [[nodiscard]] const Eigen::ArrayXd& scores() const { return slack == 0 ? risks : logOdds; }
  [[nodiscard]] bool reaches(Eigen::Index row, double threshold) const { return risks[row] >= threshold * (1 - slack); }
  /// The step of a part's staircase at which everyone whose risk reaches `threshold` is positive.
  [[nodiscard]] std::size_t stepAt(std::size_t part, double threshold) const;
};

}  // namespace aucalc
