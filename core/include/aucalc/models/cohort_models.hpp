#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "aucalc/checks.hpp"
#include "aucalc/data/time/followed_score.hpp"
#include "aucalc/flat.hpp"
#include "aucalc/models/learner.hpp"

namespace aucalc {

/// Rows that are scored by what others taught. They hold no level of a category that those lack.
struct ValidationRows {
  Flat<GivenRows> rows;
  /// For each predictor.
  std::vector<std::vector<double>> values;
  std::vector<std::uint8_t> subgroupOf;
};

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
  Penalty penalty = Penalty::none;
  std::optional<ValidationRows> validation = std::nullopt;
};

struct Model {
  std::vector<std::string> columns;
  std::vector<TermLabel> terms;
  std::vector<std::string> termNames;
  std::unique_ptr<Learner> learner;
  /// A model that was fitted to other rows has neither.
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
  /// Of other rows, which have these `scores` from each model of `development`. That must outlive it.
  CohortModels(const CohortModels& development, const ValidationRows& given, std::vector<CodedTerm> scores);
  /// Its learners point into it.
  CohortModels(const CohortModels&) = delete;
  CohortModels& operator=(const CohortModels&) = delete;
  ~CohortModels() = default;

  /// Those that suit any validation rows too.
  [[nodiscard]] std::optional<HorizonRange> horizons() const;

  /// Either a sample with its cases first and their outcomes, or a follow-up.
  std::shared_ptr<const Sample> sample;
  Outcomes outcomes;
  std::shared_ptr<const FollowUp> followUp;
  /// The last group is of the rows in no subgroup.
  std::vector<std::string> subgroupNames;
  Grouping subgroups;
  /// Absent for given risks, and in validation rows.
  std::unique_ptr<Family> family;
  std::vector<Model> models;
  std::unique_ptr<const CohortModels> validation;

 private:
  /// Makes the sample or the follow-up, and puts the terms in its order.
  void arrange(const GivenRows& rows, const std::vector<std::uint8_t>& subgroupOf, std::vector<CodedTerm>& terms);
  void sortInTime();
};

/// The same error, said of the validation rows.
InputError inValidation(const InputError& error);

std::shared_ptr<const FollowedScore> sortedInTime(const Scores& scores);

}  // namespace aucalc
