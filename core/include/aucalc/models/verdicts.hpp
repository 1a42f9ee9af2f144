#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "aucalc/data/area_verdicts.hpp"
#include "aucalc/models/study.hpp"

/// What may be said of each model, and of each step. `leading` holds the corrected figures, where there are any.
namespace aucalc {

/// Acting on a model at the first threshold, against the better of treating all and treating none.
struct Usefulness {
  /// In net benefit, less any harm of testing.
  Estimate gain;
  /// Absent for a fitted model until it is corrected for optimism.
  std::optional<Verdict> verdict;
};

struct Miscalibration {
  /// Observed over expected is shown to be above 1, or below.
  bool tooLow;
  bool tooHigh;
  /// The slope is shown to be below 1, or above.
  bool tooExtreme;
  bool tooModerate;
  /// They would be right on average, within a factor of 3, if they were percentages.
  bool likePercentages;
};

struct ModelVerdict {
  AucStanding standing;
  /// The AUC's interval lies above 0.5, but the model's terms are not shown to add anything.
  bool mayBeOverfitting;
  /// Absent without a threshold.
  std::optional<Usefulness> usefulness;
  /// For given risks, where any is shown.
  std::optional<Miscalibration> miscalibration;
};

ModelVerdict judgeModel(const Study& study, const Performance& leading, std::size_t model, bool flattering);

enum class TestKind : std::uint8_t { likelihoodRatio, delong };
constexpr auto namesOf(TestKind) { return std::array{"likelihood-ratio", "delong"}; }

struct StepTest {
  /// Likelihood ratio for nested fitted models (Demler 2012), DeLong's for given risks, and none for other fitted ones.
  std::optional<TestKind> test;
  std::optional<double> p;
  /// Of a likelihood-ratio test.
  std::optional<double> chiSquare;
  std::optional<double> degreesOfFreedom;
};

/// Acting on the new model at the first threshold, against acting on the old.
struct DecisionChange {
  /// In net benefit, less any harm of testing that the new model alone bears.
  Estimate gain;
  /// Absent for fitted models until they are corrected for optimism.
  std::optional<Verdict> verdict;
};

struct StepVerdict {
  StepTest test;
  /// Of the new model against the old, with the leading change in AUC. Its p-value allows for a small sample.
  Judgement auc;
  /// What that change's interval says alone.
  Verdict byInterval;
  /// An interval of fitted models excludes zero, but the likelihood ratio does not bear it out. The figure above or
  /// below then has no limits.
  bool mayBeOverfitting;
  /// For nested models, what the likelihood-ratio test says alone.
  std::optional<Verdict> byFit;
  /// Absent without a threshold.
  std::optional<DecisionChange> decisions;
};

/// For given risks, this also gives the change in AUC its interval, which is DeLong's. `flattering` says that the
/// figures are the apparent ones of fitted models.
StepVerdict judgeStep(const Study& study, Performance& leading, std::size_t to, bool flattering);

}  // namespace aucalc
