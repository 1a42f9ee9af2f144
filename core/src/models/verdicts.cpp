#include "aucalc/models/verdicts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace aucalc {
namespace {

/// An answer speaks of two models, and tests the level and the slope of each (Bonferroni).
constexpr double calibrationLevel = significance / 4;

Estimate lessHarm(const Estimate& gain, double harm) {
  return transformed(gain, [&](double value) { return value - harm; });
}

Usefulness usefulnessOf(const ThresholdPerformance& at, double harm, bool flattering) {
  const Estimate& overNone = at.netBenefit;
  const Estimate overAll =
      transformed(at.interventionsAvoided, [&](double avoided) { return avoided * odds(at.threshold); });
  Estimate least{std::min(overNone.estimate, overAll.estimate)};
  if (overNone.low && overAll.low) {
    least.low = std::min(overNone.low, overAll.low);
    least.high = std::min(overNone.high, overAll.high);
  }
  const Estimate gain = lessHarm(least, harm);
  return {.gain = gain, .verdict = flattering ? std::nullopt : std::optional(verdictOf(gain))};
}

/// The side of 1 on which a figure is shown to lie: by its test and, once it has one, by its interval too.
Verdict sideOfOne(const std::optional<Estimate>& figure, const Departure& departure) {
  if (!figure || !(departure.p < calibrationLevel)) return Verdict::unclear;
  const Verdict side = verdictOf(figure->low ? *figure : normalInterval(figure->estimate, 0), 1);
  return (side == Verdict::better) == departure.above ? side : Verdict::unclear;
}

std::optional<Miscalibration> miscalibrationOf(const Study& study, const ModelPerformance& figures, std::size_t model) {
  const Predictions& risks = study.predictions()[model];
  const Verdict level = sideOfOne(figures.observedToExpected,
                                  levelDeparture(risks, study.scoring(0), study.cohort(), study.isPrevalenceStated()));
  const Verdict slope = sideOfOne(figures.calibrationSlope, slopeDeparture(risks, study.cohort()));
  if (level == Verdict::unclear && slope == Verdict::unclear) return std::nullopt;
  const double ratio = figures.observedToExpected.value_or(Estimate{1}).estimate;
  return Miscalibration{.tooLow = level == Verdict::better,
                        .tooHigh = level == Verdict::worse,
                        .tooExtreme = slope == Verdict::worse,
                        .tooModerate = slope == Verdict::better,
                        .likePercentages = study.cohort().models()[model].riskScale && level == Verdict::worse &&
                                           ratio > 0.01 / 3 && ratio < 0.03};
}

/// Whether each model of a step may be called the better one.
struct Eligibility {
  bool newMayWin = true;
  bool oldMayWin = true;

  [[nodiscard]] Verdict allowed(Verdict verdict) const {
    return (verdict == Verdict::better ? newMayWin : oldMayWin) ? verdict : Verdict::unclear;
  }
};

void judgeGiven(StepVerdict& step, const Study& study, Estimate& deltaAuc, std::size_t to) {
  const RocPair pair{study.roc(to, 0), study.roc(to - 1, 0), true};
  const AucTest test = delongTest(pair);
  const Judgement judgement = judge(test, pair);
  deltaAuc = test.difference;
  step.test.test = TestKind::delong;
  step.test.p = test.p;
  step.verdict = judgement.verdict;
  step.tooSmall = judgement.tooSmall;
  step.evidence = {judgement.difference, judgement.p, judgement.degreesOfFreedom};
}

/// The test's hypothesis is also that of no gain in the true AUC (Pepe et al. 2013), and it has more power than the
/// interval. The smaller model needs no test to win, as it does where the larger one overfits.
Eligibility judgeNested(StepVerdict& step, const TermTest& test, bool grows) {
  const int added = grows ? test.added : -test.added;
  const bool adds = test.cautiousP < significance;
  step.test = StepTest{.test = test.kind, .p = test.p, .chiSquare = test.chiSquare, .degreesOfFreedom = test.added};
  const Verdict larger = added > 0 ? Verdict::better : Verdict::worse;
  step.byFit = adds ? larger : Verdict::unclear;
  if (test.p) step.evidence.p = test.cautiousP;
  step.verdict = adds && added * step.evidence.difference.estimate > 0 ? larger : Verdict::unclear;
  return {.newMayWin = adds || added < 0, .oldMayWin = adds || added > 0};
}

Eligibility judgeApart(StepVerdict& step, const FittedModel& fit, bool flattering) {
  const Eligibility eligible{.newMayWin = fit.addsToPrevious, .oldMayWin = fit.previousAdds};
  if (!flattering) {
    step.verdict = eligible.allowed(verdictOf(step.evidence.difference));
  } else if (!eligible.newMayWin && !eligible.oldMayWin) {
    step.verdict = Verdict::unclear;
  }
  return eligible;
}

}  // namespace

