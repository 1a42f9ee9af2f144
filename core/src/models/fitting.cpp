#include "aucalc/models/fitting.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/cholesky.hpp"
#include "aucalc/data/area.hpp"
#include "aucalc/models/likelihood_ratio.hpp"
#include "aucalc/models/logistic.hpp"
#include "aucalc/verdict.hpp"

namespace aucalc {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::VectorXd;

/// The median of a few rows, which one wild value cannot move as it would the mean.
double typicalValue(const std::vector<double>& column) {
  std::array<double, 31> some{};
  for (std::size_t i = 0; i < some.size(); ++i) {
    // NaN has no order. It is refused later.
    if (const double value = column[i * column.size() / some.size()]; !std::isnan(value)) some[i] = value;
  }
  std::ranges::nth_element(some, some.begin() + 15);
  return some[15];
}

/// The room between the groups: 0 if they only touch, and negative if they overlap.
double gapBetweenGroups(const Outcomes& outcomes, const std::vector<double>& column) {
  std::array<double, 2> least{infinity, infinity};
  std::array<double, 2> most{-infinity, -infinity};
  for (std::size_t row = 0; row < column.size(); ++row) {
    least[outcomes[row]] = std::min(least[outcomes[row]], column[row]);
    most[outcomes[row]] = std::max(most[outcomes[row]], column[row]);
  }
  return std::max(least[1] - most[0], least[0] - most[1]);
}

std::string separationMessage(const std::string& culprits, bool complete) {
  if (complete) {
    return "has complete separation: " + culprits +
           " tells every case from every control, so its odds ratio is infinite. "
           "Check that it is not part of the outcome, and remove it or study it as a single marker.";
  }
  return "has quasi-complete separation: for some values of " + culprits +
         ", everyone is a case or everyone a control, "
         "so an odds ratio is infinite. Merge sparse categories, or remove it.";
}

/// Why a model has no fit, to follow its name.
std::string diagnosis(const Cohort& cohort, const Counts& columns, const Design& design, const LogisticFit& fit) {
  const auto name = [&](Index term) { return cohort.names[columns[term - 1]]; };
  Index widest = 0;
  Index wild = 0;
  double widestGap = 0;
  for (Index term = 1; term < design.matrix.cols(); ++term) {
    Index varying = 0;
    Index far = 0;
    for (const double value : design.matrix.col(term)) {
      varying += static_cast<Index>(value != 0);
      far += static_cast<Index>(std::abs(value) > 1e-5);
    }
    if (varying == 0) return "has a constant predictor: " + name(term) + " is the same in every row used. Remove it.";
    if (2 * far < varying) wild = term;
    if (const double gap = gapBetweenGroups(cohort.outcomes, cohort.columns[columns[term - 1]]); gap >= widestGap) {
      widestGap = gap;
      widest = term;
    }
  }
  if (widest > 0) return separationMessage(name(widest), widestGap > 0);
  // One row on the wrong side of even odds would add 2 ln 2 to the deviance.
  const bool complete = fit.deviance < 1;
  if (wild > 0 && !complete) {
    return "cannot be fitted: " + name(wild) +
           " has values over 100,000 times as far out as most. Empty any codes for missing values, or take its "
           "logarithm.";
  }
  if (const auto failure = Cholesky(fit.information, leastOwnShare).failure();
      failure && fit.status == LogisticFit::Status::collinear) {
    return "has collinear predictors: " + name(failure->row) + " follows exactly, or all but exactly, from " +
           name(std::max<Index>(1, failure->column)) + (failure->column > 1 ? ", alone or with those before it" : "") +
           ". Remove one of them.";
  }
  std::string culprits;
  const double longest = fit.step.tail(fit.step.size() - 1).cwiseAbs().maxCoeff();
  for (Index term = 1; term < fit.step.size(); ++term) {
    if (std::abs(fit.step[term]) > longest / 100) culprits += (culprits.empty() ? "" : " with ") + name(term);
  }
  return separationMessage(culprits, complete);
}

/// The variance inflation factor of a term, from the lower triangle of a weighted sum of squares and products.
double inflation(const Eigen::MatrixXd& products, const Cholesky& factor, Index term) {
  const double spread = products(term, term) - products(term, 0) * products(term, 0) / products(0, 0);
  return spread * factor.whiten(VectorXd::Unit(products.rows(), term)).squaredNorm();
}

/// A term must be a near copy both as the fit weighs the rows and with all rows alike. The first alone would take in
/// groups that barely overlap, and the second a wild value in two columns. A rare category inflates the variance of
/// its fellows harmlessly, so columns of two values are spared.
void markNearCopies(std::vector<Term>& terms, const Design& design, const LogisticFit& fit, const Cholesky& factor) {
  constexpr double mostInflation = 100;
  const Eigen::MatrixXd& matrix = design.matrix;
  for (Index term = 1; term < matrix.cols(); ++term) {
    const auto values = matrix.col(term).array();
    terms[term - 1].nearCopy =
        inflation(fit.information, factor, term) > mostInflation && (values != 0 && values.abs() != 1).any();
  }
  if (std::ranges::none_of(terms, &Term::nearCopy)) return;
  Eigen::MatrixXd products(matrix.cols(), matrix.cols());
  for (Index row = 0; row < matrix.cols(); ++row) {
    for (Index column = 0; column <= row; ++column) products(row, column) = matrix.col(row).dot(matrix.col(column));
  }
  const Cholesky alike(products, 0);
  for (Index term = 1; term < matrix.cols() && !alike.failure(); ++term) {
    if (inflation(products, alike, term) <= mostInflation) terms[term - 1].nearCopy = false;
  }
}

FittedModel describe(const Design& design, const LogisticFit& fit) {
  const Cholesky factor(fit.information, 0);
  const auto combination = [&](const VectorXd& weights) {
    return normalInterval(weights.dot(fit.coefficients), factor.whiten(weights).norm());
  };
  VectorXd atZero = -design.centres.cwiseQuotient(design.scales);
  atZero[0] = 1;
  FittedModel model{};
  model.intercept = combination(atZero);
  model.deviance = fit.deviance;
  model.scaledCoefficients = {fit.coefficients.begin(), fit.coefficients.end()};
  for (Index term = 1; term < fit.coefficients.size(); ++term) {
    const Estimate scaled = combination(VectorXd::Unit(fit.coefficients.size(), term));
    const double se = scaled.se.value_or(0);
    const auto values = design.matrix.col(term).array();
    const double spread = std::sqrt((values - values.mean()).square().sum() / static_cast<double>(values.size() - 1));
    const Estimate perUnit = normalInterval(scaled.estimate / design.scales[term], se / design.scales[term]);
    model.terms.push_back({.coefficient = perUnit,
                           .oddsRatio = transformed(perUnit, [](double x) { return std::exp(x); }),
                           .oddsRatioPerSd = transformed(scaled, [&](double x) { return std::exp(x * spread); }),
                           .p = normalTest(scaled.estimate, se).value_or(0),
                           .nearCopy = false});
  }
  markNearCopies(model.terms, design, fit, factor);
  return model;
}

/// For a large cohort, a fit to every sixteenth row, which saves about half the passes over all of them.
std::optional<VectorXd> roughFit(const Design& design, const Outcomes& outcomes, const VectorXd& start) {
  if (outcomes.size() < 30000) return std::nullopt;
  Counts times(outcomes.size());
  for (std::size_t row = 0; row < times.size(); row += 16) times[row] = 1;
  return refit(design, outcomes, times, start);
}

LogisticFit fitDesign(const Design& design, const Outcomes& outcomes) {
  const auto cases = static_cast<double>(countCases(outcomes, outcomes.size()));
  const auto rows = static_cast<Index>(outcomes.size());
  const ArrayXd ill = Eigen::Map<const Eigen::ArrayX<std::uint8_t>>(outcomes.data(), rows).cast<double>();
  const ArrayXd weights = ArrayXd::Ones(rows);
  const Regression regression{design.matrix, ill, weights};
  const VectorXd flat = logit(cases / static_cast<double>(rows)) * VectorXd::Unit(design.matrix.cols(), 0);
  const std::optional<VectorXd> near = roughFit(design, outcomes, flat);
  const LogisticFit fit = fitLogistic(regression, near.value_or(flat));
  return near && fit.status != LogisticFit::Status::converged ? fitLogistic(regression, flat) : fit;
}

/// The p-value for a model of `terms` terms, against a larger one.
double shortfall(const Outcomes& outcomes, double chiSquare, std::size_t terms, std::size_t largerTerms) {
  const auto cases = static_cast<double>(std::ranges::count(outcomes, 1));
  if (largerTerms <= terms) return 1;
  return LikelihoodRatio{.chiSquare = chiSquare,
                         .added = static_cast<int>(largerTerms - terms),
                         .kept = static_cast<int>(terms),
                         .cases = cases,
                         .controls = static_cast<double>(outcomes.size()) - cases}
      .cautiousP();
}

double devianceOfChance(const Outcomes& outcomes) {
  const auto people = static_cast<double>(outcomes.size());
  const auto cases = static_cast<double>(std::ranges::count(outcomes, 1));
  return -2 * (cases * std::log(cases / people) + (people - cases) * std::log1p(-cases / people));
}

/// Tests each of two models against one with the terms of both. Under separation, that one's deviance is the limit.
void testAgainstBoth(const Cohort& cohort, std::size_t to, const FittedModel& before, FittedModel& after) {
  Counts both = cohort.models[to - 1];
  for (const std::uint32_t column : cohort.models[to]) {
    if (std::ranges::count(both, column) == 0) both.push_back(column);
  }
  LogisticFit fit = fitDesign(designOf(cohort, both), cohort.outcomes);
  // A term of one may follow from the other's, as a total does from its parts.
  while (fit.status == LogisticFit::Status::collinear) {
    const auto failure = Cholesky(fit.information, leastOwnShare).failure();
    if (!failure) return;
    both.erase(both.begin() + failure->row - 1);
    fit = fitDesign(designOf(cohort, both), cohort.outcomes);
  }
  const auto fallsShort = [&](const FittedModel& model) {
    return shortfall(cohort.outcomes, model.deviance - fit.deviance, model.terms.size(), both.size()) <
           significance / 2;
  };
  after.addsToPrevious = fallsShort(before);
  after.previousAdds = fallsShort(after);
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
    // Its coefficient per unit would overflow.
    if (reach > 0 && reach < 1e-200)
      throw InputError("models", cohort.names[columns[term - 1]] + " varies by under 1e-200. Use a smaller unit.");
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
  std::vector<FittedModel> models;
  for (const Counts& columns : cohort.models) {
    const Design design = designOf(cohort, columns);
    const LogisticFit fit = fitDesign(design, cohort.outcomes);
    if (fit.status != LogisticFit::Status::converged) {
      throw InputError("models",
                       "Model " + std::to_string(models.size() + 1) + " " + diagnosis(cohort, columns, design, fit));
    }
    const std::size_t place = models.size();
    models.push_back(describe(design, fit));
    models[place].addsToChance =
        shortfall(cohort.outcomes, devianceOfChance(cohort.outcomes) - fit.deviance, 0, columns.size()) < significance;
    if (place > 0 && !areNested(cohort.models[place - 1], columns))
      testAgainstBoth(cohort, place, models[place - 1], models[place]);
  }
  return models;
}

std::optional<VectorXd> refit(const Design& design, const Outcomes& outcomes, const Counts& times,
                              const VectorXd& start) {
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
  const LogisticFit fit = fitLogistic({matrix, drawnOutcomes, weights}, start);
  if (fit.status != LogisticFit::Status::converged) return std::nullopt;
  return fit.coefficients;
}

}  // namespace aucalc
