#include "aucalc/models/learner.hpp"

#include <cmath>

#include "aucalc/checks.hpp"

namespace aucalc {
namespace {

/// A coefficient that is zero but for rounding would order rows that should tie.
double cleaned(double coefficient) { return std::abs(coefficient) < 1e-11 ? 0 : coefficient; }

class Given final : public Learner {
 public:
  Given(const std::vector<double>& values, const Learner* fitted)
      : values_(Eigen::Map<const Eigen::ArrayXd>(values.data(), std::ssize(values))), fitted_(fitted) {}

  [[nodiscard]] Scores scores(std::optional<double> horizon) const override {
    return {values_, fitted_ == nullptr,
            fitted_ != nullptr && horizon ? fitted_->scores(horizon).baseline : std::nullopt};
  }
  [[nodiscard]] std::vector<double> apply(const std::vector<CodedTerm>& terms, const Counts& listed) const override {
    return terms[listed.front()].values;
  }
  [[nodiscard]] std::optional<Scores> scores(const Counts&, std::optional<double> horizon) const override {
    return scores(horizon);
  }
  [[nodiscard]] double cost() const override { return 0; }
  [[nodiscard]] double bytes() const override { return 24; }

 private:
  Eigen::ArrayXd values_;
  const Learner* fitted_;
};

class Fitted final : public Learner {
 public:
  Fitted(const Observations& data, const Counts& terms, const FittedModel& fit)
      : family_(&data.family), design_(Design::of(data, terms)), coefficients_(fit.scaledCoefficients) {}

  [[nodiscard]] Scores scores(std::optional<double> horizon) const override {
    return scoresBy(coefficients_, nullptr, horizon);
  }
  [[nodiscard]] std::optional<Scores> scores(const Counts& times, std::optional<double> horizon) const override {
    const auto coefficients = family_->refit(design_.matrix, times, coefficients_);
    if (!coefficients) return std::nullopt;
    return scoresBy(*coefficients, &times, horizon);
  }
  [[nodiscard]] std::vector<double> apply(const std::vector<CodedTerm>& terms, const Counts& listed) const override {
    std::vector<double> sums(terms.front().values.size(), cleaned(coefficients_[0]));
    for (Eigen::Index place = 1; place < coefficients_.size(); ++place) {
      const CodedTerm& term = terms[listed[place - 1]];
      for (std::size_t row = 0; row < sums.size(); ++row) {
        sums[row] +=
            cleaned(coefficients_[place]) * ((term.values[row] - design_.centres[place]) / design_.scales[place]);
        if (!std::isfinite(sums[row]))
          throw InputError("models", term.name + " has a value that is not finite, which no model can use.");
      }
    }
    return sums;
  }
  [[nodiscard]] double cost() const override {
    return passes() * weight() * (90 + 8 * width() + width() * width() / 2);
  }
  [[nodiscard]] double bytes() const override { return weight() * (50 + 24 * width()); }

 private:
  [[nodiscard]] double width() const { return static_cast<double>(coefficients_.size() - 1); }
  [[nodiscard]] double weight() const { return family_->kind() == RegressionKind::logistic ? 1 : 1.8; }
  [[nodiscard]] double passes() const { return family_->penalty() == Penalty::none ? 1 : 5; }

  [[nodiscard]] Scores scoresBy(const Eigen::VectorXd& coefficients, const Counts* times,
                                std::optional<double> horizon) const {
    Scores found{linearPredictor(design_.matrix, coefficients.unaryExpr(&cleaned)), false, std::nullopt};
    if (horizon) found.baseline = family_->baseline(found.values, times, *horizon);
    return found;
  }

  const Family* family_;
  Design design_;
  Eigen::VectorXd coefficients_;
};

}  // namespace

std::unique_ptr<Learner> givenScores(const std::vector<double>& values, const Learner* fitted) {
  return std::make_unique<Given>(values, fitted);
}

std::unique_ptr<Learner> regression(const Observations& data, const Counts& terms, const FittedModel& fit) {
  return std::make_unique<Fitted>(data, terms, fit);
}

}  // namespace aucalc
