#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "aucalc/data/time/followed_score.hpp"
#include "aucalc/flat.hpp"
#include "aucalc/models/learner.hpp"

namespace aucalc {

/// The complete rows for a set of models.
struct CohortRows {
  Flat<GivenRows> rows;
  std::vector<Predictor> predictors;
  /// The predictors of each model. Given risks have one each.
  std::vector<Counts> models;
  bool fitted;
  std::vector<std::string> subgroups;
  /// Each row's index into them, and any higher number for none. Empty if there are no subgroups.
  std::vector<std::uint8_t> subgroupOf;
};

struct Model {
  std::vector<std::string> columns;
  std::vector<TermLabel> terms;
  std::vector<std::string> termNames;
  std::unique_ptr<Learner> learner;
  /// One or the other.
  std::optional<FittedModel> fit;
  std::optional<RiskScale> riskScale;
  /// In follow-up: its scores from the whole sample, sorted.
  std::shared_ptr<const FollowedScore> sorted;
};

/// A sample with its models fitted. No setting of a query changes it.
class CohortModels {
 public:
  using Source = CohortRows;
  explicit CohortModels(CohortRows given);
  /// Its learners point into it.
  CohortModels(const CohortModels&) = delete;
  CohortModels& operator=(const CohortModels&) = delete;
  ~CohortModels() = default;

  [[nodiscard]] std::optional<HorizonRange> horizons() const;

  /// Either a sample with its cases first and their outcomes, or a follow-up.
  std::shared_ptr<const Sample> sample;
  Outcomes outcomes;
  std::shared_ptr<const FollowUp> followUp;
  /// The last group is of the rows in no subgroup.
  std::vector<std::string> subgroupNames;
  Grouping subgroups;
  /// Absent for given risks.
  std::unique_ptr<Family> family;
  std::vector<Model> models;
};

std::shared_ptr<const FollowedScore> sortedInTime(const Scores& scores);

}  // namespace aucalc
