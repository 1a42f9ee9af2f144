#include "aucalc/views/compare.hpp"

#include "aucalc/checks.hpp"
#include "aucalc/data/drawing.hpp"
#include "aucalc/data/partial_bootstrap.hpp"

namespace aucalc {
namespace {

PartialRange checked(const CompareQuery& query) {
  if (query.prevalence) checkPrevalence(*query.prevalence);
  checkResampling(query.replicates, query.seed);
  return PartialRange::of(query.maxFpr, query.minSensitivity);
}

ComparedCurve curveOf(const Comparison& comparison, std::size_t which, PartialRange range, const Draws& draws) {
  const Roc& roc = comparison.curve(which);
  const Estimate& auc = comparison.summary().aucs[which];
  const Estimate partial = draws.percentileInterval(partialAuc(roc.stairs(), range), which, roc.size().bootstrapTail);
  return {.name = comparison.name(which),
          .cases = roc.size().cases.people,
          .controls = roc.size().controls.people,
          .areas = areasOf(auc, partial, range, roc.size()),
          .fit = comparison.summary().fits[which],
          .roc = rocCurve(roc.stairs(), stepsToDraw(roc.stairs())),
          .constantDorRoc = RocModel::withAuc(Shape::constantDor, auc.estimate).roc(),
          .aucOverTime = std::nullopt};
}

/// A marker that seems to point the wrong way would lose to any other, so its direction must be the caller's word.
void holdBackUnlessDirected(CompareAnalysis& result, const ComparedCurve& curve, const std::string& parameter,
                            bool given) {
  if (given || !curve.areas.standing.belowChance) return;
  result.notes.push_back(std::string("There is no verdict, because the AUC ") + (result.paired ? "of " : "in ") +
                         quoted(curve.name) + " is clearly under 0.5. Give " + parameter +
                         ", or check which outcome marks the cases.");
  for (Judgement* test : {&result.tests.auc, &result.tests.partial}) {
    test->verdict.reset();
    test->tooSmall = false;
  }
}

void addNotes(CompareAnalysis& result, const RocPair& pair) {
  std::vector<std::string>& notes = result.notes;
  noteDesign(notes, result.design);
  if (!result.first.areas.figures.auc.se)
    notes.push_back("The first AUC has no interval: " + whyNoVariance(pair.first));
  if (!result.second.areas.figures.auc.se)
    notes.push_back("The second AUC has no interval: " + whyNoVariance(pair.second));
  if (!result.p) {
    notes.emplace_back("The difference in AUC has no interval or test, because its variance is zero or unknown.");
  } else if (!result.difference.se) {
    notes.emplace_back(
        "The difference in AUC has no interval, because its variance is zero or unknown, as when two markers rank "
        "everyone alike.");
  }
  if (!result.first.fit || !result.second.fit)
    notes.push_back(std::string("A curve has no binormal fit or shape test: ") + whyNoFit(pair.first.sample()));
}

}  // namespace

std::optional<Effort> compareEffort(const PreparedComparison& prepared, const CompareQuery& query) {
  const Comparison& comparison = prepared.at(query.horizon);
  checked(query);
  if (query.replicates == 0 || !comparison.size().bootstrapTail) return std::nullopt;
  const Sample& sample = comparison.pair().first.sample();
  const double rows = sample.size();
  return Effort{.cost = Resampler::costOf(sample) + 5 * rows + 200,
                .rows = rows,
                .bytesPerRow = sample.isSimple() && sample.counts.empty() ? 90.0 : 120.0};
}

std::vector<double> compareDraws(const PreparedComparison& prepared, const CompareQuery& query, const Batch& batch) {
  const Comparison& comparison = prepared.at(query.horizon);
  return partialDraws({&comparison.curve(0), &comparison.curve(1)}, checked(query), batch);
}

CompareAnalysis compareAnalysis(const PreparedComparison& prepared, const CompareQuery& query,
                                const CompareChoices& choices, const std::optional<std::vector<double>>& draws) {
  const Comparison& comparison = prepared.at(query.horizon);
  const PartialRange range = checked(query);
  const RocPair& pair = comparison.pair();
  const std::vector<double> drawn = draws.value_or(std::vector<double>{});
  const Draws table(drawn, 2, draws ? query.replicates : 0);
  const AucTest& whole = comparison.summary().test;
  const AucTest partial = partialTest(pair, range, drawn);
  CompareAnalysis result{};
  result.design = designOf(pair.first.sample(), comparison.size());
  result.paired = pair.paired;
  result.first = curveOf(comparison, 0, range, table);
  result.second = curveOf(comparison, 1, range, table);
  result.followUp = comparison.summary().followUp;
  if (const std::vector<AucCourse> courses = prepared.rows().courses(); !courses.empty()) {
    result.first.aucOverTime = courses[0];
    result.second.aucOverTime = courses[1];
  }
  result.difference = whole.difference;
  result.p = whole.p;
  result.partialDifference = partial.difference;
  result.partialP = partial.p;
  result.tests = {.auc = judge(whole, pair), .partial = judge(partial, pair, range)};
  holdBackUnlessDirected(result, result.first, "direction", choices.directionGiven);
  holdBackUnlessDirected(result, result.second, pair.paired ? "otherDirection" : "direction",
                         pair.paired ? choices.otherDirectionGiven : choices.directionGiven);
  const Judgement& primary = choices.primary == Area::whole ? result.tests.auc : result.tests.partial;
  result.primary = choices.primary;
  result.verdict = primary.verdict;
  result.tooSmall = primary.tooSmall;

  const auto& [firstFit, secondFit] = comparison.summary().fits;
  if ((firstFit && firstFit->asymmetric) || (secondFit && secondFit->asymmetric)) result.recommended = Area::partial;
  if (!pair.paired && firstFit && secondFit) result.metzKronman = metzKronman(*firstFit, *secondFit);

  addNotes(result, pair);
  if (!compareEffort(prepared, query)) {
    result.notes.emplace_back("Without the bootstrap, the partial AUCs have no intervals and no test.");
  } else if (draws && !(result.first.areas.figures.partialAuc.low && result.second.areas.figures.partialAuc.low &&
                        partial.difference.low)) {
    result.notes.emplace_back(
        "A partial AUC, or their difference, is the same in every resample, and so has no interval.");
  }
  return result;
}

}  // namespace aucalc
