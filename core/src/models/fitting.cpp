#include "aucalc/models/fitting.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "aucalc/checks.hpp"
#include "aucalc/data/delong.hpp"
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
void markNearCopies(std::vector<TermEffect>& terms, const Regression& rows, const LogisticFit& fit) {
  constexpr double mostInflation = 100;
  const Eigen::MatrixXd& matrix = rows.design;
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
      products(row, column) = (rows.weights * matrix.col(row).array() * matrix.col(column).array()).sum();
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
  LogisticFit found;
  std::optional<Covariance> covariance;
};

class Fitter {
 public:
  explicit Fitter(const Observations& data)
      : data_(data),
        outcomes_(Eigen::Map<const Eigen::ArrayX<std::uint8_t>>(data.outcomes.data(), std::ssize(data.outcomes))
                      .cast<double>()),
        masses_(outcomes_.size()) {
    const OrOnes counts(data.sample.counts);
    const OrOnes weights(data.sample.weights);
    for (Index row = 0; row < masses_.size(); ++row) masses_[row] = counts[row] * weights[row];
    rate_ = (masses_ * outcomes_).sum() / masses_.sum();
  }

  [[nodiscard]] Fit fit(const Counts& terms, const Design& design) const {
    const Regression rows{design.matrix, outcomes_, masses_};
    const VectorXd flat = logit(rate_) * VectorXd::Unit(design.matrix.cols(), 0);
    const std::optional<VectorXd> near = roughFit(design, flat);
    Fit fit{.terms = terms, .found = fitLogistic(rows, near.value_or(flat)), .covariance = std::nullopt};
    if (near && fit.found.status != LogisticFit::Status::converged) fit.found = fitLogistic(rows, flat);
    // A fit's information is that of its last step but one, which is right to about 1e-6. In a small one, it is cheap
    // to mend.
    if (!near && fit.found.status == LogisticFit::Status::converged && fit.found.step.lpNorm<Eigen::Infinity>() > 1e-10)
      fit.found.information = fitLogistic(rows, fit.found.coefficients).information;
    if (fit.found.status != LogisticFit::Status::converged) return fit;
    fit.covariance =
        data_.sample.isSimple() ? Covariance(fit.found) : Covariance(fit.found, rows, data_.sample, data_.size);
    return fit;
  }

  /// The fit of the intercept alone, as far as a test needs it.
  [[nodiscard]] Fit chance() const {
    Fit fit{};
    fit.found.deviance = -2 * masses_.sum() * (rate_ * std::log(rate_) + (1 - rate_) * std::log1p(-rate_));
    return fit;
  }

  /// Of the terms that `larger` has beyond `smaller`'s. Under separation its deviance is the limit, and it has no
  /// sandwich.
  [[nodiscard]] TermTest test(const Fit& smaller, const Fit& larger) const {
    const auto kept = static_cast<int>(smaller.terms.size());
    const int added = std::max(0, static_cast<int>(larger.terms.size()) - kept);
    if (data_.sample.isSimple() || !larger.covariance) {
      const double fall =
          added > 0 && data_.sample.isSimple() ? std::abs(smaller.found.deviance - larger.found.deviance) : 0;
      return likelihoodRatioTest(fall, added, kept, data_.size);
    }
    Counts tested;
    for (std::uint32_t place = 0; place < larger.terms.size(); ++place) {
      if (!holds(smaller.terms, larger.terms[place])) tested.push_back(place + 1);
    }
    return waldTest(larger.found.coefficients, tested, 0, *larger.covariance, data_.size);
  }

  /// With the terms of `own`, and then those of `other` that do not follow from them, as a total does from its parts.
  [[nodiscard]] Fit fitBoth(const Fit& own, const Fit& other) const {
    Counts terms = own.terms;
    std::ranges::copy_if(other.terms, std::back_inserter(terms),
                         [&](std::uint32_t term) { return !holds(own.terms, term); });
    for (;;) {
      Fit both = fit(terms, Design::of(data_, terms));
      const auto failure = Cholesky(both.found.information, leastOwnShare).failure();
      if (both.found.status != LogisticFit::Status::collinear || !failure) return both;
      terms.erase(terms.begin() + failure->row - 1);
    }
  }

