#include "aucalc/models/fitting.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "aucalc/checks.hpp"
#include "aucalc/data/delong.hpp"
#include "aucalc/data/tails.hpp"
#include "aucalc/models/spline.hpp"
#include "aucalc/verdict.hpp"

namespace aucalc {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::VectorXd;

/// The variance inflation factor of a term, from the lower triangle of a weighted sum of squares and products.
double inflation(const Eigen::MatrixXd& products, const Cholesky& factor, Index term) {
  const double spread = products(term, term) - products(term, 0) * products(term, 0) / products(0, 0);
  return spread * factor.whiten(VectorXd::Unit(products.rows(), term)).squaredNorm();
}

/// A term must be a near copy both as the fit weighs the rows and with all people alike. The first alone would take in
/// groups that barely overlap, and the second a wild value in two columns. A rare category inflates the variance of
/// its fellows harmlessly, so columns of two values are spared.
void markNearCopies(std::vector<TermEffect>& terms, const Eigen::MatrixXd& matrix, const ArrayXd& masses,
                    const RegressionFit& fit) {
  constexpr double mostInflation = 100;
  const Cholesky factor(fit.information, 0);
  for (Index term = 1; term < matrix.cols(); ++term) {
    const auto values = matrix.col(term).array();
    terms[term - 1].nearCopy =
        inflation(fit.information, factor, term) > mostInflation && (values != 0 && values.abs() != 1).any();
  }
  if (std::ranges::none_of(terms, &TermEffect::nearCopy)) return;
  Eigen::MatrixXd products(matrix.cols(), matrix.cols());
  for (Index row = 0; row < matrix.cols(); ++row) {
    for (Index column = 0; column <= row; ++column)
      products(row, column) = (masses * matrix.col(row).array() * matrix.col(column).array()).sum();
  }
  const Cholesky alike(products, 0);
  for (Index term = 1; term < matrix.cols() && !alike.failure(); ++term) {
    if (inflation(products, alike, term) <= mostInflation) terms[term - 1].nearCopy = false;
  }
}

bool holds(const Counts& terms, std::uint32_t term) { return std::ranges::count(terms, term) > 0; }

/// A fit that converged or not. Only one that did has a covariance.
struct Fit {
  Counts terms;
  RegressionFit found;
  std::optional<Covariance> covariance;
};

class Fitter {
 public:
  explicit Fitter(const Observations& data) : data_(data), family_(&data.family) {}

  [[nodiscard]] Fit fit(const Counts& terms, const Design& design) const {
    using enum RegressionFit::Status;
    const Eigen::MatrixXd& matrix = design.matrix;
    const VectorXd flat = family_->flatIntercept() * VectorXd::Unit(matrix.cols(), 0);
    const std::optional<VectorXd> near = roughFit(design, flat);
    Fit fit{.terms = terms, .found = family_->fit(matrix, near.value_or(flat)), .covariance = std::nullopt};
    if (near && fit.found.status != converged) fit.found = family_->fit(matrix, flat);
    if (fit.found.status != converged) return fit;
    // A fit's information is that of its last step but one, which is right to about 1e-6. In a small one, it is cheap
    // to mend.
    if (!near && fit.found.step.lpNorm<Eigen::Infinity>() > 1e-10)
      fit.found.information = family_->fit(matrix, fit.found.coefficients).information;
    fit.covariance = family_->trustsLikelihood() ? Covariance(fit.found) : family_->sandwich(matrix, fit.found);
    return fit;
  }

  /// Throws if there is none. `number` counts from 1.
  [[nodiscard]] Fit checkedFit(const Counts& terms, const Design& design, std::size_t number) const {
    Fit found = fit(terms, design);
    if (found.covariance) return found;
    throw InputError("models", "Model " + std::to_string(number) + " " + diagnosis(data_, terms, design, found.found));
  }

  /// The fit with no terms, as far as a test needs it.
  [[nodiscard]] Fit chance() const {
    Fit fit{};
    fit.found.deviance = family_->flatDeviance();
    return fit;
  }

