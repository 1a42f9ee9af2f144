#pragma once

#include <Eigen/Core>
#include <vector>

#include "aucalc/data/time/follow_up.hpp"

namespace aucalc {

/// Who is at risk at each time of an event. Those who had a competing event stay, with the weight G(t-) / G(T-), so
/// each sum is still one pass over the rows (Fine and Gray 1999; Kawaguchi et al. 2021).
class RiskSets {
 public:
  /// Of the rows listed, which are in order of time, when each row is `counted` so often.
  RiskSets(const FollowUp& followUp, const RowList& rows, const Counts& counted);

  /// For each row listed: what it weighs, and 1 if it is an event.
  Eigen::ArrayXd masses;
  Eigen::ArrayXd isEvent;
  /// For each time of an event: when it is, and how many people have the event then, and what they weigh.
  std::vector<double> times;
  std::vector<double> people;
  Eigen::ArrayXd eventMasses;

  [[nodiscard]] Eigen::Index count() const { return eventMasses.size(); }
  [[nodiscard]] bool hasCompeting() const { return staying_.size() > 0; }

  /// At each time, the sum of `first` times `second` over all at risk, and over those who have the event then.
  void sum(const double* first, const double* second, double* atRisk, double* own) const;

  /// The reverse: for each row, the sum of `amounts` over the times at which it is at risk. At its own event, it
  /// takes `ownAmounts` instead.
  [[nodiscard]] Eigen::ArrayXd accumulate(const Eigen::ArrayXd& amounts, const Eigen::ArrayXd& ownAmounts) const;

  /// For each row that is an event, the value at its time.
  [[nodiscard]] Eigen::ArrayXd atOwnTime(const Eigen::ArrayXd& values) const;

  /// What each person adds to a score by way of the curve of censoring (Fine and Gray's psi). `risks` is each row's
  /// mass times its relative hazard, and `means` the term's mean in each risk set.
  [[nodiscard]] Eigen::ArrayXd censoringInfluence(const Eigen::ArrayXd& risks, const Eigen::ArrayXd& term,
                                                  const Eigen::ArrayXd& hazards, const Eigen::ArrayXd& means) const;

 private:
  /// For each time, the sum of `amounts` times G from it on.
  [[nodiscard]] Eigen::ArrayXd tails(const Eigen::ArrayXd& amounts) const;

  /// Each time's events are the rows from its begin to its end.
  Counts begins_;
  Counts ends_;
  /// For each row, how many of those times are over before it.
  Counts passed_;
  /// With competing events: 1 / G(T-) for such a row, and else 0; G(t-) at each time; and the time of each row that is
  /// censored, and else -1.
  Eigen::ArrayXd staying_;
  Eigen::ArrayXd uncensored_;
  std::vector<double> censoredAt_;
  mutable Eigen::ArrayXd running_;
};

}  // namespace aucalc