  [[nodiscard]] FittedModel describe(const Design& design, const LogisticFit& fit, const Covariance& covariance) const {
    const Size& size = data_.size;
    const auto combination = [&](const VectorXd& weights) {
      return normalInterval(weights.dot(fit.coefficients), covariance.errorOf(weights), size.quantile);
    };
    VectorXd atZero = -design.centres.cwiseQuotient(design.scales);
    atZero[0] = 1;
    FittedModel model{};
    model.intercept = combination(atZero);
    model.deviance = fit.deviance;
    model.scaledCoefficients = fit.coefficients;
    for (Index term = 1; term < fit.coefficients.size(); ++term) {
      const Estimate scaled = combination(VectorXd::Unit(fit.coefficients.size(), term));
      const double se = scaled.se.value_or(0);
      const double spread = deviationOf(design.matrix.col(term));
      const Estimate perUnit =
          normalInterval(scaled.estimate / design.scales[term], se / design.scales[term], size.quantile);
      model.terms.push_back({.coefficient = perUnit,
                             .oddsRatio = transformed(perUnit, [](double x) { return std::exp(x); }),
                             .oddsRatioPerSd = transformed(scaled, [&](double x) { return std::exp(x * spread); }),
                             .p = twoSidedP(scaled.estimate, se, size.freedom).value_or(0),
                             .nearCopy = false});
    }
    markNearCopies(model.terms, {design.matrix, outcomes_, masses_}, fit);
    return model;
  }

 private:
  /// For a large cohort, a fit to every sixteenth row, which saves about half the passes over all of them.
  [[nodiscard]] std::optional<VectorXd> roughFit(const Design& design, const VectorXd& start) const {
    if (data_.outcomes.size() < 30000) return std::nullopt;
    const OrOnes counts(data_.sample.counts);
    Counts times(data_.outcomes.size());
    for (std::size_t row = 0; row < times.size(); row += 16) times[row] = counts[row];
    return refit(design, data_.outcomes, data_.sample, times, start);
  }

  [[nodiscard]] double deviationOf(const Eigen::Ref<const VectorXd>& column) const {
    const double total = masses_.sum();
    const double mean = (masses_ * column.array()).sum() / total;
    return std::sqrt((masses_ * (column.array() - mean).square()).sum() / total * data_.size.all.bessel());
  }

  Observations data_;
  ArrayXd outcomes_;
  ArrayXd masses_;
  double rate_;
};

void testStep(FittedModel& model, const Fitter& fitter, const Fit& before, const Fit& after, bool simple) {
  const bool grows = after.terms.size() >= before.terms.size();
  const Fit& smaller = grows ? before : after;
  const Fit& larger = grows ? after : before;
  if (std::ranges::all_of(smaller.terms, [&](std::uint32_t term) { return holds(larger.terms, term); })) {
    model.nested = fitter.test(smaller, larger);
    return;
  }
  const Fit both = fitter.fitBoth(before, after);
  model.addsToPrevious = fitter.test(before, both).cautiousP < significance / 2;
  // Wald's test needs a fit that has kept all of the model's own terms.
  model.previousAdds = fitter.test(after, simple ? both : fitter.fitBoth(after, before)).cautiousP < significance / 2;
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
      fit = fitter.fit(terms, design);
      if (!fit.covariance) {
        throw InputError("models", "Model " + std::to_string(described.size() + 1) + " " +
                                       diagnosis(data, terms, design, fit.found));
      }
      described.push_back(fitter.describe(design, fit.found, *fit.covariance));
    }
    described.back().addsToChance = fitter.test(fitter.chance(), fit).cautiousP < significance;
    if (described.size() > 1) testStep(described.back(), fitter, previous, fit, data.sample.isSimple());
    previous = std::move(fit);
  }
  return described;
}

std::optional<VectorXd> refit(const Design& design, const Outcomes& outcomes, const Sample& sample, const Counts& times,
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
  const OrOnes each(sample.weights);
  for (Index i = 0; i < size; ++i) weights[i] = times[rows[i]] * each[rows[i]];
  const LogisticFit fit = fitLogistic({matrix, drawnOutcomes, weights}, start);
  if (fit.status != LogisticFit::Status::converged) return std::nullopt;
  return fit.coefficients;
}

}  // namespace aucalc
