#include "aucalc/operating_point.hpp"

#include <algorithm>
#include <cmath>

namespace aucalc {
namespace {

std::optional<double> ratio(double numerator, double denominator) {
  if (numerator == 0 && denominator == 0) return std::nullopt;
  return numerator / denominator;
}

}  // namespace

OperatingPoint operatingPoint(Rates rates, double prevalence) {
  const auto [sensitivity, missRate] = rates.truePositive;
  const auto [alarmRate, specificity] = rates.falsePositive;
  const double tp = prevalence * sensitivity;
  const double fn = prevalence * missRate;
  const double fp = (1 - prevalence) * alarmRate;
  const double tn = (1 - prevalence) * specificity;
  return {.sensitivity = sensitivity,
          .specificity = specificity,
          .falsePositiveRate = alarmRate,
          .falseNegativeRate = missRate,
          .ppv = ratio(tp, tp + fp),
          .npv = ratio(tn, tn + fn),
          .positiveLikelihoodRatio = ratio(sensitivity, alarmRate),
          .negativeLikelihoodRatio = ratio(missRate, specificity),
          .dor = ratio(sensitivity * specificity, missRate * alarmRate),
          .youden = rates.youden(),
          .accuracy = tp + tn,
          .positiveFraction = tp + fp};
}

Benefit benefit(Rates rates, double prevalence, double threshold, double harm) {
  const double cost = odds(threshold);
  const double net = prevalence * rates.sensitivity() - (1 - prevalence) * rates.falsePositive.value * cost - harm;
  // (net - treatAll) / cost, rearranged so that nothing cancels at a low threshold.
  const double avoided =
      (1 - prevalence) * rates.specificity() - (prevalence * rates.truePositive.complement + harm) / cost;
  return {.netBenefit = net,
          .relativeUtility = net / prevalence,
          .treatAllNetBenefit = (prevalence - threshold) / (1 - threshold),
          .interventionsAvoided = avoided};
}

double advantage(Rates rates, double prevalence, double threshold) {
  const Benefit at = benefit(rates, prevalence, threshold);
  // Below the prevalence the rival is treating all, and net benefit minus its net benefit would cancel.
  return threshold < prevalence ? at.interventionsAvoided * odds(threshold) / prevalence : at.relativeUtility;
}

Reclassification reclassification(Rates before, Rates after, double prevalence, double threshold) {
  const double event = difference(after.truePositive, before.truePositive);
  const double nonevent = difference(before.falsePositive, after.falsePositive);
  // Net benefit is linear in the rates, so the change in rates gives its change.
  const Benefit gain = benefit({Share::of(event), Share::of(-nonevent)}, prevalence, threshold);
  return {.eventNri = event,
          .noneventNri = nonevent,
          .nri = event + nonevent,
          .weightedNri = gain.netBenefit / threshold,
          .deltaNetBenefit = gain.netBenefit,
          .deltaRelativeUtility = gain.relativeUtility};
}

Cells population(Rates rates, double prevalence) {
  constexpr double mostPeople = 1e12;
  double people = 1000;
  while (people < mostPeople && std::round(people * std::min(prevalence, 1 - prevalence)) < 10) people *= 10;
  const double cases = std::round(people * prevalence);
  const double found = std::round(cases * rates.sensitivity());
  const double alarms = std::round((people - cases) * rates.falsePositive.value);
  return {.tp = found, .fn = cases - found, .fp = alarms, .tn = people - cases - alarms};
}

}  // namespace aucalc
