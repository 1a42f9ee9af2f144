#pragma once

#include <optional>
#include <vector>

#include "aucalc/data/bootstrap.hpp"
#include "aucalc/models/fitting.hpp"
#include "aucalc/models/performance.hpp"

namespace aucalc {

struct ModelsQuery {
  std::optional<double> prevalence;
  /// Absent means one, two and three times the event rate.
  std::optional<std::vector<double>> thresholds;
  std::vector<double> specificities;
  double harm;
  /// The first model that needs the test, counting from 1. Absent means the last.
  std::optional<double> harmFrom;
  double replicates;
  double seed;
};

/// A cohort, in the order of `orderCohort`, with its models: their apparent performance, and its bootstrap.
class Study {
 public:
  Study(const Cohort& cohort, const std::vector<FittedModel>& fits, const ModelsQuery& query);

  [[nodiscard]] const Cohort& cohort() const { return *cohort_; }
  [[nodiscard]] const std::vector<FittedModel>& fits() const { return *fits_; }
  [[nodiscard]] const std::vector<Predictions>& predictions() const { return predictions_; }
  [[nodiscard]] const Yardsticks& yardsticks() const { return yardsticks_; }
  [[nodiscard]] double prevalence() const { return prevalence_; }
  [[nodiscard]] bool isPrevalenceStated() const { return stated_; }
  /// How far a stated prevalence moves a fitted intercept.
  [[nodiscard]] double interceptShift() const;

  /// Sample 0 is everyone, and the others are the subgroups.
  [[nodiscard]] std::size_t samples() const { return 1 + cohort_->subgroupCount; }
  [[nodiscard]] const Scoring& scoring(std::size_t sample) const { return scorings_[sample]; }
  [[nodiscard]] Performance apparent(std::size_t sample) const;

  /// For each replicate and sample, every figure in the resample; for fitted models, each followed by its optimism:
  /// that figure less the refitted model's on the original rows (Harrell, Lee and Mark 1996).
  [[nodiscard]] std::vector<double> draw(const Batch& batch) const;

 private:
  [[nodiscard]] Scoring scoringOf(Counts times, std::size_t sample) const;
  [[nodiscard]] Yardsticks yardsticksFor(std::size_t sample) const;
  [[nodiscard]] Performance measure(const std::vector<Predictions>& models, const Scoring& scoring, std::size_t sample,
                                    bool ownRows) const;
  [[nodiscard]] Predictions predict(std::size_t model, const Eigen::VectorXd& coefficients) const;
  [[nodiscard]] Counts resample(Random& random) const;
  /// Empty if a model cannot be fitted to this resample.
  [[nodiscard]] std::vector<Predictions> refitAll(const Counts& times) const;

  const Cohort* cohort_;
  const std::vector<FittedModel>* fits_;
  std::size_t cases_;
  double sampleRate_;
  double prevalence_;
  bool stated_;
  Yardsticks yardsticks_;
  std::vector<Design> designs_;
  std::vector<Predictions> predictions_;
  std::vector<Scoring> scorings_;
};

}  // namespace aucalc
