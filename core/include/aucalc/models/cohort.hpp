#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "aucalc/data/by_horizon.hpp"
#include "aucalc/data/time/incidence.hpp"
#include "aucalc/models/cohort_models.hpp"

namespace aucalc {

/// Everyone, or a subgroup.
struct Part {
  std::string name;
  /// Its cases and controls.
  RowList rows;
  /// In follow-up: all its rows in order of time, with those who are censored.
  RowList members;
  /// A subgroup's index among those given.
  std::size_t group;
};

/// One sort of a model's scores, shared out among the parts.
struct Ranked {
  std::vector<std::shared_ptr<const Ranking>> rankings;
  /// In follow-up: of all the rows.
  std::shared_ptr<const FollowedScore> sorted;
};

/// A cohort's cases and controls, at a horizon if it has one, as each model ranks them.
class Cohort {
 public:
  /// `fitted` must outlive it.
  Cohort(const CohortModels& fitted, std::optional<double> horizon);

  /// In follow-up, the subgroups have their own weights.
  [[nodiscard]] const Sample& sample(std::size_t part = 0) const { return part == 0 ? *sample_ : *subgroupSample_; }
  [[nodiscard]] const Size& size() const { return roc(0, 0).size(); }
  /// Everyone, then each subgroup that can be scored.
  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  [[nodiscard]] const std::vector<Model>& models() const { return fitted_->models; }
  /// Null unless some rows are kept for validation.
  [[nodiscard]] const Cohort* validation() const { return validation_.get(); }
  /// Null for given risks, and in validation rows.
  [[nodiscard]] const Family* family() const { return fitted_->family.get(); }
  [[nodiscard]] bool isFitted() const { return family() != nullptr; }
  /// Null without follow-up.
  [[nodiscard]] const std::shared_ptr<const FollowUp>& followUp() const { return fitted_->followUp; }
  [[nodiscard]] std::optional<double> horizon() const { return horizon_; }
  /// About the rows that are in no subgroup shown.
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

  /// Of a model's scores from the whole sample.
  [[nodiscard]] const Ranked& ranked(std::size_t model) const { return ranked_[model]; }
  [[nodiscard]] const Roc& roc(std::size_t model, std::size_t part) const { return rocs_[model][part]; }
  /// Of any other scores.
  [[nodiscard]] Ranked rank(const Scores& scores) const;

 private:
  void divide();
  [[nodiscard]] Ranked rankInTime(std::shared_ptr<const FollowedScore> sorted) const;

  const CohortModels* fitted_;
  std::optional<double> horizon_;
  std::shared_ptr<const Sample> sample_;
  std::shared_ptr<const Sample> subgroupSample_;
  std::vector<Part> parts_;
  std::vector<Ranked> ranked_;
  std::vector<std::vector<Roc>> rocs_;
  std::vector<std::string> notes_;
  std::unique_ptr<const Cohort> validation_;
};

using PreparedCohort = ByHorizon<CohortModels, Cohort>;

}  // namespace aucalc
