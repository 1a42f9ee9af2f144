#include "aucalc/models/design.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/cholesky.hpp"
#include "aucalc/probability.hpp"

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

std::string monotoneMessage(const std::string& culprits) {
  return "has a monotone likelihood: for some values of " + culprits +
         ", nobody has the event, or everyone has it before the rest, so a hazard ratio is infinite. "
         "Merge sparse categories, or remove it.";
}

}  // namespace

Design Design::of(const Observations& data, const Counts& terms) {
  const auto rows = static_cast<Index>(data.sample.size());
  const auto width = static_cast<Index>(terms.size()) + 1;
  Design design{Eigen::MatrixXd(rows, width), VectorXd::Zero(width), VectorXd::Ones(width)};
  design.matrix.col(0).setOnes();
  for (Index term = 1; term < width; ++term) {
    const auto& [label, name, column, spline] = data.terms[terms[term - 1]];
    const Eigen::Map<const ArrayXd> values(column.data(), rows);
    const double centre = design.centres[term] = typicalValue(column);
    const double reach = (values - centre).abs().maxCoeff();
    // Its coefficient per unit would overflow.
    if (reach > 0 && reach < 1e-200) throw InputError("models", name + " varies by under 1e-200. Use a smaller unit.");
    if (reach > 0) design.scales[term] = reach;
    design.matrix.col(term) = (values - centre) / design.scales[term];
    if (!std::isfinite(design.matrix.col(term).sum())) {
      throw InputError("models",
                       name + " has a value that is not finite, which no model can use. Correct or empty that cell.");
    }
  }
  return design;
}

std::string diagnosis(const Observations& data, const Counts& terms, const Design& design, const RegressionFit& fit) {
  const auto name = [&](Index term) { return data.terms[terms[term - 1]].name; };
  const bool inTime = data.family.kind() != RegressionKind::logistic;
  const bool penalised = data.family.penalty() != Penalty::none;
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
    if (inTime && fit.status == RegressionFit::Status::collinear && fit.information(term, term) == 0)
      return "has a constant predictor: " + name(term) + " is the same in everyone at risk of an event. Remove it.";
    if (inTime || penalised) continue;
    if (const double gap = gapBetweenGroups(data.outcomes, data.terms[terms[term - 1]].values); gap >= widestGap) {
      widestGap = gap;
      widest = term;
    }
  }
  if (widest > 0) return separationMessage(name(widest), widestGap > 0);
  // One row on the wrong side of even odds would add 2 ln 2 to the deviance.
  const bool complete = !penalised && fit.deviance < 1;
  if (wild > 0 && !complete) {
    return "cannot be fitted: " + name(wild) +
           " has values over 100,000 times as far out as most. Empty any codes for missing values, or take its "
           "logarithm.";
  }
  if (const auto failure = Cholesky(fit.information, leastOwnShare).failure();
      failure && fit.status == RegressionFit::Status::collinear) {
    return "has collinear predictors: " + name(failure->row) + " follows exactly, or all but exactly, from " +
           name(std::max<Index>(1, failure->column)) + (failure->column > 1 ? ", alone or with those before it" : "") +
           ". Remove one of them.";
  }
  if (penalised) return "cannot be fitted, even with Firth’s penalty. Use fewer predictors.";
  std::string culprits;
  const double longest = fit.step.tail(fit.step.size() - 1).cwiseAbs().maxCoeff();
  for (Index term = 1; term < fit.step.size(); ++term) {
    if (std::abs(fit.step[term]) > longest / 100 && !culprits.ends_with(name(term)))
      culprits += (culprits.empty() ? "" : " with ") + name(term);
  }
  return inTime ? monotoneMessage(culprits) : separationMessage(culprits, complete);
}

}  // namespace aucalc
