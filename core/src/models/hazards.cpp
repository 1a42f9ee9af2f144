#include "aucalc/models/hazards.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace aucalc {
namespace {

using Eigen::Array3d;
using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Over f = 0, 1/d, ..., the means of v, of its square, and of log(1 - f r). Far from the end of a long tie, the two
/// points of Gauss's rule stand for a stretch, to nine digits.
Array3d meansOverTie(double people, double ownShare) {
  Array3d sums = Array3d::Zero();
  double product = 1;
  const auto add = [&](double turn, double weight) {
    const double share = turn / people;
    const double left = 1 - share * ownShare;
    const double lean = share / left;
    sums += weight * Array3d(lean, lean * lean, 0);
    return left;
  };
  for (double turn = 1, length = 0; turn < people; turn += length) {
    length = std::max(1.0, std::floor((people - turn) / 64));
    if (length == 1) {
      product *= add(turn, 1);
    } else {
      const double reach = std::sqrt((length * length - 1) / 12);
      const double centre = turn + (length - 1) / 2;
      const double both = add(centre - reach, length / 2) * add(centre + reach, length / 2);
      sums[2] += length / 2 * std::log(both);
    }
    if (product < 1e-200) sums[2] += std::log(std::exchange(product, 1));
  }
  sums[2] += std::log(product);
  return sums / people;
}

void addAll(MatrixXd& products, const MatrixXd& rows, const ArrayXd& weights) {
  for (Index first = 0; first < rows.rows(); first += blockRows)
    addProducts(products, rows, first, weights.segment(first, std::min(blockRows, rows.rows() - first)), 1);
}

}  // namespace

PartialLikelihood::PartialLikelihood(const RiskSets& sets, const ArrayXd& logHazards, const ArrayXd* emphasis)
    : sets_(&sets),
      events_(sets.masses * (emphasis != nullptr ? sets.atOwnTime(*emphasis) : sets.isEvent)),
      weight_(emphasis != nullptr ? ArrayXd(sets.eventMasses * *emphasis) : sets.eventMasses),
      inverse_(sets.count()),
      ownShare_(sets.count()),
      lean_(ArrayXd::Zero(sets.count())),
      leanSquared_(lean_) {
  const auto bounded = logHazards.min(300.0).max(-300.0);
  risks_ = bounded.exp();
  sets.sum(sets.masses.data(), risks_.data(), inverse_.data(), ownShare_.data());
  risks_ *= sets.masses;
  deviance_ = 2 * ((weight_ * inverse_.log()).sum() - (events_ * bounded).sum());
  inverse_ = inverse_.inverse();
  ownShare_ *= inverse_;
  step_ = weight_ * inverse_;
  for (Index time = 0; !sets.hasCompeting() && time < sets.count(); ++time) {
    if (sets.people[time] == 1) continue;
    const Array3d means = meansOverTie(sets.people[time], ownShare_[time]);
    lean_[time] = means[0];
    leanSquared_[time] = means[1];
    deviance_ += 2 * weight_[time] * means[2];
    tied_.push_back(time);
  }
}

ArrayXd PartialLikelihood::exposures() const {
  return sets_->accumulate(hazards(), step_ * (1 + (ownShare_ - 1) * lean_));
}

/// The information is each risk set's covariance: the squares of its rows, less those of its mean. In a tie, the mean
/// moves by v times a `drift`.
Surface PartialLikelihood::surface(const MatrixXd& design) const {
  const Index terms = design.cols();
  Surface surface(terms);
  surface.deviance = deviance_;
  const ArrayXd expected = risks_ * exposures();
  const ArrayXd excess = events_ - expected;
  addAll(surface.information, design, expected);
  const VectorXd squares = surface.information.diagonal();

  MatrixXd means(sets_->count(), terms);
  MatrixXd drifts(tied_.size(), terms);
  ArrayXd own(sets_->count());
  for (Index term = 1; term < terms; ++term) {
    surface.gradient[term] = (excess * design.col(term).array()).sum();
    auto mean = means.col(term).array();
    sets_->sum(risks_.data(), design.col(term).data(), means.col(term).data(), own.data());
    own = (ownShare_ * mean - own) * inverse_;
    mean = mean * inverse_ + lean_ * own;
    drifts.col(term) = own(tied_);
  }
  addAll(surface.information, means, -weight_);
  addAll(surface.information, drifts, ArrayXd(weight_ * (lean_.square() - leanSquared_))(tied_));
  // Where the difference is lost in rounding, the term no longer varies among those at risk.
  for (Index term = 1; term < terms; ++term) {
    if (std::abs(surface.information(term, term)) < 1e-10 * std::abs(squares[term]))
      surface.information(term, term) = 0;
  }
  surface.information(0, 0) = 1;
  return surface;
}

ArrayXd PartialLikelihood::residuals(const ArrayXd& term) const {
  ArrayXd mean(sets_->count());
  ArrayXd drift(sets_->count());
  sets_->sum(risks_.data(), term.data(), mean.data(), drift.data());
  drift = (ownShare_ * mean - drift) * inverse_;
  mean *= inverse_;
  const auto exposedTo = [&](double own) -> ArrayXd {
    return step_ * (mean * (1 + (ownShare_ - own) * lean_) + drift * (lean_ + (ownShare_ - own) * leanSquared_));
  };
  const ArrayXd all = events_ * (term - sets_->atOwnTime(mean + lean_ * drift)) -
                      risks_ * (term * exposures() - sets_->accumulate(exposedTo(0), exposedTo(1)));
  if (!sets_->hasCompeting()) return all / sets_->masses;
  return all / sets_->masses + sets_->censoringInfluence(risks_, term, step_, mean);
}

RegressionFit fitHazards(const RiskSets& sets, const MatrixXd& design, VectorXd start) {
  return maximise(
      [&](const VectorXd& coefficients) {
        return PartialLikelihood(sets, linearPredictor(design, coefficients)).surface(design);
      },
      std::move(start));
}

}  // namespace aucalc
