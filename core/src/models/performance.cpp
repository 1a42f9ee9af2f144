#include "aucalc/models/performance.hpp"

#include <boost/pfr.hpp>
#include <type_traits>

#include "aucalc/data/area.hpp"
#include "aucalc/data/cutoff_rules.hpp"
#include "aucalc/models/calibration.hpp"

namespace aucalc {
namespace {

using Eigen::ArrayXd;

std::optional<Estimate> figure(std::optional<double> value) {
  if (!value) return std::nullopt;
  return Estimate{*value};
}

std::optional<Estimate> change(const std::optional<Estimate>& before, const std::optional<Estimate>& after) {
  if (!before || !after) return std::nullopt;
  return Estimate{after->estimate - before->estimate};
}

/// Also fills `rates`, one for each threshold.
ModelPerformance modelPerformance(const Predictions& model, const Scoring& scoring, const Yardsticks& yardsticks,
                                  double harm, bool calibrated, std::vector<Rates>& rates) {
  const Staircase stairs = model.stairs(scoring.times);
  const auto ratesAt = [&](double threshold) { return stairs.cellsAt(model.stepAt(threshold)).rates(); };
  const double expected = scoring.mean(model.risks);
  ModelPerformance result{};
  result.auc = {empiricalAuc(stairs)};
  result.slope = {scoring.meanInCases(model.risks) - scoring.meanInControls(model.risks)};
  result.brier = {scoring.mean((scoring.outcomes - model.risks).square())};
  result.calibrationIntercept = figure(calibrated ? 0 : calibrationIntercept(model, scoring));
  result.calibrationSlope = figure(calibrated ? 1 : calibrationSlope(model, scoring));
  if (expected > 0) result.observedToExpected = {calibrated ? 1 : scoring.prevalence / expected};
  for (const double threshold : yardsticks.thresholds) {
    const Rates at = rates.emplace_back(ratesAt(threshold));
    const Benefit gain = benefit(at, scoring.prevalence, threshold);
    const OperatingPoint point = operatingPoint(at, scoring.prevalence);
    result.atThreshold.push_back({threshold,
                                  {at.sensitivity()},
                                  {at.specificity()},
                                  figure(point.ppv),
                                  figure(point.npv),
                                  {at.youden()},
                                  {gain.netBenefit},
                                  {gain.relativeUtility},
                                  {gain.interventionsAvoided}});
  }
  for (const double specificity : yardsticks.specificities) {
    result.atSpecificity.push_back(
        {specificity, {stairs.cellsAt(cutoff_rules::withSpecificity(stairs, specificity)).rates().sensitivity()}});
  }
  for (const double threshold : yardsticks.decisionThresholds) {
    result.decision.push_back(decisionPoint(benefit(ratesAt(threshold), scoring.prevalence, threshold, harm)));
  }
  return result;
}

/// The net shares of cases that move up, and of controls that move down.
std::pair<double, double> netMoves(const double* before, const double* after, double slack, const Scoring& scoring) {
  ArrayXd moves(scoring.weights.size());
  for (Eigen::Index row = 0; row < moves.size(); ++row) {
    moves[row] =
        static_cast<int>(after[row] > before[row] + slack) - static_cast<int>(after[row] < before[row] - slack);
  }
  return {scoring.meanInCases(moves), 0 - scoring.meanInControls(moves)};
}

template <class T>
void collect(T& value, std::vector<Estimate*>& figures) {  // NOLINT(misc-no-recursion): over the types' nesting
  if constexpr (std::is_same_v<T, Estimate>) {
    figures.push_back(&value);
  } else if constexpr (std::is_same_v<T, std::optional<Estimate>>) {
    figures.push_back(value ? &*value : nullptr);
  } else if constexpr (requires { value.begin(); }) {
    for (auto& item : value) collect(item, figures);
  } else if constexpr (std::is_aggregate_v<T>) {
    boost::pfr::for_each_field(value, [&](auto& field) { collect(field, figures); });
  }
}

}  // namespace

ArrayXd riskCategories(const Predictions& predictions, const std::vector<double>& thresholds) {
  ArrayXd categories = ArrayXd::Zero(predictions.risks.size());
  for (const double threshold : thresholds) {
    for (Eigen::Index row = 0; row < categories.size(); ++row)
      categories[row] += predictions.reaches(row, threshold) ? 1 : 0;
  }
  return categories;
}

Performance performanceOf(const std::vector<Predictions>& models, const Scoring& scoring, const Yardsticks& yardsticks,
                          bool calibrated) {
  Performance result;
  std::vector<std::vector<Rates>> rates(models.size());
  for (std::size_t i = 0; i < models.size(); ++i) {
    result.models.push_back(
        modelPerformance(models[i], scoring, yardsticks, yardsticks.harms[i], calibrated, rates[i]));
    if (i == 0) continue;
    const ModelPerformance& before = result.models[i - 1];
    const ModelPerformance& after = result.models[i];
    const auto gain = [&](Estimate ModelPerformance::* measure) {
      return Estimate{(after.*measure).estimate - (before.*measure).estimate};
    };
    const auto [up, down] = netMoves(models[i - 1].scores.data(), models[i].scores.data(), models[i].slack, scoring);
    const auto [raised, lowered] = netMoves(riskCategories(models[i - 1], yardsticks.thresholds).data(),
                                            riskCategories(models[i], yardsticks.thresholds).data(), 0, scoring);
    StepPerformance step{gain(&ModelPerformance::auc),
                         gain(&ModelPerformance::slope),
                         gain(&ModelPerformance::brier),
                         {up + down},
                         {up},
                         {down},
                         {raised},
                         {lowered},
                         {},
                         {}};
    for (std::size_t j = 0; j < yardsticks.thresholds.size(); ++j) {
      const double threshold = yardsticks.thresholds[j];
      const auto [event, nonevent, nri, weighted, net, utility] =
          reclassification(rates[i - 1][j], rates[i][j], scoring.prevalence, threshold);
      step.atThreshold.push_back({threshold,
                                  {event},
                                  {nonevent},
                                  {nri},
                                  {weighted},
                                  {net},
                                  {utility},
                                  change(before.atThreshold[j].ppv, after.atThreshold[j].ppv),
                                  change(before.atThreshold[j].npv, after.atThreshold[j].npv)});
    }
    for (std::size_t j = 0; j < yardsticks.specificities.size(); ++j) {
      step.atSpecificity.push_back(
          {yardsticks.specificities[j],
           {after.atSpecificity[j].sensitivity.estimate - before.atSpecificity[j].sensitivity.estimate}});
    }
    result.steps.push_back(std::move(step));
  }
  return result;
}

std::vector<Estimate*> figuresOf(Performance& performance) {
  std::vector<Estimate*> figures;
  collect(performance, figures);
  return figures;
}

std::size_t figureCount(std::size_t models, const Yardsticks& yardsticks) {
  ModelPerformance model{};
  model.atThreshold.resize(yardsticks.thresholds.size());
  model.atSpecificity.resize(yardsticks.specificities.size());
  model.decision.resize(yardsticks.decisionThresholds.size());
  StepPerformance step{};
  step.atThreshold.resize(yardsticks.thresholds.size());
  step.atSpecificity.resize(yardsticks.specificities.size());
  Performance blank{std::vector(models, model), std::vector(models - 1, step)};
  return figuresOf(blank).size();
}

}  // namespace aucalc
