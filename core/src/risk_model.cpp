#include "aucalc/risk_model.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/numerics.hpp"

namespace aucalc {
namespace {

/// Keeps exp finite. A risk is 0 or 1 to all digits long before.
double bounded(double logOdds) { return std::clamp(logOdds, -600.0, 600.0); }

}  // namespace

RiskModel::RiskModel(RocModel marker, double prevalence)
    : marker_(marker),
      prevalence_(prevalence),
      offset_(-marker.shift * marker.shift / (marker.spread * (1 + marker.spread))),
      coefficient_(marker.shift / marker.spread) {
  // With equal variances this line is the log likelihood ratio (Pencina eq. 1). Otherwise it starts the fit.
  if (marker.spread != 1 && marker.shift > 0 && std::isfinite(marker.shift)) fit();
}

RiskModel RiskModel::withAuc(double auc, double prevalence, double varianceRatio) {
  return {RocModel::withAuc(Shape::binormal, auc, varianceRatio), prevalence};
}

RiskModel RiskModel::withSlope(double slope, double prevalence, double varianceRatio) {
  const auto withShift = [&](double shift) {
    return RiskModel({Shape::binormal, shift, std::sqrt(varianceRatio)}, prevalence);
  };
  if (slope == 0) return withShift(0);
  if (slope == 1) return withShift(infinity);
  // The slope grows as the square of a small shift, so its root is nearly linear.
  const auto miss = [&](double shift) { return std::sqrt(withShift(shift).slope()) - std::sqrt(slope); };
  const double unit = std::sqrt(1 + varianceRatio);
  double low = 0;
  for (const double z : {1.0, 2.0, 3.5, 5.5, 8.3}) {
    if (miss(z * unit) >= 0) return withShift(findRoot(miss, low, z * unit));
    low = z * unit;
  }
  return withShift(infinity);  // the AUC, Phi(8.3), already rounds to 1
}

/// The trapezoid rule over one group's marker, which converges geometrically for an analytic integrand. The step keeps
/// clear of the logistic's poles, and the range reaches the tail in which the other group lies.
template <class Visitor>
void RiskModel::forEachNode(bool cases, const Visitor& visit) const {
  const double mean = cases ? marker_.shift : 0;
  const double spread = cases ? marker_.spread : 1;
  const double steepness = std::abs(coefficient_) * spread;
  const double step = 0.55 / std::max(1.0, steepness);
  // The integrals can be as small as the rarer group's share, so the mass left out is 1e-16 of that.
  const double near = std::sqrt(68 + 2 * std::abs(logit(prevalence_)));
  const double far = near + std::min(steepness, 14.0);
  const int first = -static_cast<int>((cases ? far : near) / step);
  const int last = static_cast<int>((cases ? near : far) / step);
  for (int node = first; node <= last; ++node) {
    const double value = mean + spread * step * node;
    visit(value, step * normalDensity(step * node), bounded(offset_ + coefficient_ * value));
  }
}

/// Solves E[(y - risk) (1, x)] = 0 by Newton's method.
void RiskModel::fit() {
  const double priorOdds = odds(prevalence_);
  for (int iteration = 0; iteration < 300; ++iteration) {
    // Sums of w, w x and w x^2, with w = risk (1 - risk), and the two scores.
    double weight = 0, first = 0, second = 0, score = 0, markerScore = 0;
    for (const bool cases : {true, false}) {
      const double share = cases ? prevalence_ : 1 - prevalence_;
      forEachNode(cases, [&](double value, double mass, double logOddsRatio) {
        const double riskOdds = priorOdds * std::exp(logOddsRatio);
        const double healthy = 1 / (1 + riskOdds);
        const double risk = riskOdds * healthy;
        const double information = share * mass * risk * healthy;
        const double residual = share * mass * (cases ? healthy : -risk);
        weight += information;
        first += information * value;
        second += information * value * value;
        score += residual;
        markerScore += residual * value;
      });
    }
    const double centre = first / weight;
    const double variance = second / weight - centre * centre;
    const double levelStep = score / weight;
    const double slopeStep = (markerScore / weight - centre * levelStep) / variance;
    // The typical change in log odds. A longer step than 1 can overshoot.
    const double length = std::sqrt(levelStep * levelStep + slopeStep * slopeStep * variance);
    const double damping = std::max(1.0, length);
    offset_ += (levelStep - centre * slopeStep) / damping;
    coefficient_ += slopeStep / damping;
    if (length < 1e-7) return;  // convergence is quadratic, so the error left is about 1e-14
  }
}

double RiskModel::slope() const {
  if (marker_.shift == 0) return 0;
  if (std::isinf(marker_.shift)) return 1;
  const double p = prevalence_;
  double total = 0;
  for (const bool cases : {true, false}) {
    forEachNode(cases, [&](double, double mass, double logOddsRatio) {
      // risk - p, in a form that keeps its digits for a weak model.
      const double growth = std::expm1(logOddsRatio);
      total += (cases ? mass : -mass) * p * (1 - p) * growth / (1 + p * growth);
    });
  }
  return std::clamp(total, 0.0, 1.0);
}

Rates RiskModel::atLogOddsRatio(double logOddsRatio) const {
  if (std::isinf(marker_.shift)) return Rates::of(1, 1);
  if (coefficient_ <= 0) return logOddsRatio <= 0 ? everyonePositive : nobodyPositive;  // every risk is the prevalence
  const Rates rates = marker_.atCutoff((logOddsRatio - offset_) / coefficient_);
  // Two tails on the edge of underflow have no digits left for their ratio, and one would reach zero first.
  constexpr double negligible = 1e-300;
  if (std::max(rates.truePositive.value, rates.falsePositive.value) < negligible) return nobodyPositive;
  if (std::max(rates.truePositive.complement, rates.falsePositive.complement) < negligible) return everyonePositive;
  return rates;
}

Rates RiskModel::atThreshold(double threshold) const {
  if (threshold == 0) return everyonePositive;
  return atLogOddsRatio(logit(threshold) - logit(prevalence_));
}

Benefit RiskModel::benefitAt(double threshold) const { return benefit(atThreshold(threshold), prevalence_, threshold); }

std::optional<ThresholdRange> RiskModel::usefulRange(double margin) const {
  const auto thresholdAt = [&](double logOddsRatio) { return expit(logit(prevalence_) + logOddsRatio); };
  const auto surplus = [&](double logOddsRatio) {
    return advantage(atLogOddsRatio(logOddsRatio), prevalence_, thresholdAt(logOddsRatio)) - margin;
  };
  double start = 0;
  if (!(surplus(start) > 0) && marker_.spread != 1 && marker_.shift > 0 && std::isfinite(marker_.shift)) {
    // A weak marker with unequal variances tells the groups apart in one tail, and not at the prevalence.
    const double reach = 5 * std::max(1.0, marker_.spread);
    const auto shortfall = [&](double cutoff) { return -surplus(offset_ + coefficient_ * cutoff); };
    const Curve cutoffs = tabulate(grid(-reach, marker_.shift + reach, 200), shortfall);
    start = offset_ + coefficient_ * findMinimum(shortfall, cutoffs).at;
  }
  if (!(surplus(start) > 0)) return std::nullopt;
  const auto edge = [&](double step) {
    for (int i = 1;; ++i) {
      const double threshold = thresholdAt(start + i * step);
      if (threshold == 0 || threshold == 1) return threshold;
      if (surplus(start + i * step) <= 0) {
        return thresholdAt(start + findRoot([&](double x) { return surplus(start + x * step); }, i - 1, i) * step);
      }
    }
  };
  return ThresholdRange{edge(-0.25), edge(0.25)};
}

RiskModels::RiskModels(const RiskModel& estimate, double aucLow, double aucHigh, double prevalence)
    : prevalence_(prevalence) {
  const RocModel& marker = estimate.marker();
  const double unit = std::hypot(1, marker.spread);
  const double low = std::min(marker.shift, unit * normalQuantile(std::max(0.5, aucLow)));
  const double high = std::max(marker.shift, unit * normalQuantile(aucHigh));
  // The cut-off for a threshold moves as the inverse of a small shift, so the steps are equal in the logarithm.
  const auto logOf = [&](double shift) { return std::log(std::clamp(shift, 1e-6, 8.3 * unit)); };
  const int steps = std::max(48, static_cast<int>(12 * (logOf(high) - logOf(low))));
  std::vector<double> shifts{low};
  for (const double logShift : grid(logOf(low), logOf(high), steps)) {
    // A step that rounding alone parts from a limit would hide a dip beside it.
    const double shift = std::exp(logShift);
    if (shifts.back() * (1 + 1e-9) < shift && shift < high * (1 - 1e-9)) shifts.push_back(shift);
  }
  if (high > low) shifts.push_back(high);
  if (const auto place = std::ranges::lower_bound(shifts, marker.shift); *place != marker.shift) {
    shifts.insert(place, marker.shift);
  }
  for (const double shift : shifts) samples_.emplace_back(RocModel{Shape::binormal, shift, marker.spread}, prevalence);
}

double RiskModels::least(const Measure& measure) const {
  const double spread = samples_.front().marker().spread;
  double perfect = infinity;
  Curve byShift;
  for (const RiskModel& model : samples_) {
    if (std::isinf(model.marker().shift)) {
      perfect = measure(model);
    } else {
      byShift.add(model.marker().shift, measure(model));
    }
  }
  if (byShift.x.empty()) return perfect;
  const auto at = [&](double shift) { return measure({{Shape::binormal, shift, spread}, prevalence_}); };
  return std::min(perfect, findMinimum(at, byShift).value);
}

double RiskModels::greatest(const Measure& measure) const {
  return -least([&](const RiskModel& model) { return -measure(model); });
}

std::optional<ThresholdRange> RiskModels::usefulRange(double margin) const {
  const auto rangeOf = [&](const RiskModel& model) { return model.usefulRange(margin).value_or(ThresholdRange{1, 0}); };
  const ThresholdRange common{greatest([&](const RiskModel& model) { return rangeOf(model).low; }),
                              least([&](const RiskModel& model) { return rangeOf(model).high; })};
  return common.low < common.high ? std::optional(common) : std::nullopt;
}

}  // namespace aucalc
