#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/curve.hpp"
#include "aucalc/data/bootstrap.hpp"
#include "aucalc/verdict.hpp"

namespace aucalc {

struct PowerQuery {
  double auc;
  double otherAuc;
  double varianceRatio;
  double otherVarianceRatio;
  double correlation;
  double cases;
  double controls;
  double maxFpr;
  double alpha;
  /// Studies to simulate at each size, and bootstrap replicates within each study.
  double runs;
  double replicates;
  double seed;
  /// Further study sizes, as multiples of this one.
  std::vector<double> sizes;
  // What the sample sizes aim for.
  double power;
  double referenceAuc;
  double width;
  double sensitivity;
  double specificity;
};

struct GroupSizes {
  double cases;
  double controls;
};

/// Each keeps the study's ratio of controls to cases, and is absent where no study would be large enough.
struct SampleSizes {
  std::optional<GroupSizes> paired;
  std::optional<GroupSizes> reference;
  std::optional<GroupSizes> aucWidth;
  std::optional<GroupSizes> sensitivityWidth;
  std::optional<GroupSizes> specificityWidth;
};

struct PowerCurves {
  Curve roc;
  Curve otherRoc;
  /// The whole-AUC test's power by formula, against the number of people.
  Curve power;
};

/// What there is for a test to find.
enum class Truth : std::uint8_t { unequalAucs, equalAucs, sameCurve };
constexpr auto namesOf(Truth) { return std::array{"unequal-aucs", "equal-aucs", "same-curve"}; }

/// All that formulas give.
struct StudyPlan {
  Truth truth;
  double formulaPower;
  double formulaReferencePower;
  double partialAuc;
  double otherPartialAuc;
  /// The false-positive rate at which the two curves cross, if they do so in plain sight.
  std::optional<double> crossing;
  SampleSizes sampleSize;
  PowerCurves curves;
  /// People drawn in one run, over all sizes and resamples.
  double effort;
  std::vector<std::string> notes;
};

StudyPlan studyPlan(const PowerQuery& query);

/// For each run and size, whether each of the three tests rejects.
std::vector<double> powerDraws(const PowerQuery& query, const Batch& batch);

/// Shares of the simulated studies that reject, with their Monte Carlo error.
struct SimulatedPower {
  double cases;
  double controls;
  Estimate aucTest;
  Estimate partialTest;
  /// Of the first AUC against the reference value.
  Estimate referenceTest;
  /// Of the whole AUC's test against the partial one: unclear where their intervals overlap.
  Verdict verdict;
};

/// The study's own size first.
std::vector<SimulatedPower> simulatedPower(const PowerQuery& query, const std::vector<double>& draws);

}  // namespace aucalc
