#include "aucalc/models/fitting.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/cholesky.hpp"
#include "aucalc/data/area.hpp"
#include "aucalc/models/logistic.hpp"

namespace aucalc {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::VectorXd;

/// The median of a few rows, which one wild value cannot move as it would the mean.
double typicalValue(const std::vector<double>& column) {
  std::array<double, 31> some{};
  for (std::size_t i = 0; i < some.size(); ++i) some[i] = column[i * column.size() / some.size()];
  std::ranges::nth_element(some, some.begin() + 15);
  return some[15];
}

/// Whether every case is on one side of every control, ties aside.
bool separatesAlone(const Outcomes& outcomes, const std::vector<double>& column) {
  std::array<double, 2> least{infinity, infinity};
  std::array<double, 2> most{-infinity, -infinity};
  for (std::size_t row = 0; row < column.size(); ++row) {
    least[outcomes[row]] = std::min(least[outcomes[row]], column[row]);
    most[outcomes[row]] = std::max(most[outcomes[row]], column[row]);
  }
  return most[0] <= least[1] || most[1] <= least[0];
}

std::string separationMessage(const Cohort& cohort, const Counts& columns, const LogisticFit& fit) {
  const auto alone = std::ranges::find_if(
      columns, [&](std::uint32_t column) { return separatesAlone(cohort.outcomes, cohort.columns[column]); });
  std::string culprits = alone == columns.end() ? "" : cohort.names[*alone];
  const double longest = fit.step.tail(fit.step.size() - 1).cwiseAbs().maxCoeff();
  for (std::size_t term = 0; term < columns.size() && alone == columns.end(); ++term) {
    if (std::abs(fit.step[term + 1]) > longest / 100)
      culprits += (culprits.empty() ? "" : " with ") + cohort.names[columns[term]];
  }
  if (fit.deviance < 1e-3) {
    return "has complete separation: " + culprits +
           " tells every case from every control, so its odds ratio is infinite. "
           "Check that it is not part of the outcome, and remove it or study it as a single marker.";
  }
  return "has quasi-complete separation: for some values of " + culprits +
         ", everyone is a case or everyone a control, "
         "so an odds ratio is infinite. Merge sparse categories, or remove it.";
}

[[noreturn]] void refuse(const Cohort& cohort, std::size_t model, const LogisticFit& fit) {
  const Counts& columns = cohort.models[model];
  const std::string opening = "Model " + std::to_string(model + 1) + " ";
  const auto failure = Cholesky(fit.information, leastOwnShare).failure();
  if (fit.status == LogisticFit::Status::separated || !failure)
    throw InputError("models", opening + separationMessage(cohort, columns, fit));
  const std::string& name = cohort.names[columns[failure->row - 1]];
  if (failure->column == 0 || failure->column == failure->row) {
    throw InputError("models",
                     opening + "has a constant predictor: " + name + " is the same in every row used. Remove it.");
  }
  throw InputError("models", opening + "has collinear predictors: " + name + " follows exactly from " +
                                 cohort.names[columns[failure->column - 1]] +
                                 (failure->column > 1 ? ", alone or with those before it" : "") +
                                 ". Remove one of them.");
}

FittedModel describe(const Design& design, const LogisticFit& fit) {
  const Cholesky factor(fit.information, leastOwnShare);
  const auto combination = [&](const VectorXd& weights) {
    return normalInterval(weights.dot(fit.coefficients), factor.whiten(weights).norm());
  };
  VectorXd atZero = -design.centres.cwiseQuotient(design.scales);
  atZero[0] = 1;
  FittedModel model{combination(atZero), {}, fit.deviance, {fit.coefficients.begin(), fit.coefficients.end()}};
  for (Index term = 1; term < fit.coefficients.size(); ++term) {
    const Estimate scaled = combination(VectorXd::Unit(fit.coefficients.size(), term));
    const double se = scaled.se.value_or(0);
    const auto values = design.matrix.col(term).array();
    const double spread = std::sqrt((values - values.mean()).square().sum() / static_cast<double>(values.size() - 1));
    const Estimate perUnit = normalInterval(scaled.estimate / design.scales[term], se / design.scales[term]);
    model.terms.push_back({.coefficient = perUnit,
                           .oddsRatio = transformed(perUnit, [](double x) { return std::exp(x); }),
                           .oddsRatioPerSd = transformed(scaled, [&](double x) { return std::exp(x * spread); }),
                           .p = normalTest(scaled.estimate, se).value_or(0)});
  }
  return model;
}

}  // namespace