  /// Of the terms that `larger` has beyond `smaller`'s. Under separation its deviance is the limit, and it has no
  /// sandwich.
  [[nodiscard]] TermTest test(const Fit& smaller, const Fit& larger) const {
    const auto kept = static_cast<int>(smaller.terms.size());
    const int added = std::max(0, static_cast<int>(larger.terms.size()) - kept);
    if (comparesDeviances() || !larger.covariance) {
      const double fall =
          added > 0 && comparesDeviances() ? std::abs(smaller.found.deviance - larger.found.deviance) : 0;
      return likelihoodRatioTest(fall, added, kept, family_->size());
    }
    Counts tested;
    for (std::uint32_t place = 0; place < larger.terms.size(); ++place) {
      if (!holds(smaller.terms, larger.terms[place])) tested.push_back(place + 1);
    }
    if (family_->penalty() == Penalty::none)
      return waldTest(larger.found.coefficients, tested, 0, *larger.covariance, family_->size());
    const Design design = Design::of(data_, larger.terms);
    const std::optional<Firth> firth = family_->firth(design.matrix);
    TermTest test = likelihoodRatioTest(firth && added > 0 ? firth->chiSquare(larger.found, tested) : 0, added, kept,
                                        family_->size());
    test.kind = TestKind::penalisedRatio;
    return test;
  }

  /// Otherwise a test reads the larger fit alone, since each model has a penalty or a sandwich of its own.
  [[nodiscard]] bool comparesDeviances() const {
    return family_->trustsLikelihood() && family_->penalty() == Penalty::none;
  }

  /// With the terms of `own`, and then those of `other` that do not follow from them, as a total does from its parts.
  [[nodiscard]] Fit fitBoth(const Fit& own, const Fit& other) const {
    Counts terms = own.terms;
    std::ranges::copy_if(other.terms, std::back_inserter(terms),
                         [&](std::uint32_t term) { return !holds(own.terms, term); });
    for (;;) {
      Fit both = fit(terms, Design::of(data_, terms));
      const auto failure = Cholesky(both.found.information, leastOwnShare).failure();
      if (both.found.status != RegressionFit::Status::collinear || !failure) return both;
      terms.erase(terms.begin() + failure->row - 1);
    }
  }

  [[nodiscard]] FittedModel describe(const Design& design, const Fit& checked) const {
    const RegressionFit& fit = checked.found;
    const std::optional<Firth> firth = family_->firth(design.matrix);
    VectorXd atZero = -design.centres.cwiseQuotient(design.scales);
    atZero[0] = 1;
    FittedModel model{};
    model.scaledCoefficients = firth ? firth->levelled(fit.coefficients) : fit.coefficients;
    model.intercept = firth ? Estimate{atZero.dot(model.scaledCoefficients)} : waldInterval(checked, atZero);
    model.deviance = fit.deviance;
    for (std::uint32_t term = 1; term <= checked.terms.size(); ++term) {
      const VectorXd alone = VectorXd::Unit(fit.coefficients.size(), term);
      const Estimate scaled = firth ? firth->profile(fit, alone) : waldInterval(checked, alone);
      const double se = scaled.se.value_or(0);
      const double spread = deviationOf(design.matrix.col(term));
      Estimate perUnit = transformed(scaled, [&](double x) { return x / design.scales[term]; });
      perUnit.se = se / design.scales[term];
      model.terms.push_back({.coefficient = perUnit,
                             .ratio = transformed(perUnit, [](double x) { return std::exp(x); }),
                             .ratioPerSd = transformed(scaled, [&](double x) { return std::exp(x * spread); }),
                             .p = firth ? chiSquareTail(firth->chiSquare(fit, {term}), 1)
                                        : twoSidedP(scaled.estimate, se, family_->size().freedom).value_or(0),
                             .nearCopy = false});
    }
    markNearCopies(model.terms, design.matrix, family_->masses(), fit);
    for (std::uint32_t place = 0; place < checked.terms.size(); ++place) {
      const CodedTerm& term = data_.terms[checked.terms[place]];
      // A spline's terms overlap by design.
      if (term.label.splineTerm) model.terms[place].nearCopy = false;
      if (term.spline) model.splines.push_back(describeSpline(design, checked, place));
    }
    return model;
  }

  /// One for each of the model's columns. A category's terms are tested together.
  [[nodiscard]] std::vector<HazardCheck> checkHazards(const Design& design, const Fit& fit) const {
    std::vector<std::string> columns;
    std::vector<Counts> sets;
    for (std::uint32_t place = 0; place < fit.terms.size(); ++place) {
      const std::string& column = data_.terms[fit.terms[place]].label.column;
      if (columns.empty() || columns.back() != column) columns.push_back(column);
      sets.resize(columns.size());
      sets.back().push_back(place + 1);
    }
    std::vector<HazardCheck> checks;
    for (const Constancy& test : family_->constancy(design.matrix, fit.found, sets))
      checks.push_back({.column = columns[checks.size()], .test = test, .varies = false});
    return checks;
  }

 private:
  [[nodiscard]] Estimate waldInterval(const Fit& fit, const VectorXd& weights) const {
    return normalInterval(weights.dot(fit.found.coefficients), fit.covariance ? fit.covariance->errorOf(weights) : 0,
                          family_->size().quantile);
  }

