#include "aucalc/models/performance.hpp"

#include <algorithm>
#include <boost/pfr.hpp>
#include <type_traits>

#include "aucalc/data/area.hpp"
#include "aucalc/data/cutoff_rules.hpp"
#include "aucalc/data/time/concordance.hpp"

namespace aucalc {
namespace {

using Eigen::Array2d;

std::optional<Estimate> figure(std::optional<double> value) {
  if (!value) return std::nullopt;
  return Estimate{*value};
}

std::optional<Estimate> change(const std::optional<Estimate>& before, const std::optional<Estimate>& after) {
  if (!before || !after) return std::nullopt;
  return Estimate{after->estimate - before->estimate};
}

Estimate change(const Estimate& before, const Estimate& after) { return {after.estimate - before.estimate}; }

/// The figures that follow from means of the risks.
void addMeans(ModelPerformance& result, const Predictions& model, const Trial& trial) {
  const Scoring& scoring = trial.scoring;
  const auto riskAndError = [risks = model.risks.data()](double outcome) {
    return [=](std::uint32_t row) { return Array2d(risks[row], (outcome - risks[row]) * (outcome - risks[row])); };
  };
  const Array2d inCases = scoring.meanInCases(riskAndError(1));
  const Array2d inControls = scoring.meanInControls(riskAndError(0));
  const Array2d overall = scoring.overall(inCases, inControls);
  const double expected =
      trial.cohort.horizon() ? meanRiskInTime(model, trial.cohort, trial.part, scoring.mass.times) : overall[0];
  result.slope = {inCases[0] - inControls[0]};
  result.brier = {overall[1]};
  const auto [intercept, slope] =
      trial.calibration ? calibrationOf(model, scoring, expected, *trial.calibration) : Calibration{0, 1};
  result.calibrationIntercept = figure(intercept);
  result.calibrationSlope = figure(slope);
  if (expected > 0) result.observedToExpected = {trial.calibration ? scoring.prevalence / expected : 1};
}

ThresholdPerformance atThreshold(Rates rates, double prevalence, double threshold) {
  const Benefit gain = benefit(rates, prevalence, threshold);
  const OperatingPoint point = operatingPoint(rates, prevalence);
  return {.threshold = threshold,
          .sensitivity = {point.sensitivity},
          .specificity = {point.specificity},
          .ppv = figure(point.ppv),
          .npv = figure(point.npv),
          .youden = {point.youden},
          .netBenefit = {gain.netBenefit},
          .relativeUtility = {gain.relativeUtility},
          .interventionsAvoided = {gain.interventionsAvoided}};
}

/// Adds one model to `result`, and returns its rates at the thresholds.
std::vector<Rates> addModel(Performance& result, const Predictions& model, const Trial& trial,
                            const Yardsticks& yardsticks) {
  const double prevalence = trial.scoring.prevalence;
  const double harm = yardsticks.harms[result.models.size()];
  Recount recount(*model.rankings[trial.part]);
  const Staircase& stairs = recount(trial.scoring.mass.times, trial.scoring.mass.weights);
  const auto ratesAt = [&](double threshold) { return stairs.cellsAt(model.stepAt(trial.part, threshold)).rates(); };
  ModelPerformance& figures = result.models.emplace_back();
  figures.auc = {empiricalAuc(stairs)};
  if (model.sorted) {
    figures.concordance = figure(concordance(*trial.cohort.followUp(), *model.sorted,
                                             trial.cohort.parts()[trial.part].members, trial.scoring.mass.times));
  }
  addMeans(figures, model, trial);
  std::vector<Rates> rates;
  rates.reserve(yardsticks.thresholds.size());
  figures.atThreshold.reserve(yardsticks.thresholds.size());
  figures.atSpecificity.reserve(yardsticks.specificities.size());
  for (const double threshold : yardsticks.thresholds)
    figures.atThreshold.push_back(atThreshold(rates.emplace_back(ratesAt(threshold)), prevalence, threshold));
  for (const double specificity : yardsticks.specificities) {
    figures.atSpecificity.push_back(
        {specificity, {stairs.cellsAt(cutoff_rules::withSpecificity(stairs, specificity)).rates().sensitivity()}});
  }
  std::vector<DecisionPoint>& decisions = result.decisions.emplace_back();
  for (std::size_t i = 0; trial.part == 0 && i < yardsticks.decisionThresholds.size(); ++i) {
    const double threshold = yardsticks.decisionThresholds[i];
    decisions.push_back(decisionPoint(benefit(ratesAt(threshold), prevalence, threshold, harm)));
  }
  return rates;
}

/// The net shares of cases that move up, and of controls that move down: at all, and between categories.
void addMoves(StepPerformance& step, const Predictions& before, const Predictions& after, const Scoring& scoring) {
  const auto moves = [from = before.scores().data(), to = after.scores().data(), was = before.categories.data(),
                      is = after.categories.data(), slack = after.slack](std::uint32_t row) {
    return Array2d(static_cast<int>(to[row] > from[row] + slack) - static_cast<int>(to[row] < from[row] - slack),
                   static_cast<int>(is[row] > was[row]) - static_cast<int>(is[row] < was[row]));
  };
  // Weights that are added in another order can pass their total by rounding.
  const Array2d up = scoring.meanInCases(moves).min(1.0).max(-1.0);
  const Array2d down = 0 - scoring.meanInControls(moves).min(1.0).max(-1.0);
  step.continuousNri = {up[0] + down[0]};
  step.continuousEventNri = {up[0]};
  step.continuousNoneventNri = {down[0]};
  step.categoryEventNri = {up[1]};
  step.categoryNoneventNri = {down[1]};
}

/// The figures that follow from the two models' own.
StepPerformance stepBetween(const ModelPerformance& before, const ModelPerformance& after,
                            const std::vector<Rates>& ratesBefore, const std::vector<Rates>& ratesAfter,
                            double prevalence) {
  StepPerformance step{};
  step.atThreshold.reserve(before.atThreshold.size());
  step.atSpecificity.reserve(before.atSpecificity.size());
  step.deltaAuc = change(before.auc, after.auc);
  step.idi = change(before.slope, after.slope);
  step.deltaBrier = change(before.brier, after.brier);
  for (std::size_t j = 0; j < ratesBefore.size(); ++j) {
    const double threshold = before.atThreshold[j].threshold;
    const Reclassification moved = reclassification(ratesBefore[j], ratesAfter[j], prevalence, threshold);
    step.atThreshold.push_back({.threshold = threshold,
                                .eventNri = {moved.eventNri},
                                .noneventNri = {moved.noneventNri},
                                .nri = {moved.nri},
                                .weightedNri = {moved.weightedNri},
                                .deltaNetBenefit = {moved.deltaNetBenefit},
                                .deltaRelativeUtility = {moved.deltaRelativeUtility},
                                .deltaPpv = change(before.atThreshold[j].ppv, after.atThreshold[j].ppv),
                                .deltaNpv = change(before.atThreshold[j].npv, after.atThreshold[j].npv)});
  }
  for (std::size_t j = 0; j < before.atSpecificity.size(); ++j) {
    const auto& [specificity, sensitivity] = before.atSpecificity[j];
    step.atSpecificity.push_back({specificity, change(sensitivity, after.atSpecificity[j].sensitivity)});
  }
  return step;
}

Estimate* addressOf(std::optional<Estimate>& figure) { return figure ? &*figure : nullptr; }

void clampTo(double least, double most, std::initializer_list<Estimate*> figures) {
  for (Estimate* figure : figures) {
    if (figure != nullptr) tidy(*figure, [&](double value) { return std::clamp(value, least, most); });
  }
}

void keepInBounds(ModelPerformance& model) {
  clampTo(0, 1, {&model.auc, addressOf(model.concordance), &model.brier});
  clampTo(-1, 1, {&model.slope});
  clampTo(0, infinity, {addressOf(model.observedToExpected)});
  for (SpecificityPerformance& at : model.atSpecificity) clampTo(0, 1, {&at.sensitivity});
  for (ThresholdPerformance& at : model.atThreshold) {
    clampTo(0, 1, {&at.sensitivity, &at.specificity, addressOf(at.ppv), addressOf(at.npv)});
    clampTo(-1, 1, {&at.youden});
    clampTo(-infinity, 1, {&at.netBenefit, &at.relativeUtility, &at.interventionsAvoided});
  }
}

void keepInBounds(StepPerformance& step) {
  clampTo(-1, 1,
          {&step.deltaAuc, &step.deltaBrier, &step.continuousEventNri, &step.continuousNoneventNri,
           &step.categoryEventNri, &step.categoryNoneventNri});
  clampTo(-2, 2, {&step.idi, &step.continuousNri});
  for (SpecificityChange& at : step.atSpecificity) clampTo(-1, 1, {&at.deltaSensitivity});
  for (ThresholdChange& at : step.atThreshold) {
    clampTo(-1, 1, {&at.eventNri, &at.noneventNri, addressOf(at.deltaPpv), addressOf(at.deltaNpv)});
    clampTo(-2, 2, {&at.nri});
  }
}

template <class T>
void collect(T& value, std::vector<Estimate*>& figures) {  // NOLINT(misc-no-recursion): over the types' nesting
  if constexpr (std::is_same_v<T, Estimate>) {
    figures.push_back(&value);
  } else if constexpr (std::is_same_v<T, std::optional<Estimate>>) {
    figures.push_back(addressOf(value));
  } else if constexpr (requires { value.begin(); }) {
    for (auto& item : value) collect(item, figures);
  } else if constexpr (std::is_aggregate_v<T>) {
    boost::pfr::for_each_field(value, [&](auto& field) { collect(field, figures); });
  }
}

}  // namespace

Performance performanceOf(const std::vector<Predictions>& models, const Trial& trial, const Yardsticks& yardsticks) {
  Performance result;
  result.models.reserve(models.size());
  std::vector<Rates> before;
  for (std::size_t i = 0; i < models.size(); ++i) {
    std::vector<Rates> rates = addModel(result, models[i], trial, yardsticks);
    if (i > 0) {
      result.steps.push_back(
          stepBetween(result.models[i - 1], result.models[i], before, rates, trial.scoring.prevalence));
      addMoves(result.steps.back(), models[i - 1], models[i], trial.scoring);
    }
    before = std::move(rates);
  }
  return result;
}

void keepInBounds(Performance& performance) {
  for (ModelPerformance& model : performance.models) keepInBounds(model);
  for (StepPerformance& step : performance.steps) keepInBounds(step);
  for (std::vector<DecisionPoint>& points : performance.decisions) {
    for (DecisionPoint& at : points)
      clampTo(-infinity, 1, {&at.netBenefit, &at.relativeUtility, &at.interventionsAvoided});
  }
}

std::vector<Estimate*> figuresOf(Performance& performance) {
  std::vector<Estimate*> figures;
  figures.reserve(256);
  collect(performance, figures);
  return figures;
}

std::size_t figureCount(std::size_t models, std::size_t part, const Yardsticks& yardsticks) {
  ModelPerformance model{};
  model.atThreshold.resize(yardsticks.thresholds.size());
  model.atSpecificity.resize(yardsticks.specificities.size());
  StepPerformance step{};
  step.atThreshold.resize(yardsticks.thresholds.size());
  step.atSpecificity.resize(yardsticks.specificities.size());
  const std::vector<DecisionPoint> decisions(part == 0 ? yardsticks.decisionThresholds.size() : 0);
  Performance blank{std::vector(models, model), std::vector(models - 1, step), std::vector(models, decisions)};
  return figuresOf(blank).size();
}

}  // namespace aucalc
