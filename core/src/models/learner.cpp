#include "aucalc/models/learner.hpp"

namespace aucalc {
namespace {

/// A coefficient that is zero but for rounding would order rows that should tie.
Scores logOddsBy(const Design& design, const Eigen::VectorXd& coefficients) {
  const auto cleaned = [](double coefficient) { return std::abs(coefficient) < 1e-11 ? 0 : coefficient; };
  return {linearPredictor(design.matrix, coefficients.unaryExpr(cleaned)), false};
}

class GivenRisks final : public Learner {
 public:
  explicit GivenRisks(const std::vector<double>& risks)
      : risks_(Eigen::Map<const Eigen::ArrayXd>(risks.data(), std::ssize(risks))) {}

  [[nodiscard]] Scores scores() const override { return {risks_, true}; }
  [[nodiscard]] std::optional<Scores> scores(const Counts&) const override { return scores(); }
  [[nodiscard]] double cost() const override { return 0; }
  [[nodiscard]] double bytes() const override { return 24; }

 private:
  Eigen::ArrayXd risks_;
};

class Logistic final : public Learner {
 public:
  Logistic(const Observations& data, const Counts& terms, const FittedModel& fit)
      : outcomes_(&data.outcomes),
        sample_(&data.sample),
        design_(Design::of(data, terms)),
        coefficients_(fit.scaledCoefficients) {}

  [[nodiscard]] Scores scores() const override { return logOddsBy(design_, coefficients_); }
  [[nodiscard]] std::optional<Scores> scores(const Counts& times) const override {
    const auto coefficients = refit(design_, *outcomes_, *sample_, times, coefficients_);
    if (!coefficients) return std::nullopt;
    return logOddsBy(design_, *coefficients);
  }
  [[nodiscard]] double cost() const override { return 90 + 8 * width() + width() * width() / 2; }
  [[nodiscard]] double bytes() const override { return 50 + 24 * width(); }

 private:
  [[nodiscard]] double width() const { return static_cast<double>(coefficients_.size() - 1); }

  const Outcomes* outcomes_;
  const Sample* sample_;
  Design design_;
  Eigen::VectorXd coefficients_;
};

}  // namespace

std::unique_ptr<Learner> givenRisks(const std::vector<double>& risks) { return std::make_unique<GivenRisks>(risks); }

std::unique_ptr<Learner> logisticRegression(const Observations& data, const Counts& terms, const FittedModel& fit) {
  return std::make_unique<Logistic>(data, terms, fit);
}

}  // namespace aucalc
