#include <algorithm>
#include <utility>

#include "aucalc/models/family.hpp"
#include "aucalc/models/hazards.hpp"
#include "aucalc/probability.hpp"

namespace aucalc {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// A log hazard ratio is as well known as a log odds ratio with these events and no end of controls.
Size sizeOf(const FollowUp& followUp) {
  RowList rows{.listed = Counts(followUp.size()), .size = followUp.size()};
  for (std::uint32_t row = 0, others = rows.size; row < rows.size; ++row)
    rows.listed[followUp.endings[row] == Ending::event ? rows.cases++ : --others] = row;
  Size size = Size::of(followUp.sample, rows);
  size.controls = {.people = infinity, .units = infinity, .effective = infinity};
  return size;
}

double totalBy(double horizon, const RiskSets& sets, const ArrayXd& predictor) {
  const auto reached = std::ranges::upper_bound(sets.times, horizon) - sets.times.begin();
  return PartialLikelihood(sets, predictor).hazards().head(reached).sum();
}

/// The risk of the event just before each time, less its mean over the events.
ArrayXd timeScale(const RiskSets& sets) {
  const ArrayXd ones = ArrayXd::Ones(sets.masses.size());
  ArrayXd scale(sets.count());
  ArrayXd own(sets.count());
  sets.sum(sets.masses.data(), ones.data(), scale.data(), own.data());
  double free = 1;
  for (Index time = 0; time < sets.count(); ++time)
    free *= 1 - sets.eventMasses[time] / std::exchange(scale[time], 1 - free);
  return scale - (scale * sets.eventMasses).sum() / sets.eventMasses.sum();
}

class Hazards final : public Family {
 public:
  explicit Hazards(const FollowUp& followUp)
      : followUp_(&followUp),
        everyone_{.listed = {}, .size = followUp.size()},
        size_(sizeOf(followUp)),
        sets_(followUp, everyone_, followUp.sample.times()) {}

  [[nodiscard]] RegressionKind kind() const override {
    return followUp_->hasCompeting ? RegressionKind::fineGray : RegressionKind::cox;
  }
  [[nodiscard]] const Size& size() const override { return size_; }
  [[nodiscard]] const ArrayXd& masses() const override { return sets_.masses; }
  [[nodiscard]] bool trustsLikelihood() const override {
    return followUp_->sample.isSimple() && !followUp_->hasCompeting;
  }
  [[nodiscard]] double flatIntercept() const override { return 0; }
  [[nodiscard]] double flatDeviance() const override {
    return PartialLikelihood(sets_, ArrayXd::Zero(everyone_.size)).deviance();
  }

  [[nodiscard]] RegressionFit fit(const MatrixXd& design, VectorXd start) const override {
    return fitHazards(sets_, design, std::move(start));
  }

  [[nodiscard]] std::optional<VectorXd> refit(const MatrixXd& design, const Counts& times,
                                              VectorXd start) const override {
    const RowList rows = rowsDrawn(times);
    return coefficientsOf(fitHazards(RiskSets(*followUp_, rows, times), gathered(design, rows), std::move(start)));
  }

  [[nodiscard]] Covariance sandwich(const MatrixXd& design, const RegressionFit& fit) const override {
    const PartialLikelihood likelihood(sets_, linearPredictor(design, fit.coefficients));
    return {fit, fillingOf(residualsOf(likelihood, design))};
  }

  [[nodiscard]] std::optional<double> baseline(const ArrayXd& predictor, const Counts* times,
                                               double horizon) const override {
    if (times == nullptr) return totalBy(horizon, sets_, predictor);
    const RowList rows = rowsDrawn(*times);
    return totalBy(horizon, RiskSets(*followUp_, rows, *times), gathered(predictor, rows));
  }

  /// The score test of adding each term times a function of time (Grambsch and Therneau 1994), as in `cox.zph`.
  [[nodiscard]] std::vector<Constancy> constancy(const MatrixXd& design, const RegressionFit& fit,
                                                 const std::vector<Counts>& sets) const override {
    const ArrayXd predictor = linearPredictor(design, fit.coefficients);
    const ArrayXd scale = timeScale(sets_);
    const Surface drift = PartialLikelihood(sets_, predictor, &scale).surface(design);
    const MatrixXd spread = spreadOf(drift, design, fit, predictor, scale);
    std::vector<Constancy> tests;
    for (const Counts& terms : sets) {
      const TermTest test = quadraticTest(drift.gradient(terms), spread(terms, terms), design.cols(), size_);
      const std::optional<double> p = trustsLikelihood() || !test.p ? test.p : test.cautiousP;
      tests.push_back({p, terms.size() == 1 && drift.gradient[terms[0]] * fit.coefficients[terms[0]] < 0});
    }
    return tests;
  }

 private:
  static MatrixXd residualsOf(const PartialLikelihood& likelihood, const MatrixXd& design) {
    MatrixXd residuals = MatrixXd::Zero(design.rows(), design.cols());
    for (Index term = 1; term < design.cols(); ++term) residuals.col(term) = likelihood.residuals(design.col(term));
    return residuals;
  }

  [[nodiscard]] MatrixXd fillingOf(const MatrixXd& residuals) const {
    return scoreProducts(followUp_->sample, everyone_, residuals, sets_.masses) *
           (followUp_->sample.isSimple() ? 1 : size_.all.bessel());
  }

  /// The covariance of that score, less the part which the fitted coefficients take up.
  [[nodiscard]] MatrixXd spreadOf(const Surface& drift, const MatrixXd& design, const RegressionFit& fit,
                                  const ArrayXd& predictor, const ArrayXd& scale) const {
    const Index terms = design.cols();
    const Cholesky information(fit.information, 0);
    const MatrixXd shared = drift.information.selfadjointView<Eigen::Lower>();
    MatrixXd carried(terms, terms);
    for (Index term = 0; term < terms; ++term) carried.col(term) = information.solve(shared.col(term));
    if (trustsLikelihood()) {
      const ArrayXd squared = scale.square();
      MatrixXd spread = PartialLikelihood(sets_, predictor, &squared).surface(design).information;
      for (Index term = 0; term < terms; ++term) spread.col(term).array() -= linearPredictor(shared, carried.col(term));
      return spread;
    }
    MatrixXd residuals = residualsOf(PartialLikelihood(sets_, predictor, &scale), design);
    const PartialLikelihood plain(sets_, predictor);
    for (Index from = 1; from < terms; ++from) {
      const VectorXd own = plain.residuals(design.col(from));
      for (Index term = 1; term < terms; ++term) residuals.col(term) -= carried(from, term) * own;
    }
    return fillingOf(residuals);
  }

  const FollowUp* followUp_;
  RowList everyone_;
  Size size_;
  RiskSets sets_;
};

}  // namespace

std::unique_ptr<Family> hazardsFamily(const FollowUp& followUp) { return std::make_unique<Hazards>(followUp); }

}  // namespace aucalc
