#include "aucalc/models/learner.hpp"

namespace aucalc {
namespace {

class GivenRisks final : public Learner {
 public:
  explicit GivenRisks(const std::vector<double>& risks)
      : risks_(Eigen::Map<const Eigen::ArrayXd>(risks.data(), std::ssize(risks))) {}

  [[nodiscard]] Scores scores(std::optional<double>) const override { return {risks_, true, std::nullopt}; }
  [[nodiscard]] std::optional<Scores> scores(const Counts&, std::optional<double> horizon) const override {
    return scores(horizon);
  }
  [[nodiscard]] double cost() const override { return 0; }
  [[nodiscard]] double bytes() const override { return 24; }

 private:
  Eigen::ArrayXd risks_;
};

class Fitted final : public Learner {
 public:
  Fitted(const Observations& data, const Counts& terms, const FittedModel& fit)
      : family_(&data.family), design_(Design::of(data, terms).matrix), coefficients_(fit.scaledCoefficients) {}

  [[nodiscard]] Scores scores(std::optional<double> horizon) const override {
    return scoresBy(coefficients_, nullptr, horizon);
  }
  [[nodiscard]] std::optional<Scores> scores(const Counts& times, std::optional<double> horizon) const override {
    const auto coefficients = family_->refit(design_, times, coefficients_);
    if (!coefficients) return std::nullopt;
    return scoresBy(*coefficients, &times, horizon);
  }
  [[nodiscard]] double cost() const override { return weight() * (90 + 8 * width() + width() * width() / 2); }
  [[nodiscard]] double bytes() const override { return weight() * (50 + 24 * width()); }

 private:
  [[nodiscard]] double width() const { return static_cast<double>(coefficients_.size() - 1); }
  [[nodiscard]] double weight() const { return family_->kind() == RegressionKind::logistic ? 1 : 1.8; }

  [[nodiscard]] Scores scoresBy(const Eigen::VectorXd& coefficients, const Counts* times,
                                std::optional<double> horizon) const {
    // A coefficient that is zero but for rounding would order rows that should tie.
    const auto cleaned = [](double coefficient) { return std::abs(coefficient) < 1e-11 ? 0 : coefficient; };
    Scores found{linearPredictor(design_, coefficients.unaryExpr(cleaned)), false, std::nullopt};
    if (horizon) found.baseline = family_->baseline(found.values, times, *horizon);
    return found;
  }

  const Family* family_;
  Eigen::MatrixXd design_;
  Eigen::VectorXd coefficients_;
};

}  // namespace

std::unique_ptr<Learner> givenRisks(const std::vector<double>& risks) { return std::make_unique<GivenRisks>(risks); }

std::unique_ptr<Learner> regression(const Observations& data, const Counts& terms, const FittedModel& fit) {
  return std::make_unique<Fitted>(data, terms, fit);
}

}  // namespace aucalc
