#include "aucalc/views/increment.hpp"

#include <cmath>

#include "aucalc/chart_grids.hpp"
#include "aucalc/checks.hpp"
#include "aucalc/risk_model.hpp"

namespace aucalc {
namespace {

struct ModelPair {
  RiskModel before;
  RiskModel after;
  double newAuc;
  double effect;
};

/// An independent marker adds the square of its effect to the squared Mahalanobis distance.
ModelPair modelsOf(const IncrementQuery& query) {
  checkAuc("auc", "The AUC", query.auc);
  checkOneOf("newAuc", query.newAuc, "effect", query.effect);
  checkPrevalence(query.prevalence);
  checkThreshold(query.threshold);
  checkOpenFraction("specificity", "Specificity", query.specificity);
  checkRange("weakEffect", "A weak marker's effect", query.weakEffect, 0.001, 10);
  const RiskModel before = RiskModel::withAuc(query.auc, query.prevalence);
  const double distance = before.marker().shift;
  if (query.effect) {
    checkRange("effect", "The new marker's effect", *query.effect, 0, 10);
    const RiskModel after({Shape::binormal, std::hypot(distance, *query.effect)}, query.prevalence);
    return {before, after, *query.effect == 0 ? query.auc : after.marker().auc().value, *query.effect};
  }
  const double newAuc = query.newAuc.value_or(query.auc);
  checkAuc("newAuc", "The new AUC", newAuc);
  if (newAuc < query.auc) {
    throw InputError("newAuc", "The new AUC must be at least the old one, " + printed(query.auc) +
                                   ". To see what a fall costs, swap the two.");
  }
  const RiskModel after = RiskModel::withAuc(newAuc, query.prevalence);
  const double newDistance = after.marker().shift;
  return {before, after, newAuc,
          newDistance > distance ? std::sqrt((newDistance - distance) * (newDistance + distance)) : 0};
}

ModelSummary summary(const RiskModel& model, double auc, const IncrementQuery& query) {
  return {.auc = auc,
          .slope = model.slope(),
          .sensitivityAtSpecificity = model.marker().atSpecificity(query.specificity).sensitivity(),
          .point = operatingPoint(model.atThreshold(query.threshold), query.prevalence),
          .benefit = model.benefitAt(query.threshold)};
}

Reclassification changeAt(const RiskModel& before, const RiskModel& after, double prevalence, double threshold) {
  return reclassification(before.atThreshold(threshold), after.atThreshold(threshold), prevalence, threshold);
}

double sensitivityGain(const RiskModel& before, const RiskModel& after, double specificity) {
  return difference(after.marker().atSpecificity(specificity).truePositive,
                    before.marker().atSpecificity(specificity).truePositive);
}

void addGain(GainByBaseline& gains, double auc, const RiskModel& before, const RiskModel& after,
             const IncrementQuery& query) {
  gains.youdenAtPrevalence.add(auc, changeAt(before, after, query.prevalence, query.prevalence).nri);
  gains.relativeUtility.add(auc, changeAt(before, after, query.prevalence, query.threshold).deltaRelativeUtility);
  gains.sensitivityAtSpecificity.add(auc, sensitivityGain(before, after, query.specificity));
}

void explainMissingRatios(std::vector<std::string>& notes, const std::string& model, const OperatingPoint& point) {
  if (point.ppv && point.npv) return;
  const std::string side = point.ppv ? "negative" : "positive";
  notes.push_back("Under the " + model + " model " + (point.ppv ? "everybody" : "nobody") +
                  " reaches the threshold, so it has no " + side + " predictive value, " + side +
                  " likelihood ratio or odds ratio.");
}

}  // namespace

IncrementResult incrementView(const IncrementQuery& query) {
  const auto [before, after, newAuc, effect] = modelsOf(query);
  const Reclassification change = changeAt(before, after, query.prevalence, query.threshold);
  const double gain = sensitivityGain(before, after, query.specificity);
  const ModelSummary oldSummary = summary(before, query.auc, query);
  const ModelSummary newSummary = summary(after, newAuc, query);
  const double strengthRatio = effect / query.weakEffect;
  IncrementResult result{
      .newAuc = newAuc,
      .deltaAuc = query.effect ? difference(after.marker().auc(), before.marker().auc()) : newAuc - query.auc,
      .effect = effect,
      .effectOddsRatio = std::exp(effect),
      .weakMarkers = std::ceil(strengthRatio * strengthRatio * (1 - 1e-12)),  // 0.6 / 0.2 squared is 9, not 10
      .idi = newSummary.slope - oldSummary.slope,
      .continuousNri = 2 * std::erf(effect / std::sqrt(8)),  // 4 Phi(e / 2) - 2
      .change = change,
      .deltaSensitivityAtSpecificity = gain,
      .extraCasesPerThousand = 1000 * query.prevalence * change.eventNri,
      .extraFalseAlarmsPerThousand = -1000 * (1 - query.prevalence) * change.noneventNri,
      .netCasesPerThousand = 1000 * change.deltaNetBenefit,
      .extraCasesAtSpecificityPerThousand = 1000 * query.prevalence * gain,
      .before = oldSummary,
      .after = newSummary,
      .notes = {}};
  explainMissingRatios(result.notes, "old", oldSummary.point);
  explainMissingRatios(result.notes, "new", newSummary.point);
  return result;
}

IncrementCurves incrementCurves(const IncrementQuery& query) {
  const auto [before, after, newAuc, effect] = modelsOf(query);
  IncrementCurves curves;
  curves.roc = before.marker().roc();
  curves.newRoc = after.marker().roc();
  for (const double threshold : thresholdGrid(query.prevalence, query.threshold)) {
    const Benefit old = before.benefitAt(threshold);
    curves.netBenefit.add(threshold, old.netBenefit);
    curves.newNetBenefit.add(threshold, after.benefitAt(threshold).netBenefit);
    curves.treatAll.add(threshold, old.treatAllNetBenefit);
  }
  const double idi = after.slope() - before.slope();
  for (const double auc : grid(0.5, 0.95, 18)) {
    const RiskModel baseline = RiskModel::withAuc(auc, query.prevalence);
    if (const double raised = auc + (newAuc - query.auc); raised <= 1) {
      addGain(curves.sameAucGain, auc, baseline, RiskModel::withAuc(raised, query.prevalence), query);
    }
    if (const double raised = baseline.slope() + idi; raised <= 1) {
      addGain(curves.sameSlopeGain, auc, baseline, idi > 0 ? RiskModel::withSlope(raised, query.prevalence) : baseline,
              query);
    }
  }
  return curves;
}

}  // namespace aucalc
