#include "aucalc/data/area_verdicts.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/data/many_pairs.hpp"
#include "aucalc/data/tails.hpp"
#include "aucalc/roc_model.hpp"

namespace aucalc {
namespace {

constexpr double widestTelling = 0.2;
constexpr double differenceThatMatters = 0.05;
/// From here on, a single normal test rejects at most about 5.8% of true hypotheses.
constexpr double ampleFreedom = 40;

double smallerGroup(const Size& size) { return std::min(size.cases.effective, size.controls.effective); }

/// For a figure with no interval. The smaller group's k members all outrank their partners in the other with a chance
/// of AUC^k, which bounds the AUC of groups that do not overlap.
bool tooFew(const Size& size) { return 1 - std::pow(significance / 2, 1 / smallerGroup(size)) > widestTelling; }

/// Satterthwaite's (1946), for groups that each add 1 / size to the variance. Of the group that bounds a partial
/// range, only those inside it tell how much the area varies. The outermost weigh most, so each counts as half.
double degreesOfFreedom(const RocPair& pair, PartialRange range) {
  double variance = 0;
  double uncertainty = 0;
  const auto addGroup = [&](double size, double share) {
    variance += 1 / size;
    uncertainty += 1 / (size * size * std::max(1.0, std::min(size - 1, size * share)));
  };
  const double inside = range.width < 1 ? range.width / 2 : 1;
  const auto addSample = [&](const Size& size) {
    addGroup(size.cases.effective, range.overSensitivity ? inside : 1);
    addGroup(size.controls.effective, range.overSensitivity ? 1 : inside);
  };
  addSample(pair.first.size());
  if (!pair.paired) addSample(pair.second.size());
  return std::min(variance * variance / uncertainty, freedomOf(pair));
}

struct Allowance {
  double se;
  double degreesOfFreedom;
};

/// Absent where the normal test holds its level, and stands as pROC gives it.
std::optional<Allowance> allowanceFor(const AucTest& test, const RocPair& pair, PartialRange range,
                                      double ample = ampleFreedom) {
  const bool partial = range.width < 1;
  const double freedom = degreesOfFreedom(pair, range);
  const auto bounding = [&](const Roc& roc) {
    return (range.overSensitivity ? roc.size().cases : roc.size().controls).effective;
  };
  const bool fewInside = partial && range.width * std::min(bounding(pair.first), bounding(pair.second)) < 50;
  if (!test.difference.se || (freedom >= ample && !fewInside)) return std::nullopt;
  // The bootstrap's variance for a group of k is short by 1 / k.
  const double fewest = std::max(2.0, std::min(smallerGroup(pair.first.size()), smallerGroup(pair.second.size())));
  return Allowance{*test.difference.se * (partial ? std::sqrt(fewest / (fewest - 1)) : 1), freedom};
}

Judgement judged(const AucTest& test, const RocPair& pair, PartialRange range, double ample) {
  Judgement result{.verdict = std::nullopt,
                   .tooSmall = false,
                   .difference = test.difference,
                   .p = test.p,
                   .degreesOfFreedom = std::nullopt};
  if (const auto allowance = allowanceFor(test, pair, range, ample)) {
    const auto [se, freedom] = *allowance;
    // The test of separate samples has a t of its own, which stands where it is the stricter.
    if (const AucTest cautious = differenceTest(test.difference.estimate, se, freedom, range.width);
        cautious.p > test.p) {
      result.difference = cautious.difference;
      result.p = cautious.p;
      result.degreesOfFreedom = freedom;
    }
  }
  if (!result.p) return result;
  result.verdict = verdictOf(result.difference);
  result.tooSmall = result.difference.se ? result.verdict == Verdict::unclear && mayMatter(result.difference, range)
                                         : tooFew(pair.first.size()) || tooFew(pair.second.size());
  return result;
}

}  // namespace

AucStanding standingOf(const Estimate& auc, const Size& size) {
  const Estimate interval = logitInterval(auc, size);
  const Verdict verdict = verdictOf(interval, 0.5);
  return {.aboveChance = verdict == Verdict::better || auc.estimate == 1,
          .belowChance = verdict == Verdict::worse || auc.estimate == 0,
          .tooSmall = interval.low && interval.high ? *interval.high - *interval.low > widestTelling : tooFew(size)};
}

bool mayMatter(const Estimate& difference, PartialRange range) {
  const double reach = std::max(-difference.low.value_or(0), difference.high.value_or(0));
  return standardisedPartialAuc(reach, range.width) - standardisedPartialAuc(0, range.width) >= differenceThatMatters;
}

Judgement judge(const AucTest& test, const RocPair& pair, PartialRange range) {
  return judged(test, pair, range, ampleFreedom);
}

Judgement judgeAmong(const AucTest& test, const RocPair& pair, double tests) {
  // Beyond z, Student's tail exceeds the normal one by a share of about (z^4 + 2 z^2) / 4 over its degrees of freedom.
  const auto excess = [](double level) {
    const double square = std::pow(normalQuantile(level / 2), 2);
    return square * (square + 2);
  };
  return judged(test, pair, wholeRange, ampleFreedom * excess(significance / tests) / excess(significance));
}

bool rejects(const AucTest& test, double alpha, const RocPair& pair, PartialRange range) {
  if (!test.p || !test.difference.se || *test.p >= alpha) return false;
  const auto allowance = allowanceFor(test, pair, range);
  return !allowance || studentTails(test.difference.estimate / allowance->se, allowance->degreesOfFreedom) < alpha;
}

}  // namespace aucalc
