#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/curve.hpp"
#include "aucalc/data/bootstrap.hpp"
#include "aucalc/flat.hpp"
#include "aucalc/query.hpp"
#include "aucalc/sample_size_models.hpp"
#include "aucalc/verdict.hpp"

namespace aucalc {

struct PowerQuery {
  double auc;
  double otherAuc;
  /// Of the two markers, within groups.
  double correlation = 0.5;
  double cases;
  double controls;
  /// Each marker's variance in cases over that in controls. Unequal ratios make the curves cross.
  double varianceRatio = 1;
  double otherVarianceRatio = 1;
  /// The partial AUC runs over false-positive rates from 0 to this.
  double maxFpr = usualMaxFpr;
  /// The two-sided significance level.
  double alpha = 0.05;
  /// Studies to simulate at each size. 0 gives the formulas alone.
  double runs = 1000;
  /// Bootstrap replicates for the partial test, within each study.
  double replicates = 200;
  double seed = 1;
  /// Further study sizes to simulate, as multiples of this one.
  std::vector<double> sizes = {0.25, 0.5, 2, 3};
  /// The power that the sample sizes aim for.
  double power = 0.8;
  /// The value that `auc` alone is tested against.
  double referenceAuc = 0.5;
  /// The full width of a 95% interval to aim for, of `auc` or of this sensitivity or specificity.
  double width = 0.1;
  double sensitivity = 0.85;
  double specificity = 0.9;
  /// For the sizes of a risk model whose AUC is `auc`: the share of people with the outcome. With it, nothing is
  /// simulated unless `runs` is given.
  std::optional<double> prevalence = std::nullopt;
  /// The candidate terms of that model: every coefficient that might be estimated, but for the intercept.
  std::optional<double> terms = std::nullopt;
};

struct GroupSizes {
  double cases;
  double controls;
};

/// Each is absent where no study would be large enough. Those of groups keep the study's ratio of controls to cases.
struct SampleSizes {
  std::optional<GroupSizes> paired;
  std::optional<GroupSizes> reference;
  std::optional<GroupSizes> aucWidth;
  std::optional<GroupSizes> sensitivityWidth;
  std::optional<GroupSizes> specificityWidth;
  /// Riley's, for a risk model. They need `prevalence`, and the first needs `terms` too.
  std::optional<ModelSize> development;
  std::optional<ModelSize> validation;
};

struct PowerCurves {
  Curve roc;
  Curve otherRoc;
  /// The whole-AUC test's power by formula, against the number of people.
  Curve power;
  /// The people in the largest of the study sizes.
  double largestStudy;
  /// The people that a risk model needs, against its AUC. Empty unless those sizes were asked for.
  Curve development;
  Curve validation;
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
  /// With `prevalence`: Cox and Snell's R squared of a risk model with that AUC.
  std::optional<double> coxSnell;
  SampleSizes sampleSize;
  PowerCurves curves;
  std::vector<std::string> notes;
};

/// What one run takes: a rough time in nanoseconds, the people in its largest study, and the memory for each.
/// It also checks the query.
Effort powerEffort(const PowerQuery& query);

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

struct PowerResult {
  /// The shares of simulated studies that reject, with their Monte Carlo error.
  std::optional<Estimate> aucTest;
  std::optional<Estimate> partialTest;
  std::optional<Estimate> referenceTest;
  /// Of the whole AUC's test against the partial one.
  std::optional<Verdict> verdict;
  /// The same at every size, from the smallest.
  std::vector<SimulatedPower> bySize;
  Flat<StudyPlan> formulas;
};

/// Without draws, the formulas alone.
PowerResult powerView(const PowerQuery& query, const std::optional<std::vector<double>>& draws);

}  // namespace aucalc