Design designOf(const Cohort& cohort, const Counts& columns) {
  const auto rows = static_cast<Index>(cohort.outcomes.size());
  const auto terms = static_cast<Index>(columns.size()) + 1;
  Design design{Eigen::MatrixXd(rows, terms), VectorXd::Zero(terms), VectorXd::Ones(terms)};
  design.matrix.col(0).setOnes();
  for (Index term = 1; term < terms; ++term) {
    const std::vector<double>& column = cohort.columns[columns[term - 1]];
    const Eigen::Map<const ArrayXd> values(column.data(), rows);
    const double centre = design.centres[term] = typicalValue(column);
    const double reach = (values - centre).abs().maxCoeff();
    if (reach > 0) design.scales[term] = reach;
    design.matrix.col(term) = (values - centre) / design.scales[term];
    if (!std::isfinite(design.matrix.col(term).sum())) {
      throw InputError("models",
                       cohort.names[columns[term - 1]] +
                           " has a value that is not finite, which no model can use. Correct or empty that cell.");
    }
  }
  return design;
}

std::vector<FittedModel> fitModels(const Cohort& cohort) {
  if (!cohort.fitted) return {};
  const auto cases = static_cast<double>(countCases(cohort.outcomes, cohort.outcomes.size()));
  const auto rows = static_cast<Index>(cohort.outcomes.size());
  const ArrayXd outcomes = Eigen::Map<const Eigen::ArrayX<std::uint8_t>>(cohort.outcomes.data(), rows).cast<double>();
  const ArrayXd weights = ArrayXd::Ones(rows);
  std::vector<FittedModel> models;
  for (const Counts& columns : cohort.models) {
    const Design design = designOf(cohort, columns);
    const LogisticFit fit =
        fitLogistic({design.matrix, outcomes, weights},
                    logit(cases / static_cast<double>(rows)) * VectorXd::Unit(design.matrix.cols(), 0));
    if (fit.status != LogisticFit::Status::converged) refuse(cohort, models.size(), fit);
    models.push_back(describe(design, fit));
  }
  return models;
}

std::optional<VectorXd> refit(const Design& design, const Outcomes& outcomes, const Counts& times,
                              const FittedModel& start) {
  // A resample leaves out over a third of the rows.
  Counts rows(times.size());
  Index size = 0;
  for (std::uint32_t row = 0; row < times.size(); ++row) {
    rows[size] = row;
    size += static_cast<Index>(times[row] > 0);
  }
  const auto gather = [&](const auto* from, double* to) {
    for (Index i = 0; i < size; ++i) to[i] = from[rows[i]];
  };
  Eigen::MatrixXd matrix(size, design.matrix.cols());
  for (Index term = 0; term < matrix.cols(); ++term) gather(design.matrix.col(term).data(), matrix.col(term).data());
  ArrayXd drawnOutcomes(size);
  ArrayXd weights(size);
  gather(outcomes.data(), drawnOutcomes.data());
  gather(times.data(), weights.data());
  const LogisticFit fit = fitLogistic({matrix, drawnOutcomes, weights},
                                      Eigen::Map<const VectorXd>(start.scaledCoefficients.data(), matrix.cols()));
  if (fit.status != LogisticFit::Status::converged) return std::nullopt;
  return fit.coefficients;
}

}  // namespace aucalc
