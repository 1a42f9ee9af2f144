#pragma once

#include <optional>
#include <vector>

#include "aucalc/data/bootstrap.hpp"
#include "aucalc/models/performance.hpp"

namespace aucalc {

struct ModelsQuery {
  std::optional<double> horizon;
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

/// A cohort's models under one query: their apparent performance, and its bootstrap.
class Study {
 public:
  /// Validation rows take their thresholds, and any move to a stated prevalence, from the `development`.
  Study(const Cohort& cohort, const ModelsQuery& query, const Study* development = nullptr);
  /// Its scorings point into it.
  Study(const Study&) = delete;
  Study& operator=(const Study&) = delete;
  ~Study() = default;

  [[nodiscard]] const Cohort& cohort() const { return *cohort_; }
  [[nodiscard]] const Roc& roc(std::size_t model, std::size_t part) const { return cohort_->roc(model, part); }
  [[nodiscard]] const std::vector<Predictions>& predictions() const { return predictions_; }
  [[nodiscard]] const Yardsticks& yardsticks() const { return yardsticks_; }
  [[nodiscard]] double prevalence() const { return stated_.value_or(scorings_.front().prevalence); }
  [[nodiscard]] bool isPrevalenceStated() const { return stated_.has_value(); }
  [[nodiscard]] const Scoring& scoring(std::size_t part) const { return scorings_[part]; }

  [[nodiscard]] Performance apparent(std::size_t part) const;

  /// How many numbers one replicate gives for a part.
  [[nodiscard]] std::size_t drawWidth(std::size_t part) const;
  /// For each replicate and part, every figure in the resample; for fitted models, each followed by its optimism:
  /// that figure less the refitted model's on the original rows (Harrell, Lee and Mark 1996).
  [[nodiscard]] std::vector<double> draw(const Batch& batch) const;

 private:
  /// Of the people whom the models were fitted to.
  [[nodiscard]] Trial ownTrial(std::size_t part, const Scoring& scoring, Precision precision) const;
  /// Everyone's, and then any that subgroups have of their own.
  [[nodiscard]] std::vector<Mass> massesOf(const Counts& times) const;
  /// Empty if a model cannot be fitted to this resample.
  [[nodiscard]] std::vector<Predictions> refitAll(const Mass& mass) const;

  const Cohort* cohort_;
  std::optional<double> stated_;
  std::vector<Mass> masses_;
  std::vector<Scoring> scorings_;
  Yardsticks yardsticks_;
  std::vector<Predictions> predictions_;
};

}  // namespace aucalc
