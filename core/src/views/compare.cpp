#include "aucalc/views/compare.hpp"

#include "aucalc/checks.hpp"
#include "aucalc/data/partial_bootstrap.hpp"

namespace aucalc {
namespace {

CurveSummary summarise(const Staircase& stairs) {
  const Estimate auc = delong(stairs);
  const RocModel constantDor = RocModel::withAuc(Shape::constantDor, auc.estimate);
  return {.cases = stairs.cases(),
          .controls = stairs.controls(),
          .delong = wholeArea(auc),
          .logit = wholeArea(logitInterval(auc)),
          .standing = standingOf(auc, stairs.cases(), stairs.controls()),
          .fit = fitShape(stairs),
          .roc = rocCurve(stairs, stepsToDraw(stairs)),
          .constantDorRoc = constantDor.roc()};
}

}  // namespace

Comparison comparison(const RankedPair& pair) {
  const AucTest test = pair.isPaired() ? pairedTest(pair) : independentTest(pair.first, pair.second);
  Comparison result{.paired = pair.isPaired(),
                    .first = summarise(pair.first),
                    .second = summarise(pair.second),
                    .test = test,
                    .judgement = judge(test, pair),
                    .metzKronman = std::nullopt,
                    .recommended = Area::whole,
                    .notes = {}};
  const auto& firstFit = result.first.fit;
  const auto& secondFit = result.second.fit;
  if ((firstFit && firstFit->asymmetric) || (secondFit && secondFit->asymmetric)) result.recommended = Area::partial;
  if (!result.paired && firstFit && secondFit) result.metzKronman = metzKronman(*firstFit, *secondFit);

  if (!result.first.delong.auc.se)
    result.notes.push_back("The first AUC has no interval: " + whyNoVariance(pair.first));
  if (!result.second.delong.auc.se)
    result.notes.push_back("The second AUC has no interval: " + whyNoVariance(pair.second));
  if (!test.p) {
    result.notes.emplace_back(
        "The difference in AUC has no interval or test, because its variance is zero or unknown.");
  } else if (!test.difference.se) {
    result.notes.emplace_back(
        "The difference in AUC has no interval, because its variance is zero or unknown, as when two markers rank "
        "everyone alike.");
  }
  if (!firstFit || !secondFit) {
    result.notes.push_back(std::string("A curve has no binormal fit or shape test: ") + whyNoFit);
  }
  return result;
}

std::vector<double> comparisonDraws(const RankedPair& pair, const PartialQuery& query, const Batch& batch) {
  const PartialRange range = PartialRange::of(query.maxFpr, query.minSensitivity);
  return pair.isPaired() ? pairedPartialDraws(pair, range, batch)
                         : independentPartialDraws(pair.first, pair.second, range, batch);
}

PartialComparison partialComparison(const RankedPair& pair, const PartialQuery& query,
                                    const std::vector<double>& draws) {
  if (query.prevalence) checkPrevalence(*query.prevalence);
  checkResampling(query.replicates, query.seed);
  const PartialRange range = PartialRange::of(query.maxFpr, query.minSensitivity);
  const double first = partialAuc(pair.first, range);
  const double second = partialAuc(pair.second, range);
  if (!draws.empty()) checkDraws(draws, 2, query.replicates);
  const Draws table(draws, 2);
  const AucTest test = partialTest(first - second, range, draws);
  return {partialArea(table.percentileInterval(first, 0), range),
          partialArea(table.percentileInterval(second, 1), range), test, judge(test, pair, range)};
}

}  // namespace aucalc
