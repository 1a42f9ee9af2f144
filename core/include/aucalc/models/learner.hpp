#pragma once

#include <Eigen/Core>
#include <memory>
#include <optional>

#include "aucalc/models/fitting.hpp"

namespace aucalc {

/// What a model says of every row. Fitted models give a linear predictor, since their risks can round to 1.
struct Scores {
  Eigen::ArrayXd values;
  bool areRisks;
  /// For a model of hazards, the risk by the horizon is 1 - exp(-baseline * exp(value)). Otherwise the value is log
  /// odds.
  std::optional<double> baseline;
};

/// A way to get from some people to a score for everyone.
class Learner {
 public:
  Learner() = default;
  Learner(const Learner&) = delete;
  Learner& operator=(const Learner&) = delete;
  virtual ~Learner() = default;

  /// From the whole sample.
  [[nodiscard]] virtual Scores scores(std::optional<double> horizon) const = 0;
  /// From a resample in which each row counts `times`. Absent if that has no fit.
  [[nodiscard]] virtual std::optional<Scores> scores(const Counts& times, std::optional<double> horizon) const = 0;
  /// The values of its scores from the whole sample, for other rows. They have the `listed` terms, coded alike.
  [[nodiscard]] virtual std::vector<double> apply(const std::vector<CodedTerm>& terms, const Counts& listed) const = 0;
  /// Roughly, the nanoseconds and the bytes that this takes for each row.
  [[nodiscard]] virtual double cost() const = 0;
  [[nodiscard]] virtual double bytes() const = 0;
};

/// Learns nothing. The values are risks predicted elsewhere, or else what `fitted`, which must outlive it, gave them.
std::unique_ptr<Learner> givenScores(const std::vector<double>& values, const Learner* fitted = nullptr);

/// The family must outlive it.
std::unique_ptr<Learner> regression(const Observations& data, const Counts& terms, const FittedModel& fit);

}  // namespace aucalc
