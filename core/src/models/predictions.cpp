#include "aucalc/models/predictions.hpp"

#include <algorithm>
#include <ranges>

#include "aucalc/data/bootstrap.hpp"
#include "aucalc/models/logistic.hpp"

namespace aucalc {

using Eigen::ArrayXd;
using Eigen::Index;

Predictions Predictions::ofRisks(const Outcomes& outcomes, const std::vector<double>& risks) {
  const Eigen::Map<const ArrayXd> values(risks.data(), static_cast<Index>(risks.size()));
  return {values, values.unaryExpr([](double risk) { return logit(risk); }), risks, rankRows(outcomes, risks), 0};
}

Predictions Predictions::ofLogOdds(const Outcomes& outcomes, ArrayXd logOdds) {
  std::vector<double> scores(logOdds.data(), logOdds.data() + logOdds.size());
  RankedRows ranked = rankRows(outcomes, scores);
  return {risksOf(logOdds), std::move(logOdds), std::move(scores), std::move(ranked), 1e-10};
}

std::size_t Predictions::stepAt(double threshold) const {
  const auto& [tp, fp] = ranked.stairs;
  const auto treated = [&](std::size_t step) {
    return reaches(tp[step] > tp[step - 1] ? ranked.cases[tp[step] - 1] : ranked.controls[fp[step] - 1], threshold);
  };
  const auto steps = std::views::iota(std::size_t{1}, tp.size());
  return std::ranges::partition_point(steps, treated) - steps.begin();
}

Staircase Predictions::stairs(const Counts& times) const {
  Resample resample(ranked.stairs);
  const auto timesOf = [&](std::uint32_t row) { return times[row]; };
  std::ranges::transform(ranked.cases, resample.caseTimes().begin(), timesOf);
  std::ranges::transform(ranked.controls, resample.controlTimes().begin(), timesOf);
  return resample.count();
}

Scoring::Scoring(std::size_t caseRows, Counts counted, double caseWeight, double controlWeight)
    : times(std::move(counted)),
      cases(static_cast<Index>(caseRows)),
      outcomes(ArrayXd::Zero(static_cast<Index>(times.size()))),
      weights(outcomes.size()) {
  outcomes.head(cases).setOnes();
  for (Index row = 0; row < weights.size(); ++row)
    weights[row] = times[row] * (row < cases ? caseWeight : controlWeight);
  caseTotal_ = weights.head(cases).sum();
  controlTotal_ = weights.tail(weights.size() - cases).sum();
  prevalence = caseTotal_ / (caseTotal_ + controlTotal_);
}

double Scoring::meanInCases(const ArrayXd& values) const { return (weights * values).head(cases).sum() / caseTotal_; }

double Scoring::meanInControls(const ArrayXd& values) const {
  return (weights * values).tail(weights.size() - cases).sum() / controlTotal_;
}

double Scoring::mean(const ArrayXd& values) const {
  return prevalence * meanInCases(values) + (1 - prevalence) * meanInControls(values);
}

}  // namespace aucalc
