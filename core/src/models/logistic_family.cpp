#include <cmath>

#include "aucalc/models/family.hpp"
#include "aucalc/probability.hpp"

namespace aucalc {
namespace {

using Eigen::ArrayXd;
using Eigen::MatrixXd;
using Eigen::VectorXd;

class Logistic final : public Family {
 public:
  Logistic(const Outcomes& outcomes, const Sample& sample, const Size& size, Penalty penalty)
      : sample_(&sample),
        size_(size),
        penalty_(penalty),
        outcomes_(Eigen::Map<const Eigen::ArrayX<std::uint8_t>>(outcomes.data(), std::ssize(outcomes)).cast<double>()),
        masses_(outcomes_.size()) {
    const OrOnes counts(sample.counts);
    const OrOnes weights(sample.weights);
    for (Eigen::Index row = 0; row < masses_.size(); ++row) masses_[row] = counts[row] * weights[row];
    rate_ = (masses_ * outcomes_).sum() / masses_.sum();
  }

  [[nodiscard]] RegressionKind kind() const override { return RegressionKind::logistic; }
  [[nodiscard]] const Size& size() const override { return size_; }
  [[nodiscard]] const ArrayXd& masses() const override { return masses_; }
  [[nodiscard]] bool trustsLikelihood() const override { return sample_->isSimple(); }
  [[nodiscard]] double flatIntercept() const override { return logit(rate_); }
  [[nodiscard]] double flatDeviance() const override {
    return -2 * masses_.sum() * (rate_ * std::log(rate_) + (1 - rate_) * std::log1p(-rate_));
  }

  [[nodiscard]] RegressionFit fit(const MatrixXd& design, VectorXd start) const override {
    const std::optional<Firth> penalised = firth(design);
    return penalised ? penalised->fit(std::move(start)) : fitLogistic({design, outcomes_, masses_}, std::move(start));
  }

  [[nodiscard]] Penalty penalty() const override { return penalty_; }
  [[nodiscard]] std::optional<Firth> firth(const MatrixXd& design) const override {
    return penalty_ == Penalty::firth ? std::optional(Firth({design, outcomes_, masses_})) : std::nullopt;
  }

  [[nodiscard]] std::optional<VectorXd> refit(const MatrixXd& design, const Counts& times,
                                              VectorXd start) const override {
    const RowList rows = rowsDrawn(times);
    ArrayXd outcomes(rows.size);
    ArrayXd masses(rows.size);
    const OrOnes weights(sample_->weights);
    rows.forEach(rows.all(), [&](std::uint32_t place, std::uint32_t row) {
      outcomes[place] = outcomes_[row];
      masses[place] = times[row] * weights[row];
    });
    const MatrixXd drawn = gathered(design, rows);
    if (penalty_ == Penalty::none) return coefficientsOf(fitLogistic({drawn, outcomes, masses}, std::move(start)));
    // The penalty would give a fit even to a resample of one group.
    if (outcomes.minCoeff() == outcomes.maxCoeff()) return std::nullopt;
    const Firth penalised({drawn, outcomes, masses});
    const std::optional<VectorXd> found = coefficientsOf(penalised.fit(std::move(start)));
    return found ? std::optional(penalised.levelled(*found)) : std::nullopt;
  }

  [[nodiscard]] Covariance sandwich(const MatrixXd& design, const RegressionFit& fit) const override {
    return {fit, {design, outcomes_, masses_}, *sample_, {.listed = {}, .size = sample_->size()}, size_};
  }

 private:
  const Sample* sample_;
  Size size_;
  Penalty penalty_;
  ArrayXd outcomes_;
  ArrayXd masses_;
  double rate_;
};

}  // namespace

std::unique_ptr<Family> logisticFamily(const Outcomes& outcomes, const Sample& sample, const Size& size,
                                       Penalty penalty) {
  return std::make_unique<Logistic>(outcomes, sample, size, penalty);
}

}  // namespace aucalc
