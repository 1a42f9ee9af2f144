#pragma once

#include <Eigen/Core>
#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "aucalc/data/time/follow_up.hpp"
#include "aucalc/models/firth.hpp"
#include "aucalc/models/inference.hpp"

namespace aucalc {

enum class RegressionKind : std::uint8_t { logistic, cox, fineGray };
constexpr auto namesOf(RegressionKind) { return std::array{"logistic", "cox", "fine-gray"}; }

enum class Penalty : std::uint8_t { none, firth };
constexpr auto namesOf(Penalty) { return std::array{"none", "firth"}; }

/// A test that the hazard ratios of some terms hold at all times.
struct Constancy {
  /// Absent where the events are too few or too tied to tell.
  std::optional<double> p;
  /// For a single term: its effect draws towards none as time passes.
  bool fades;
};

/// A kind of regression, on one sample. Each design starts with a column of ones.
class Family {
 public:
  Family() = default;
  Family(const Family&) = delete;
  Family& operator=(const Family&) = delete;
  virtual ~Family() = default;

  [[nodiscard]] virtual RegressionKind kind() const = 0;
  /// How much the sample can say of a coefficient.
  [[nodiscard]] virtual const Size& size() const = 0;
  /// What each row weighs.
  [[nodiscard]] virtual const Eigen::ArrayXd& masses() const = 0;
  /// Whether the information gives the errors, and the deviance the tests. Otherwise the sandwich does.
  [[nodiscard]] virtual bool trustsLikelihood() const = 0;

  /// The fit with no terms: its one coefficient, and its deviance.
  [[nodiscard]] virtual double flatIntercept() const = 0;
  [[nodiscard]] virtual double flatDeviance() const = 0;
  [[nodiscard]] virtual RegressionFit fit(const Eigen::MatrixXd& design, Eigen::VectorXd start) const = 0;
  /// When each row counts `times`. Absent if the coefficients do not exist.
  [[nodiscard]] virtual std::optional<Eigen::VectorXd> refit(const Eigen::MatrixXd& design, const Counts& times,
                                                             Eigen::VectorXd start) const = 0;
  [[nodiscard]] virtual Covariance sandwich(const Eigen::MatrixXd& design, const RegressionFit& fit) const = 0;

  [[nodiscard]] virtual Penalty penalty() const { return Penalty::none; }
  /// With Firth's penalty: the likelihood behind `fit`, which gives the intervals, the tests and the last intercept.
  [[nodiscard]] virtual std::optional<Firth> firth(const Eigen::MatrixXd& /*design*/) const { return std::nullopt; }

  /// For a model of hazards: the baseline's total by the horizon, when each row counts `times`, or as given.
  [[nodiscard]] virtual std::optional<double> baseline(const Eigen::ArrayXd& /*predictor*/, const Counts* /*times*/,
                                                       double /*horizon*/) const {
    return std::nullopt;
  }
  /// For a model of hazards: a test for each set of the design's columns.
  [[nodiscard]] virtual std::vector<Constancy> constancy(const Eigen::MatrixXd& /*design*/,
                                                         const RegressionFit& /*fit*/,
                                                         const std::vector<Counts>& /*sets*/) const {
    return {};
  }
};

/// The outcomes and the sample must outlive it.
std::unique_ptr<Family> logisticFamily(const Outcomes& outcomes, const Sample& sample, const Size& size,
                                       Penalty penalty = Penalty::none);
/// Cox's model or, with competing events, Fine and Gray's. The follow-up must outlive it.
std::unique_ptr<Family> hazardsFamily(const FollowUp& followUp);

/// The rows that a resample holds. It leaves out over a third.
RowList rowsDrawn(const Counts& times);
Eigen::MatrixXd gathered(const Eigen::MatrixXd& matrix, const RowList& rows);
std::optional<Eigen::VectorXd> coefficientsOf(const RegressionFit& fit);

}  // namespace aucalc
