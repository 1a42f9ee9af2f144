#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "aucalc/data/roc.hpp"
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

/// Everyone, or a subgroup.
struct Part {
  std::string name;
  RowList rows;
};

/// One ranking for each part of a cohort.
using Rankings = std::vector<std::shared_ptr<const Ranking>>;

struct Model {
  std::vector<std::string> columns;
  std::vector<TermLabel> terms;
  std::vector<std::string> termNames;
  std::unique_ptr<Learner> learner;
  /// One or the other.
  std::optional<FittedModel> fit;
  std::optional<RiskScale> riskScale;
  /// Of its scores from the whole sample, for each part.
  Rankings rankings;
  std::vector<Roc> rocs;
};

/// A sample with its models, fitted and ranked. No setting of a query changes it.
class Cohort {
 public:
  using Source = CohortRows;
  explicit Cohort(CohortRows given);
  /// Its learners point into it.
  Cohort(const Cohort&) = delete;
  Cohort& operator=(const Cohort&) = delete;
  ~Cohort() = default;

  [[nodiscard]] const Sample& sample() const { return *sample_; }
  [[nodiscard]] const Size& size() const { return models_.front().rocs.front().size(); }
  /// Everyone, then each subgroup that has both cases and controls.
  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  [[nodiscard]] const std::vector<Model>& models() const { return models_; }
  [[nodiscard]] bool isFitted() const { return models_.front().fit.has_value(); }
  /// About the rows that are in no subgroup shown.
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

  /// One sort, shared out among the parts.
  [[nodiscard]] Rankings rankingsOf(const Scores& scores) const;

 private:
  void divide(const std::vector<std::string>& names, const std::vector<std::uint8_t>& subgroupOf);

  std::shared_ptr<const Sample> sample_;
  Outcomes outcomes_;
  std::vector<Part> parts_;
  /// Each row's index into the parts, or 0 for no subgroup.
  std::vector<std::uint8_t> partOf_;
  std::vector<Model> models_;
  std::vector<std::string> notes_;
};

}  // namespace aucalc
