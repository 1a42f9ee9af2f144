// Controls pass threshold t with probability Phi(t), and cases with Phi(a + b t). Each threshold touches only its two
// categories, so the information matrix is tridiagonal with a border for a and b, and a Newton step takes linear time.
#include "aucalc/data/shape_fit.hpp"

#include <Eigen/Core>
#include <Eigen/LU>
#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>

#include "aucalc/data/area.hpp"
#include "aucalc/data/tails.hpp"
#include "aucalc/verdict.hpp"

namespace aucalc {
namespace {

using Eigen::Matrix2d;
using Eigen::Vector2d;
using Eigen::Vector3d;

constexpr std::size_t mostCategories = 2000;

/// Pools neighbours where there are too many, finely at the two ends, which say most about b.
Staircase categoriesOf(const Staircase& stairs) {
  Staircase runs = mergeRuns(stairs.whole());
  if (runs.last() <= mostCategories) return runs;
  WholeSteps pooled{{0}, {0}};
  std::size_t step = 0;
  for (std::size_t category = 1; step < runs.last(); ++category) {
    const double share = std::pow(std::sin(std::numbers::pi / 2 * static_cast<double>(category) / mostCategories), 2);
    const auto reaches = [&, cases = runs.cases(), controls = runs.controls()](std::size_t each) {
      return runs.tp(each) / cases + runs.fp(each) / controls >= 2 * share;
    };
    step = *std::ranges::partition_point(std::views::iota(step + 1, runs.last() + 1),
                                         [&](std::size_t each) { return each < runs.last() && !reaches(each); });
    pooled.tp.push_back(runs.whole().tp[step]);
    pooled.fp.push_back(runs.whole().fp[step]);
  }
  return pooled;
}

struct Parameters {
  Vector2d line;  // a and b
  std::vector<double> thresholds;
};

/// The log-likelihood, with its gradient and minus its second derivatives.
struct Surface {
  double logLikelihood = 0;
  Vector2d lineGradient = Vector2d::Zero();
  Matrix2d lineInformation = Matrix2d::Zero();
  std::vector<double> diagonal;
  /// Between each threshold and the one before.
  std::vector<double> neighbour;
  /// For each threshold: its information with a, that with b, and its gradient.
  std::vector<Vector3d> border;
};

/// A category's end, on one group's own scale u.
struct Edge {
  double t = 0;
  double u = 0;
  Share below{0, 1};
  double density = 0;
};

void addGroup(Surface& surface, const Counts& totals, const Parameters& at, bool cases) {
  const Vector2d line = cases ? at.line : Vector2d(0, 1);
  const double b = line[1];
  const std::size_t size = at.thresholds.size();
  Edge low;
  for (std::size_t k = 0; k <= size; ++k) {
    Edge high{.below = {1, 0}};
    if (k < size) {
      const double u = line[0] + b * at.thresholds[k];
      high = {at.thresholds[k], u, normalShare(u), normalDensity(u)};
    }
    if (const double count = totals[k + 1] - totals[k]; count > 0) {
      const double chance = difference(high.below, low.below);
      surface.logLikelihood += count * std::log(chance);
      // Derivatives of count * log(chance) in the two ends' u.
      const double highRate = high.density / chance;
      const double lowRate = -low.density / chance;
      const Vector2d gradient(count * lowRate, count * highRate);
      Matrix2d information;
      information << lowRate * (lowRate + low.u), lowRate * highRate, lowRate * highRate,
          highRate * (highRate + high.u);
      information *= count;
      // The chain rule, with du/da = 1, du/db = t, du/dt = b and d2u/db dt = 1.
      Matrix2d byLine = Matrix2d::Zero();
      if (cases) byLine << 1, low.t, 1, high.t;
      const Matrix2d mixed = information * byLine;
      surface.lineGradient += byLine.transpose() * gradient;
      surface.lineInformation += byLine.transpose() * mixed;
      const auto addEnd = [&](std::size_t threshold, int end) {
        surface.diagonal[threshold] += b * b * information(end, end);
        surface.border[threshold] +=
            Vector3d(b * mixed(end, 0), b * mixed(end, 1) - (cases ? gradient[end] : 0), b * gradient[end]);
      };
      if (k > 0) addEnd(k - 1, 0);
      if (k < size) addEnd(k, 1);
      if (k > 0 && k < size) surface.neighbour[k] += b * b * information(0, 1);
    }
    low = high;
  }
}

Surface surfaceAt(const Staircase& categories, const Parameters& at) {
  const std::size_t size = at.thresholds.size();
  Surface surface{.diagonal = std::vector<double>(size),
                  .neighbour = std::vector<double>(size),
                  .border = {size, Vector3d::Zero()}};
  addGroup(surface, categories.whole().fp, at, false);
  addGroup(surface, categories.whole().tp, at, true);
  return surface;
}

/// The tridiagonal part's inverse times the border, by Thomas's algorithm.
std::vector<Vector3d> solveBorder(const Surface& surface) {
  std::vector<double> pivots = surface.diagonal;
  std::vector<Vector3d> solved = surface.border;
  for (std::size_t k = 1; k < solved.size(); ++k) {
    const double factor = surface.neighbour[k] / pivots[k - 1];
    pivots[k] -= factor * surface.neighbour[k];
    solved[k] -= factor * solved[k - 1];
  }
  for (std::size_t k = solved.size(); k-- > 0;) {
    if (k + 1 < solved.size()) solved[k] -= surface.neighbour[k + 1] * solved[k + 1];
    solved[k] /= pivots[k];
  }
  return solved;
}

struct Maximum {
  Parameters at;
  double logLikelihood;
  Matrix2d covariance;
};

/// Newton's method with step halving. Unless `freeSlope`, b stays where it starts.
std::optional<Maximum> maximise(const Staircase& categories, Parameters at, bool freeSlope) {
  Surface surface = surfaceAt(categories, at);
  for (int iteration = 0; iteration < 200; ++iteration) {
    const std::vector<Vector3d> solved = solveBorder(surface);
    Matrix2d information = surface.lineInformation;
    Vector2d gradient = surface.lineGradient;
    for (std::size_t k = 0; k < solved.size(); ++k) {
      information -= surface.border[k].head<2>() * solved[k].head<2>().transpose();
      gradient -= surface.border[k].head<2>() * solved[k][2];
    }
    // Away from the maximum the surface may curve upwards in b. More curvature there shortens the step.
    const bool concave = information.determinant() > 0;
    if (!concave)
      information(1, 1) = information(0, 1) * information(0, 1) / information(0, 0) + 2 * gradient.norm() + 1e-6;
    const Vector2d step =
        freeSlope ? Vector2d(information.inverse() * gradient) : Vector2d(gradient[0] / information(0, 0), 0);
    std::vector<double> moves(solved.size());
    double longest = step.cwiseAbs().maxCoeff();
    for (std::size_t k = 0; k < solved.size(); ++k) {
      moves[k] = solved[k][2] - solved[k].head<2>().dot(step);
      longest = std::max(longest, std::abs(moves[k]));
    }
    if (longest < 1e-8 && (concave || !freeSlope)) return Maximum{at, surface.logLikelihood, information.inverse()};

    for (int halvings = 0;; ++halvings) {
      if (halvings == 50) return std::nullopt;
      const double length = std::ldexp(1, -halvings);
      Parameters next{at.line + length * step, at.thresholds};
      for (std::size_t k = 0; k < moves.size(); ++k) next.thresholds[k] += length * moves[k];
      if (!(next.line[1] > 0) || !std::ranges::is_sorted(next.thresholds)) continue;
      Surface there = surfaceAt(categories, next);
      if (there.logLikelihood >= surface.logLikelihood * (1 + 1e-12)) {
        at = std::move(next);
        surface = std::move(there);
        break;
      }
    }
  }
  return std::nullopt;
}

/// The symmetric curve with the data's AUC, and thresholds at the quantiles of both groups pooled.
Parameters startFor(const Staircase& categories) {
  const double a = RocModel::withAuc(Shape::binormal, std::clamp(empiricalAuc(categories), 0.001, 0.999)).shift;
  const double people = categories.cases() + categories.controls();
  const double share = categories.cases() / people;
  Parameters start{{a, 1}, {}};
  for (std::size_t k = 1; k < categories.last(); ++k) {
    const double z = normalQuantile((categories.tp(k) + categories.fp(k)) / people);
    start.thresholds.push_back(z * std::sqrt(1 + share * (1 - share) * a * a) - share * a);
  }
  return start;
}

/// Whether a point of the curve lies off the plot's edges. With none, a degenerate curve fits the data exactly.
bool hasInnerPoint(const Staircase& categories) {
  for (std::size_t k = 1; k < categories.last(); ++k) {
    const auto [tp, fn, fp, tn] = categories.cellsAt(k);
    if (std::min({tp, fn, fp, tn}) > 0) return true;
  }
  return false;
}

/// Fitting a threshold for each category inflates the statistic. This factor, in the manner of Bartlett's, was found
/// by simulation. Under 1.05, the plain test rejects at most about 5.6% of symmetric curves, and stands.
std::optional<double> scaledTest(double chiSquare, const Staircase& categories) {
  const double factor =
      1 + 1.2 * (1 / categories.cases() + 1 / categories.controls()) * std::log(categories.last() - 2);
  return factor < 1.05 ? std::nullopt : std::optional(chiSquareTail(chiSquare / factor, 1));
}

}  // namespace

const char* whyNoFit(const Sample& sample) {
  return sample.isSimple() ? "the groups overlap at too few values, or one lies wholly between two parts of the other."
                           : "its likelihood holds only for independent people without weights or censoring.";
}

std::optional<ShapeFit> fitShape(const Roc& roc) {
  if (!roc.sample().isSimple()) return std::nullopt;
  const Staircase& stairs = roc.people();
  const Staircase categories = categoriesOf(stairs);
  if (categories.last() < 3 || !hasInnerPoint(categories)) return std::nullopt;
  const auto symmetric = maximise(categories, startFor(categories), false);
  if (!symmetric) return std::nullopt;
  const auto best = maximise(categories, symmetric->at, true);
  // A climb that ends on a flat ridge has found no maximum.
  if (!best || !(best->covariance.diagonal().maxCoeff() < 1e6)) return std::nullopt;
  const double b = best->at.line[1];
  const double chiSquare = 2 * (best->logLikelihood - symmetric->logLikelihood);
  const double p = chiSquareTail(chiSquare, 1);
  const std::optional<double> smallSampleP = scaledTest(chiSquare, categories);
  const bool asymmetric = smallSampleP.value_or(p) < significance;
  ShapeFit fit{.a = best->at.line[0],
               .b = b,
               .p = p,
               .smallSampleP = smallSampleP,
               .asymmetric = asymmetric,
               .tooSmall = !asymmetric && std::min(stairs.cases(), stairs.controls()) < 200,
               .aVariance = best->covariance(0, 0),
               .bVariance = best->covariance(1, 1),
               .covariance = best->covariance(0, 1),
               .auc = 0,
               .varianceRatio = 1 / (b * b)};
  fit.auc = fit.curve().auc().value;
  return fit;
}

MetzKronman metzKronman(const ShapeFit& first, const ShapeFit& second) {
  const Vector2d gap(first.a - second.a, first.b - second.b);
  Matrix2d covariance;
  covariance << first.aVariance + second.aVariance, first.covariance + second.covariance,
      first.covariance + second.covariance, first.bVariance + second.bVariance;
  const double chiSquare = gap.dot(covariance.inverse() * gap);
  return {chiSquare, chiSquareTail(chiSquare, 2)};
}

}  // namespace aucalc
