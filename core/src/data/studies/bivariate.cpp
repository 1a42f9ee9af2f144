#include "aucalc/data/studies/bivariate.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "aucalc/cholesky.hpp"
#include "aucalc/probability.hpp"

namespace aucalc {
namespace {

constexpr std::size_t firstMean = 3;
/// On the logit scale. A fit that passes this is running off to infinity.
constexpr double widest = 30;

double dot(const double* first, const std::vector<double>& second) {
  double sum = 0;
  for (std::size_t i = 0; i < second.size(); ++i) sum += first[i] * second[i];
  return sum;
}

/// One study's log-likelihood. Its logits are mean + L u, with u standard normal, and `u` is moved to its mode.
/// `slopes` gets the derivatives in the three entries of L, and then in the two means.
double laplace(const StudyTable& study, const double* factor, const double* mean, Pair& u,
               std::array<double, 5>& slopes) {
  const double a = factor[0];
  const double b = factor[1];
  const double c = factor[2];
  Pair eta{};
  Pair tail{};
  Pair score{};
  Pair weight{};
  Pair skew{};
  double determinant = 1;
  for (int turn = 0; turn < 200; ++turn) {
    eta = {mean[0] + a * u[0], mean[1] + b * u[0] + c * u[1]};
    for (std::size_t side = 0; side < 2; ++side) {
      tail[side] = std::exp(-std::abs(eta[side]));
      const double large = 1 / (1 + tail[side]);
      const double p = eta[side] > 0 ? large : large * tail[side];
      const double q = eta[side] > 0 ? large * tail[side] : large;
      score[side] = study.right[side] * q - study.wrong[side] * p;
      weight[side] = (study.right[side] + study.wrong[side]) * p * q;
      skew[side] = weight[side] * (q - p);
    }
    const Pair pull{a * score[0] + b * score[1] - u[0], c * score[1] - u[1]};
    const double first = 1 + a * a * weight[0];
    const double second = 1 + c * c * weight[1];
    const double mixed = b * c * weight[1];
    determinant = first * second + b * b * weight[1];
    const Pair step{(second * pull[0] - mixed * pull[1]) / determinant,
                    ((first + b * b * weight[1]) * pull[1] - mixed * pull[0]) / determinant};
    const double reach = std::max(std::abs(a * step[0]), std::abs(b * step[0] + c * step[1]));
    // A Newton step of this length always gains in a logistic likelihood (Bach 2010).
    const double share = reach > 0.25 ? std::log1p(reach) / reach : 1;
    u = {u[0] + share * step[0], u[1] + share * step[1]};
    if (!(reach > 1e-10)) break;
  }

  // With S = L L' and W the weights, the mode moves by M (d mean + dS score), where M = (I + S W)^-1.
  const Pair variance{a * a, b * b + c * c};
  const double covariance = a * b;
  const Pair diagonal{(1 + variance[1] * weight[1]) / determinant, (1 + variance[0] * weight[0]) / determinant};
  const double spread = a * a * c * c;
  const Pair lean{-0.5 * skew[0] * (variance[0] + spread * weight[1]) / determinant,
                  -0.5 * skew[1] * (variance[1] + spread * weight[0]) / determinant};
  const Pair drift{diagonal[0] * lean[0] - covariance * weight[0] * lean[1] / determinant,
                   diagonal[1] * lean[1] - covariance * weight[1] * lean[0] / determinant};
  // Twice the derivative in S.
  const double g00 = score[0] * (score[0] + 2 * drift[0]) - weight[0] * diagonal[0];
  const double g11 = score[1] * (score[1] + 2 * drift[1]) - weight[1] * diagonal[1];
  const double g01 =
      score[0] * (score[1] + drift[1]) + score[1] * drift[0] + covariance * weight[0] * weight[1] / determinant;
  slopes = {g00 * a + g01 * b, g01 * a + g11 * b, g11 * c, score[0] + drift[0], score[1] + drift[1]};

  double value = -0.5 * (u[0] * u[0] + u[1] * u[1] + std::log(determinant));
  for (std::size_t side = 0; side < 2; ++side) {
    value -= (study.right[side] + study.wrong[side]) * std::log1p(tail[side]) +
             std::abs(eta[side]) * (eta[side] > 0 ? study.wrong[side] : study.right[side]);
  }
  return value;
}

}  // namespace

Bivariate::Bivariate(std::vector<StudyTable> studies, std::size_t groups, PoolingModel model)
    : studies_(std::move(studies)),
      totals_(groups),
      model_(model),
      parameters_(firstMean + 2 * groups),
      free_(parameters_.size()),
      modes_(studies_.size()) {
  for (const StudyTable& study : studies_) {
    for (std::size_t side = 0; side < 2; ++side) {
      totals_[study.group].right[side] += study.right[side];
      totals_[study.group].wrong[side] += study.wrong[side];
    }
  }
  for (std::size_t i = 0; i < 2 * groups; ++i) {
    free_[firstMean + i] = isFinite(i / 2, i % 2) ? 1 : 0;
    if (model != PoolingModel::common) free_[2 * (i % 2)] |= free_[firstMean + i];
  }
  free_[1] = model == PoolingModel::bivariate ? free_[0] & free_[2] : 0;
}

bool Bivariate::isFinite(std::size_t group, std::size_t side) const {
  return totals_[group].right[side] > 0 && totals_[group].wrong[side] > 0;
}

double Bivariate::evaluate(const Vector& at, Vector& gradient) const {
  gradient.assign(at.size(), 0);
  double sum = 0;
  for (std::size_t i = 0; i < studies_.size(); ++i) {
    StudyTable study = studies_[i];
    const std::size_t place = firstMean + 2 * study.group;
    // At an infinite mean, those people's likelihood is 1.
    for (std::size_t side = 0; side < 2; ++side)
      if (free_[place + side] == 0) study.right[side] = study.wrong[side] = 0;
    std::array<double, 5> slopes{};
    sum += laplace(study, at.data(), &at[place], modes_[i], slopes);
    for (std::size_t j = 0; j < slopes.size(); ++j) gradient[j < firstMean ? j : place + j - firstMean] += slopes[j];
  }
  for (std::size_t j = 0; j < at.size(); ++j) gradient[j] *= free_[j];
  return sum;
}

void Bivariate::start(double correlation) {
  const std::size_t size = parameters_.size();
  parameters_[0] = 0.7 * free_[0];
  parameters_[1] = 0.7 * correlation * free_[1];
  parameters_[2] = 0.5 * free_[2];
  inverse_.assign(size * size, 0);
  for (std::size_t j = 0; j < size; ++j) {
    inverse_[j * size + j] = (j < firstMean ? 0.4 : 0.8) / static_cast<double>(studies_.size());
    if (j < firstMean || free_[j] == 0) continue;
    const StudyTable& total = totals_[(j - firstMean) / 2];
    parameters_[j] = std::log(total.right[(j - firstMean) % 2] / total.wrong[(j - firstMean) % 2]);
  }
}

/// BFGS, until a step promises less than `tolerance`. The entries of L may take either sign, so a variance of 0 and a
/// correlation of 1 are ordinary points.
bool Bivariate::climb(double tolerance) {
  const std::size_t size = parameters_.size();
  Vector gradient;
  Vector nextGradient;
  Vector step(size);
  Vector next(size);
  Vector bent(size);
  logLikelihood_ = evaluate(parameters_, gradient);
  if (model_ == PoolingModel::common) return true;
  for (int turn = 0; turn < 400; ++turn) {
    double longest = 1;
    for (std::size_t j = 0; j < size; ++j) {
      step[j] = dot(&inverse_[j * size], gradient);
      longest = std::max(longest, std::abs(step[j]));
      if (!(std::abs(parameters_[j]) < widest)) return false;
    }
    const double promise = dot(step.data(), gradient);
    if (promise < tolerance) return true;
    // Gains below the likelihood's rounding cannot be seen, and are taken on trust.
    const double noise = 1e-9 + 1e-14 * std::abs(logLikelihood_);
    double share = 1 / longest;
    double value = 0;
    for (int halvings = 0;; ++halvings, share /= 2) {
      if (halvings == 50) return false;
      for (std::size_t j = 0; j < size; ++j) next[j] = parameters_[j] + share * step[j];
      value = evaluate(next, nextGradient);
      if (value > logLikelihood_ + 1e-4 * share * promise - noise) break;
    }
    Vector& fall = gradient;
    for (std::size_t j = 0; j < size; ++j) {
      step[j] *= share;
      fall[j] -= nextGradient[j];
    }
    const double curvature = dot(step.data(), fall);
    for (std::size_t j = 0; j < size; ++j) bent[j] = dot(&inverse_[j * size], fall);
    const double scale = 1 + dot(bent.data(), fall) / curvature;
    for (std::size_t j = 0; j < size * size; ++j) {
      const std::size_t row = j / size;
      const std::size_t column = j % size;
      // Near a saddle there is no curvature to learn, and longer steps lead away from it.
      inverse_[j] += curvature > 0
                         ? ((scale * step[row] - bent[row]) * step[column] - step[row] * bent[column]) / curvature
                         : inverse_[j];
    }
    parameters_.swap(next);
    gradient.swap(nextGradient);
    logLikelihood_ = value;
  }
  return false;
}

std::optional<Bivariate> Bivariate::fit(std::vector<StudyTable> studies, std::size_t groups, PoolingModel model) {
  Bivariate trial(std::move(studies), groups, model);
  if (model == PoolingModel::bivariate && trial.free_[1] == 0) return std::nullopt;
  std::optional<Bivariate> best;
  // The likelihood may have a peak at each sign of the correlation.
  for (const double correlation : {-0.7, 0.7}) {
    trial.start(correlation);
    if (trial.climb(1e-13) && (!best || trial.logLikelihood_ > best->logLikelihood_ + 1e-8)) best = trial;
    if (model != PoolingModel::bivariate) break;
  }
  return best;
}

std::optional<Bivariate> Bivariate::without(std::size_t study) const {
  std::vector<StudyTable> rest = studies_;
  rest[study].right = rest[study].wrong = {};
  Bivariate trial(std::move(rest), totals_.size(), model_);
  // At a variance of 0 the slope is 0 too, so a search from there would never leave.
  const bool isInside = std::min(std::abs(parameters_[0]), std::abs(parameters_[2])) > 0.05;
  if (isInside && trial.free_ == free_) {
    trial.parameters_ = parameters_;
    trial.inverse_ = inverse_;
    trial.modes_ = modes_;
  } else {
    trial.start(parameters_[0] * parameters_[1] > 0 ? 0.7 : -0.7);
  }
  if (!trial.climb(1e-8)) return std::nullopt;
  return trial;
}

Pair Bivariate::means(std::size_t group) const {
  Pair found{};
  for (std::size_t side = 0; side < 2; ++side) {
    const double end = totals_[group].right[side] > 0 ? infinity : -infinity;
    found[side] = isFinite(group, side) ? parameters_[firstMean + 2 * group + side] : end;
  }
  return found;
}

Logits Bivariate::between() const {
  const Vector& at = parameters_;
  return {means(0), {at[0] * at[0], at[1] * at[1] + at[2] * at[2]}, at[0] * at[1]};
}

std::vector<Logits> Bivariate::summaries() const {
  const auto size = static_cast<Eigen::Index>(parameters_.size());
  constexpr double nudge = 1e-4;
  Eigen::MatrixXd information(size, size);
  Vector above;
  Vector below;
  for (Eigen::Index j = 0; j < size; ++j) {
    Vector at = parameters_;
    at[j] += nudge;
    evaluate(at, above);
    at[j] -= 2 * nudge;
    evaluate(at, below);
    for (Eigen::Index i = 0; i < size; ++i) information(i, j) = free_[j] * (below[i] - above[i]) / (2 * nudge);
    if (free_[j] == 0) information(j, j) = 1;
  }
  // Where a variance is 0, the likelihood is flat along some entries of L. Those are then taken as known.
  Cholesky factor(information, 1e-7);
  for (double ridge = 1e-4; factor.failure() && ridge < 1e20; ridge *= 100) {
    for (Eigen::Index j = 0; j < static_cast<Eigen::Index>(firstMean); ++j) information(j, j) += ridge;
    factor = Cholesky(information, 1e-14);
  }

  std::vector<Logits> all(totals_.size());
  for (std::size_t i = 0; i < 2 * all.size(); ++i) {
    const std::size_t side = i % 2;
    const auto place = static_cast<Eigen::Index>(firstMean + i);
    Logits& logits = all[i / 2];
    if (free_[place] == 0 || factor.failure()) {
      const double right = totals_[i / 2].right[side] + 0.5;
      const double wrong = totals_[i / 2].wrong[side] + 0.5;
      logits.mean[side] = std::log(right / wrong);
      logits.variance[side] = 1 / right + 1 / wrong;
      continue;
    }
    Eigen::VectorXd unit(size);
    for (Eigen::Index j = 0; j < size; ++j) unit[j] = j == place ? 1 : 0;
    const Eigen::VectorXd column = factor.solve(unit);
    logits.mean[side] = parameters_[place];
    logits.variance[side] = column[place];
    if (side == 1) logits.covariance = column[place - 1];
  }
  return all;
}

}  // namespace aucalc
