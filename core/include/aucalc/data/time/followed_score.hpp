#pragma once

#include <optional>
#include <vector>

#include "aucalc/data/roc.hpp"
#include "aucalc/data/time/horizon.hpp"

namespace aucalc {

/// The AUC at some horizons, with its logit interval.
struct AucCourse {
  std::vector<double> horizons;
  std::vector<double> estimate;
  std::vector<double> low;
  std::vector<double> high;
};

/// A score of rows in follow-up, sorted once. A new horizon sorts nothing.
class FollowedScore {
 public:
  /// `order` is from most to least suspicious. It is found if it is not given.
  FollowedScore(std::vector<double> values, bool lowerIsPositive, Counts order = {});

  [[nodiscard]] const std::vector<double>& values() const { return values_; }
  [[nodiscard]] const Counts& order() const { return order_; }
  /// Each row's place among the distinct values, from 1 for the most suspicious.
  [[nodiscard]] const Counts& ranks() const;

  /// One for each of the horizon's groups.
  [[nodiscard]] std::vector<std::shared_ptr<const Ranking>> rankingsAt(const Horizon& horizon,
                                                                       bool keepsValues = false) const;
  /// One for each group, over the horizons at which enough are followed. The first call's result is kept.
  [[nodiscard]] const std::vector<AucCourse>& courses(const std::shared_ptr<const FollowUp>& followUp,
                                                      const Grouping& grouping) const;

 private:
  std::vector<double> values_;
  bool lowerIsPositive_;
  Counts order_;
  mutable Counts ranks_;
  mutable std::vector<AucCourse> courses_;
};

}  // namespace aucalc