ModelVerdict judgeModel(const Study& study, const Performance& leading, std::size_t model, bool flattering) {
  const ModelPerformance& figures = leading.models[model];
  const std::optional<FittedModel>& fit = study.cohort().models()[model].fit;
  ModelVerdict verdict{};
  verdict.standing = standingOf(figures.auc, study.cohort().size());
  // With many terms of noise, the correction leaves enough optimism to lift the interval over 0.5 in 15% of studies.
  if (fit && !fit->addsToChance) verdict.mayBeOverfitting = std::exchange(verdict.standing.aboveChance, false);
  if (!figures.atThreshold.empty()) {
    verdict.usefulness = usefulnessOf(figures.atThreshold.front(), study.yardsticks().harms[model], flattering);
  }
  if (!fit) verdict.miscalibration = miscalibrationOf(study, figures, model);
  if (const std::optional<Miscalibration>& off = verdict.miscalibration) {
    verdict.recalibration =
        recalibrationOf(study.predictions()[model], study.scoring(0), off->tooExtreme || off->tooModerate);
  }
  return verdict;
}

StepVerdict judgeStep(const Study& study, Performance& leading, std::size_t to, bool flattering) {
  StepPerformance& figures = leading.steps[to - 1];
  const std::vector<Model>& models = study.cohort().models();
  StepVerdict step{};
  Eligibility eligible;
  if (const std::optional<FittedModel>& fit = models[to].fit) {
    step.evidence.difference = flattering ? Estimate{figures.deltaAuc.estimate} : figures.deltaAuc;
    eligible = fit->nested ? judgeNested(step, *fit->nested, models[to].terms.size() > models[to - 1].terms.size())
                           : judgeApart(step, *fit, flattering);
    step.tooSmall = step.verdict == Verdict::unclear && mayMatter(step.evidence.difference);
  } else {
    judgeGiven(step, study, figures.deltaAuc, to);
  }
  step.byInterval = verdictOf(step.evidence.difference);
  const auto dropUnlessBorneOut = [&](Estimate& figure, std::optional<Verdict> verdict) {
    if (verdictOf(figure) == Verdict::unclear || verdictOf(figure) == verdict) return;
    figure = {figure.estimate};
    step.mayBeOverfitting = true;
  };
  dropUnlessBorneOut(step.evidence.difference, step.verdict);
  if (figures.atThreshold.empty()) return step;

  const auto& harms = study.yardsticks().harms;
  const Estimate& change = figures.atThreshold.front().deltaNetBenefit;
  Estimate gain = lessHarm(flattering ? Estimate{change.estimate} : change, harms[to] - harms[to - 1]);
  // A model that loses by the harm of its test needs no worthy rival.
  if (harms[to] > harms[to - 1] && verdictOf(change) != Verdict::worse) eligible.oldMayWin = true;
  const Verdict verdict = eligible.allowed(verdictOf(gain));
  dropUnlessBorneOut(gain, verdict);
  step.decisions = {.gain = gain, .verdict = flattering ? std::nullopt : std::optional(verdict)};
  return step;
}

}  // namespace aucalc
