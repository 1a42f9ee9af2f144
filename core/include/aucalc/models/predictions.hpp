#pragma once

#include <Eigen/Core>

#include "aucalc/data/ranking.hpp"

namespace aucalc {

/// What one model says of every row, ranked once.
struct Predictions {
  Eigen::ArrayXd risks;
  /// Infinite for a given risk of exactly 0 or 1.
  Eigen::ArrayXd logOdds;
  /// What the rows are ranked by: given risks as they are, and fitted ones as log odds, since risks round to 1.
  std::vector<double> scores;
  RankedRows ranked;
  /// The rounding error allowed for in a fit, so that a category with 10 cases in 50 reaches a threshold of 0.2.
  double slack;

  static Predictions ofRisks(const Outcomes& outcomes, const std::vector<double>& risks);
  static Predictions ofLogOdds(const Outcomes& outcomes, Eigen::ArrayXd logOdds);

  [[nodiscard]] bool reaches(Eigen::Index row, double threshold) const { return risks[row] >= threshold * (1 - slack); }
  /// The step of the staircase at which everyone whose risk reaches `threshold` is positive.
  [[nodiscard]] std::size_t stepAt(double threshold) const;
  /// The staircase when each row counts `times`.
  [[nodiscard]] Staircase stairs(const Counts& times) const;
};

/// The people who are scored: how often each row counts, and what a case and a control weigh. Cases come first.
class Scoring {
 public:
  Scoring(std::size_t caseRows, Counts counted, double caseWeight, double controlWeight);

  Counts times;
  Eigen::Index cases;
  Eigen::ArrayXd outcomes;
  /// Times, by the weight of the row's group.
  Eigen::ArrayXd weights;
  double prevalence;

  [[nodiscard]] bool hasBothGroups() const { return prevalence > 0 && prevalence < 1; }
  [[nodiscard]] double mean(const Eigen::ArrayXd& values) const;
  [[nodiscard]] double meanInCases(const Eigen::ArrayXd& values) const;
  [[nodiscard]] double meanInControls(const Eigen::ArrayXd& values) const;

 private:
  double caseTotal_;
  double controlTotal_;
};

}  // namespace aucalc
