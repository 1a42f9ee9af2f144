#include "aucalc/views/predictors.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/cholesky.hpp"
#include "aucalc/roc_model.hpp"

namespace aucalc {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr std::size_t mostPredictors = 20;
/// A predictor with less of its variance left unexplained than this is a copy of the others.
constexpr double leastOwnVariance = 1e-10;

std::string pairName(Index first, Index second) {
  return "predictors " + std::to_string(first + 1) + " and " + std::to_string(second + 1);
}

MatrixXd correlationMatrix(const PredictorsQuery& query) {
  const auto size = static_cast<Index>(query.effects.size());
  MatrixXd matrix = MatrixXd::Identity(size, size);
  if (!query.correlations) return matrix;
  const auto& rows = *query.correlations;
  const auto fits = [&](const auto& row) { return row.size() == query.effects.size(); };
  if (!fits(rows) || !std::ranges::all_of(rows, fits)) {
    throw InputError("correlations", "The correlations must have one row and one column for each of the " +
                                         std::to_string(size) + " effects.");
  }
  for (Index i = 0; i < size; ++i) {
    if (!(std::abs(rows[i][i] - 1) < 1e-12)) {
      throw InputError("correlations", "The diagonal must hold 1, each predictor's correlation with itself.");
    }
    for (Index j = 0; j < i; ++j) {
      checkRange("correlations", ("The correlation of " + pairName(j, i)).c_str(), rows[i][j], -1, 1);
      if (!(std::abs(rows[i][j] - rows[j][i]) < 1e-12)) {
        throw InputError("correlations", "The two entries for " + pairName(j, i) + " must be equal.");
      }
      matrix(i, j) = matrix(j, i) = rows[i][j];
    }
  }
  return matrix;
}

Cholesky factorise(const MatrixXd& correlations) {
  Cholesky factor(correlations, leastOwnVariance);
  if (!factor.failure()) return factor;
  const auto [i, j, centre, reach] = *factor.failure();
  throw InputError("correlations", "No distinct predictors have these correlations. Given the others, that of " +
                                       pairName(j, i) + " must lie between " + printed(centre - reach, 3) + " and " +
                                       printed(centre + reach, 3) + ", not at " + printed(correlations(i, j)) +
                                       ". Check its sign.");
}

Share aucAt(double distance) { return RocModel{Shape::binormal, distance}.auc(); }

}  // namespace

PredictorsResult predictorsView(const PredictorsQuery& query) {
  if (query.effects.empty() || query.effects.size() > mostPredictors) {
    throw InputError("effects", "Give from 1 to 20 effects, not " + std::to_string(query.effects.size()) + ".");
  }
  for (const double effect : query.effects)
    checkRange("effects", "Each effect, in standard deviations,", effect, -10, 10);
  const Cholesky factor = factorise(correlationMatrix(query));
  const Eigen::Map<const VectorXd> effects(query.effects.data(), static_cast<Index>(query.effects.size()));
  const VectorXd ownEffects = factor.whiten(effects);
  const VectorXd weights = factor.solve(effects);

  PredictorsResult result{0.5, 0, {weights.begin(), weights.end()}, {}, {}};
  for (Index i = 0; i < effects.size(); ++i) {
    const double previous = result.distance;
    result.distance = ownEffects.head(i + 1).norm();
    result.auc = aucAt(result.distance).value;
    result.steps.push_back({.distance = result.distance,
                            .auc = result.auc,
                            .deltaAuc = difference(aucAt(result.distance), aucAt(previous)),
                            .aucAlone = aucAt(std::abs(effects[i])).value,
                            .aucIfIndependent = aucAt(effects.head(i + 1).norm()).value});
  }
  return result;
}

PredictorsCurves predictorsCurves(const PredictorsQuery& query) {
  const PredictorsResult result = predictorsView(query);
  return {RocModel{Shape::binormal, result.steps.front().distance}.roc(),
          RocModel{Shape::binormal, result.distance}.roc()};
}

}  // namespace aucalc