  /// Of the model's terms in these places.
  [[nodiscard]] TermTest testWithout(const Fit& whole, Index begin, Index end) const {
    Fit rest = chance();
    rest.terms = whole.terms;
    rest.terms.erase(rest.terms.begin() + begin, rest.terms.begin() + end);
    if (comparesDeviances() && !rest.terms.empty()) rest = fit(rest.terms, Design::of(data_, rest.terms));
    return test(rest, whole);
  }

  /// Of the spline whose first term is in this place.
  [[nodiscard]] SplineShape describeSpline(const Design& design, const Fit& fit, Index place) const {
    const CodedTerm& first = data_.terms[fit.terms[place]];
    const Index count = std::ssize(first.spline->knots) - 1;
    const auto amongAll = [&](const VectorXd& own) {
      VectorXd weights = VectorXd::Zero(design.scales.size());
      for (Index term = 0; term < count; ++term)
        weights[place + 1 + term] = own[term] / design.scales[place + 1 + term];
      return weights;
    };
    const Contrast wald = [&](const VectorXd& own) { return waldInterval(fit, amongAll(own)); };
    const std::optional<Firth> firth = family_->firth(design.matrix);
    SplineShape shape = shapeOf(
        first, wald, [&](const VectorXd& own) { return firth ? firth->profile(fit.found, amongAll(own)) : wald(own); });
    shape.association = testWithout(fit, place, place + count);
    shape.nonlinearity = testWithout(fit, place + 1, place + count);
    shape.bends = shape.nonlinearity.cautiousP < significance;
    return shape;
  }

  /// For a large cohort, a fit to every sixteenth row, which saves about half the passes over all of them.
  [[nodiscard]] std::optional<VectorXd> roughFit(const Design& design, const VectorXd& start) const {
    if (data_.sample.size() < 30000) return std::nullopt;
    const OrOnes counts(data_.sample.counts);
    Counts times(data_.sample.size());
    for (std::size_t row = 0; row < times.size(); row += 16) times[row] = counts[row];
    return family_->refit(design.matrix, times, start);
  }

  [[nodiscard]] double deviationOf(const Eigen::Ref<const VectorXd>& column) const {
    const ArrayXd& masses = family_->masses();
    const double total = masses.sum();
    const double mean = (masses * column.array()).sum() / total;
    return std::sqrt((masses * (column.array() - mean).square()).sum() / total * family_->size().all.bessel());
  }

  Observations data_;
  const Family* family_;
};

void testStep(FittedModel& model, const Fitter& fitter, const Fit& before, const Fit& after) {
  const bool grows = after.terms.size() >= before.terms.size();
  const Fit& smaller = grows ? before : after;
  const Fit& larger = grows ? after : before;
  if (std::ranges::all_of(smaller.terms, [&](std::uint32_t term) { return holds(larger.terms, term); })) {
    model.nested = fitter.test(smaller, larger);
    return;
  }
  const Fit both = fitter.fitBoth(before, after);
  model.addsToPrevious = fitter.test(before, both).cautiousP < significance / 2;
  // Any other test needs a fit that has kept all of the model's own terms.
  model.previousAdds = fitter.test(after, fitter.comparesDeviances() ? both : fitter.fitBoth(after, before)).cautiousP <
                       significance / 2;
}

/// By Bonferroni's rule, so that one study in twenty has any false alarm.
void judgeHazards(std::vector<FittedModel>& models) {
  double tests = 0;
  for (const FittedModel& model : models) tests += static_cast<double>(model.hazardChecks.size());
  for (FittedModel& model : models) {
    for (HazardCheck& check : model.hazardChecks) check.varies = check.test.p.value_or(1) * tests < significance;
  }
}

}  // namespace

std::vector<FittedModel> fitModels(const Observations& data, const std::vector<Counts>& models) {
  const Fitter fitter(data);
  std::vector<FittedModel> described;
  Fit previous{};
  for (const Counts& terms : models) {
    Fit fit{};
    {
      const Design design = Design::of(data, terms);
      fit = fitter.checkedFit(terms, design, described.size() + 1);
      described.push_back(fitter.describe(design, fit));
      described.back().hazardChecks = fitter.checkHazards(design, fit);
    }
    described.back().addsToChance = fitter.test(fitter.chance(), fit).cautiousP < significance;
    if (described.size() > 1) testStep(described.back(), fitter, previous, fit);
    previous = std::move(fit);
  }
  judgeHazards(described);
  return described;
}

FittedModel fitModel(const Observations& data, const Counts& terms) {
  const Fitter fitter(data);
  const Design design = Design::of(data, terms);
  return fitter.describe(design, fitter.checkedFit(terms, design, 1));
}

}  // namespace aucalc
