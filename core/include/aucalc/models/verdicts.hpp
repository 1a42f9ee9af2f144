#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "aucalc/data/area_verdicts.hpp"
#include "aucalc/flat.hpp"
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
  Flat<AucStanding> standing;
  /// The AUC's interval lies above 0.5, but the model's terms are not shown to add anything.
  bool mayBeOverfitting;
  /// Absent without a threshold.
  std::optional<Usefulness> usefulness;
  /// For given risks and in validation rows, where any is shown.
  std::optional<Miscalibration> miscalibration;
  /// The way to mend that. Its slope is 1 unless the model's is shown to be off.
  std::optional<Recalibration> recalibration;
};

ModelVerdict judgeModel(const Study& study, const Performance& leading, std::size_t model, bool flattering);

struct StepTest {
  /// For nested fitted models, the likelihood ratio (Demler 2012), or Wald's test where there are weights or clusters.
  /// DeLong's for given risks and in validation rows, and none for other fitted ones.
  std::optional<TestKind> test;
  std::optional<double> p;
  /// Of a test of nested models.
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

/// A change in AUC, and a p-value that allows for a small sample.
struct Evidence {
  Estimate difference;
  std::optional<double> p;
  /// Present where the sample is so small that the interval and the test take Student's t.
  std::optional<double> degreesOfFreedom;
};

struct StepVerdict {
  Flat<StepTest> test;
  /// Of the new model against the old, by the leading change in AUC. Absent where there is no test.
  std::optional<Verdict> verdict;
  /// The verdict is unclear, and a difference that would matter is not ruled out.
  bool tooSmall;
  /// What `verdict` rests on.
  Evidence evidence;
  /// What that change's interval says alone.
  Verdict byInterval;
  /// An interval of fitted models excludes zero, but the test of their terms does not bear it out. The figure above or
  /// below then has no limits.
  bool mayBeOverfitting;
  /// For nested models, what the test of their terms says alone.
  std::optional<Verdict> byFit;
  /// Absent without a threshold.
  std::optional<DecisionChange> decisions;
};

/// For given risks, this also gives the change in AUC its interval, which is DeLong's. `flattering` says that the
/// figures are the apparent ones of fitted models.
StepVerdict judgeStep(const Study& study, Performance& leading, std::size_t to, bool flattering);

}  // namespace aucalc
