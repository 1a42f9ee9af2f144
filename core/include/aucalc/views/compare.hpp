#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/data/areas.hpp"
#include "aucalc/data/bootstrap.hpp"
#include "aucalc/data/comparison.hpp"
#include "aucalc/data/study_design.hpp"

/// Two ROC curves.
namespace aucalc {

enum class Area : std::uint8_t { whole, partial };
constexpr auto namesOf(Area) { return std::array{"auc", "partial"}; }

struct CompareQuery {
  std::optional<double> horizon;
  std::optional<double> maxFpr;
  std::optional<double> minSensitivity;
  /// Checked as in every view of data, though no area depends on it.
  std::optional<double> prevalence;
  double replicates;
  double seed;
};

/// What bears on the verdict, and on no figure.
struct CompareChoices {
  Area primary;
  /// Whether the caller has said which way each marker points.
  bool directionGiven;
  bool otherDirectionGiven;
};

/// Absent where there is nothing to resample. It also checks the query.
std::optional<Effort> compareEffort(const PreparedComparison& prepared, const CompareQuery& query);

std::vector<double> compareDraws(const PreparedComparison& prepared, const CompareQuery& query, const Batch& batch);

struct ComparedCurve {
  /// The marker's column, or the group's value.
  std::string name;
  double cases;
  double controls;
  Flat<Areas> areas;
  std::optional<ShapeFit> fit;
  Curve roc;
  Curve constantDorRoc;
  std::optional<AucCourse> aucOverTime;
};

/// Each test's verdict, with its interval and p-value. They are the plain ones, unless the sample is small.
struct AreaTests {
  Judgement auc;
  Judgement partial;
};

struct CompareAnalysis {
  StudyDesign design;
  std::optional<FollowUpFacts> followUp;
  bool paired;
  ComparedCurve first;
  ComparedCurve second;
  /// First minus second, with DeLong's interval and test.
  Estimate difference;
  std::optional<double> p;
  /// Raw. Its interval and test need the bootstrap.
  Estimate partialDifference;
  std::optional<double> partialP;
  /// For separate samples only.
  std::optional<MetzKronman> metzKronman;
  /// `verdict` and `tooSmall` are those of this test, and of the first curve against the second.
  Area primary;
  std::optional<Verdict> verdict;
  bool tooSmall;
  AreaTests tests;
  /// Parodi's rule: the partial area if either curve is asymmetric. It is advice, and no verdict rests on it.
  Area recommended;
  std::vector<std::string> notes;
};

/// With no draws, the estimates and the intervals that have a formula.
CompareAnalysis compareAnalysis(const PreparedComparison& prepared, const CompareQuery& query,
                                const CompareChoices& choices, const std::optional<std::vector<double>>& draws);

}  // namespace aucalc
