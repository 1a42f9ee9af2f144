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
  Logistic(const Outcomes& outcomes, const Sample& sample, const Size& size)
      : sample_(&sample),
        size_(size),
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
    return fitLogistic({design, outcomes_, masses_}, std::move(start));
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
    return coefficientsOf(fitLogistic({gathered(design, rows), outcomes, masses}, std::move(start)));
  }

  [[nodiscard]] Covariance sandwich(const MatrixXd& design, const RegressionFit& fit) const override {
    return {fit, {design, outcomes_, masses_}, *sample_, {.listed = {}, .size = sample_->size()}, size_};
  }

 private:
  const Sample* sample_;
  Size size_;
  ArrayXd outcomes_;
  ArrayXd masses_;
  double rate_;
};

}  // namespace

std::unique_ptr<Family> logisticFamily(const Outcomes& outcomes, const Sample& sample, const Size& size) {
  return std::make_unique<Logistic>(outcomes, sample, size);
}

}  // namespace aucalc
