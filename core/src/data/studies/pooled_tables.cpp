#include <algorithm>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <numbers>

#include "aucalc/checks.hpp"
#include "aucalc/data/tails.hpp"
#include "aucalc/operating_point.hpp"
#include "aucalc/verdict.hpp"
#include "aucalc/views/studies.hpp"

namespace aucalc {
namespace {

/// Below this many studies, normal intervals are far too narrow.
constexpr double fewStudies = 10;
/// A standard deviation of logits below this is the optimiser's 0.
constexpr double leastTau = 1e-4;

StudyTable tableOf(const StudyRow& row) {
  const std::vector<double>& cells = row.figures;
  checkPeople(row, "tp", "true positives", cells.at(0));
  checkPeople(row, "fn", "false negatives", cells.at(1));
  checkPeople(row, "fp", "false positives", cells.at(2));
  checkPeople(row, "tn", "true negatives", cells.at(3));
  if (cells[0] + cells[1] + cells[2] + cells[3] == 0) throw InputError("tp", row.place + ": all four counts are 0.");
  return {{cells[0], cells[3]}, {cells[1], cells[2]}, 0};
}

/// The fullest model that these studies support.
Bivariate fitted(const std::vector<StudyTable>& studies, double count, PoolingModel& model) {
  model = count >= 4 ? PoolingModel::bivariate : count >= 2 ? PoolingModel::independent : PoolingModel::common;
  for (;;) {
    if (auto fit = Bivariate::fit(studies, 1, model)) return *std::move(fit);
    model = model == PoolingModel::bivariate ? PoolingModel::independent : PoolingModel::common;
  }
}

/// Intervals are symmetric in each rate's logit and, by the delta method, in each ratio's logarithm.
[[gnu::noinline]] PooledRates ratesOf(const Bivariate& fit, std::size_t group, const Logits& logits, double quantile,
                                      bool summed) {
  const Pair means = fit.means(group);
  const auto rate = [&](std::size_t side) {
    if (summed || std::isinf(means[side])) return wilson(fit.totals(group).right[side], fit.totals(group).wrong[side]);
    return transformed(normalInterval(means[side], std::sqrt(logits.variance[side]), quantile), expit);
  };
  const auto ratio = [&](std::optional<double> value, double centre, double first,
                         double second) -> std::optional<Estimate> {
    if (!value) return std::nullopt;
    const double variance = first * first * logits.variance[0] + second * second * logits.variance[1] +
                            2 * first * second * logits.covariance;
    const double factor = std::exp(quantile * std::sqrt(std::max(0.0, variance)));
    return enclosing({*value, centre / factor, centre * factor});
  };
  const OperatingPoint point =
      operatingPoint({{expit(means[0]), expit(-means[0])}, {expit(-means[1]), expit(means[1])}}, 0.5);
  const Share found{expit(logits.mean[0]), expit(-logits.mean[0])};
  const Share cleared{expit(logits.mean[1]), expit(-logits.mean[1])};
  return {rate(0), rate(1),
          ratio(point.positiveLikelihoodRatio, found.value / cleared.complement, found.complement, cleared.value),
          ratio(point.negativeLikelihoodRatio, found.complement / cleared.value, found.value, cleared.complement),
          ratio(point.dor, std::exp(logits.mean[0] + logits.mean[1]), 1, 1)};
}

[[gnu::noinline]] Estimate scaled(const Estimate& rate, double offset, double factor) {
  return transformed(rate, [&](double value) { return offset + factor * value; });
}

Findings findingsAt(double prevalence, const PooledRates& rates) {
  const double ill = 1000 * prevalence;
  const double well = 1000 - ill;
  const auto after = [&](const std::optional<Estimate>& ratio) -> std::optional<Estimate> {
    if (!ratio) return std::nullopt;
    return transformed(scaled(*ratio, 0, odds(prevalence)), fromOdds);
  };
  return {prevalence,
          scaled(rates.sensitivity, 0, ill),
          scaled(rates.sensitivity, ill, -ill),
          scaled(rates.specificity, well, -well),
          scaled(rates.specificity, 0, well),
          after(rates.positiveLikelihoodRatio),
          after(rates.negativeLikelihoodRatio)};
}

/// To two significant digits, and clear of 0 and 1.
double medianPrevalence(const std::vector<StudyTable>& studies) {
  std::vector<double> shares;
  for (const auto& [right, wrong, group] : studies) {
    const double share = Share::ofCounts(right[0] + wrong[0], right[1] + wrong[1]).value;
    shares.push_back(share);
    for (std::size_t i = shares.size() - 1; i > 0 && shares[i - 1] > share; --i) std::swap(shares[i - 1], shares[i]);
  }
  const double median = std::clamp((shares[shares.size() / 2] + shares[(shares.size() - 1) / 2]) / 2, 1e-6, 0.99);
  const double scale = std::round(std::pow(10, 1 - std::floor(std::log10(median))));
  return std::round(median * scale) / scale;
}

/// An ellipse in the logits, of radius sqrt(2 F) with 2 and k - 2 degrees of freedom (Harbord and Whiting 2009).
Curve region(const Logits& logits, double studies) {
  const double radius = std::sqrt((studies - 2) * (std::pow(significance, -2 / (studies - 2)) - 1));
  const Pair spread{std::sqrt(logits.variance[0]), std::sqrt(logits.variance[1])};
  const double rho = std::clamp(logits.covariance / (spread[0] * spread[1]), -1.0, 1.0);
  Curve curve;
  for (const double angle : grid(0, 2 * std::numbers::pi, 120)) {
    const double along = rho * std::cos(angle) + std::sqrt(1 - rho * rho) * std::sin(angle);
    curve.add(expit(-logits.mean[1] - radius * spread[1] * along),
              expit(logits.mean[0] + radius * spread[0] * std::cos(angle)));
  }
  return curve;
}

/// Rutter and Gatsonis's curve (Harbord 2007), over the false-positive rates that were seen.
Curve summaryCurve(const Logits& between, const std::vector<StudyTable>& studies) {
  double least = 1;
  double most = 0;
  for (const auto& [right, wrong, group] : studies) {
    if (right[1] + wrong[1] == 0) continue;
    least = std::min(least, wrong[1] / (right[1] + wrong[1]));
    most = std::max(most, wrong[1] / (right[1] + wrong[1]));
  }
  const double slope = std::sqrt(between.variance[0] / between.variance[1]);
  Curve curve;
  for (const double step : grid(0, 1, 80)) {
    const double rate = std::min(most, least + (most - least) * step * step);
    curve.add(rate, expit(between.mean[0] + slope * (logit(rate) + between.mean[1])));
  }
  return curve;
}

void addVariation(PooledTables& result, const Bivariate& fit, const Logits& summary,
                  const std::vector<StudyTable>& studies, double count) {
  const Logits between = fit.between();
  Logits fresh = summary;
  fresh.covariance += between.covariance;
  Pair tau{};
  for (std::size_t side = 0; side < 2; ++side) {
    if (std::isinf(between.mean[side])) continue;
    fresh.variance[side] += between.variance[side];
    if (between.variance[side] > leastTau * leastTau) tau[side] = std::sqrt(between.variance[side]);
    (side == 0 ? result.sensitivityTau : result.specificityTau) = tau[side];
    (side == 0 ? result.sensitivityPrediction : result.specificityPrediction) =
        predictionOf(fresh.mean[side], fresh.variance[side], count);
  }
  if (result.model != PoolingModel::bivariate) return;
  result.confidenceRegion = region(summary, count);
  result.predictionRegion = region(fresh, count);
  if (tau[0] * tau[1] == 0) {
    result.notes.emplace_back(
        "In sensitivity, specificity or both, the studies differ no more than by chance, so they trace no summary "
        "curve.");
    return;
  }
  const double correlation = between.covariance / (tau[0] * tau[1]);
  const bool isPerfect = std::abs(correlation) > 1 - 1e-7;
  result.correlation = isPerfect ? std::copysign(1, correlation) : correlation;
  result.summaryCurve = summaryCurve(between, studies);
  if (isPerfect) {
    result.notes.emplace_back(
        "The correlation between studies is estimated at its limit, as it often is. The summary holds, but the "
        "prediction region may be too thin.");
  }
}

void addSubgroups(PooledTables& result, const Bivariate& fit, const std::vector<StudyTable>& studies,
                  std::size_t groups) {
  const auto freedom = static_cast<double>(studies.size() - groups);
  const auto apart = freedom > 1 ? Bivariate::fit(studies, groups, result.model) : std::nullopt;
  bool isSound = apart.has_value();
  for (std::size_t i = 0; isSound && i < 2 * groups; ++i)
    isSound = apart->totals(i / 2).right[i % 2] + apart->totals(i / 2).wrong[i % 2] > 0;
  if (!apart || !isSound) {
    result.notes.emplace_back("These subgroups have too few studies, cases or controls to be compared.");
    return;
  }
  const std::vector<Logits> summaries = apart->summaries();
  for (std::size_t group = 0; group < groups; ++group) {
    result.subgroups.push_back(
        ratesOf(*apart, group, summaries[group], studentQuantile(freedom), result.model == PoolingModel::common));
  }
  // Chi-square finds a false difference in 13% of reviews of ten studies. For two normal outcomes the ratio is Wilks's
  // lambda to the power k / 2, whose square root gives an exact F (Rao 1951).
  const double statistic = std::max(0.0, 2 * (apart->logLikelihood() - fit.logLikelihood()));
  const auto contrasts = static_cast<double>(groups - 1);
  const double excess = std::expm1(std::min(100.0, statistic / (2 * static_cast<double>(studies.size()))));
  result.subgroupP = fisherTail(excess * (freedom - 1) / contrasts, 2 * contrasts, 2 * (freedom - 1));
  result.subgroupChiSquareP = chiSquareTail(statistic, 2 * static_cast<int>(groups - 1));
}

void addCautions(PooledTables& result, double count) {
  if (result.summary.dor && result.summary.dor->estimate < 1)
    result.notes.emplace_back("These counts make the test worse than chance. Check which column is which.");
  if (result.degreesOfFreedom) {
    result.notes.emplace_back("With under ten studies, the intervals are widened by Student’s t.");
  } else if (result.model != PoolingModel::common && count < 20) {
    result.notes.emplace_back("With under 20 studies, these 95% intervals hold the truth only 90% to 95% of the time.");
  }
  if (!result.sensitivityPrediction && !result.specificityPrediction) return;
  if (count < 20) {
    result.notes.back().append(" ").append(roughPrediction);
  } else if (std::min(result.sensitivityTau.value_or(1), result.specificityTau.value_or(1)) < 0.5) {
    result.notes.emplace_back(roughPrediction);
  }
}

const char* modelNote(PoolingModel model, double count, bool isPerfect) {
  if (count < 2) return "With only one study of the cases or of the controls, the counts are taken as they are.";
  if (model == PoolingModel::common)
    return "No random-effects model could be fitted, so the counts are summed. If the studies truly differ, these "
           "intervals are far too narrow.";
  if (isPerfect)
    return "One cell is empty in every study. That rate comes from the summed counts, with no range for a new setting, "
           "and any other from its own random-effects model. The ratios’ intervals add 0.5 to the sums.";
  return count < 4 ? "With under four studies, sensitivity and specificity each have their own random-effects model, "
                     "without a correlation."
                   : "The bivariate model could not be fitted, so sensitivity and specificity each have their own "
                     "random-effects model.";
}

}  // namespace

PooledTables pooledTables(const StudiesQuery& query) {
  if (query.prevalences.size() > 3) throw InputError("prevalences", "Give at most three prevalences.");
  checkOpenFractions("prevalences", "Each prevalence", query.prevalences);
  PooledTables result{};
  std::vector<StudyTable> used;
  std::vector<StudyTable> grouped;
  std::size_t groups = 1;
  Pair counts{};
  for (const StudyRow& row : query.rows) {
    TableStudy& study = result.studies.emplace_back();
    StudyTable table{};
    try {
      table = tableOf(row);
    } catch (const InputError&) {
      if (!row.omitted) throw;
    }
    for (std::size_t side = 0; side < 2; ++side) {
      const double people = table.right[side] + table.wrong[side];
      if (people == 0) continue;
      (side == 0 ? study.sensitivity : study.specificity) = wilson(table.right[side], table.wrong[side]);
      if (row.omitted) continue;
      ++counts[side];
      (side == 0 ? result.cases : result.controls) += people;
      result.logLikelihood += boost::math::lgamma(people + 1) - boost::math::lgamma(table.right[side] + 1) -
                              boost::math::lgamma(table.wrong[side] + 1);
    }
    if (row.omitted) continue;
    used.push_back(table);
    table.group = static_cast<std::size_t>(row.group);
    grouped.push_back(table);
    groups = std::max(groups, table.group + 1);
  }
  const double count = std::min(counts[0], counts[1]);
  if (count == 0) throw InputError("data", "The studies must have some people with the disease, and some without.");

  const Bivariate fit = fitted(used, count, result.model);
  const bool summed = result.model == PoolingModel::common;
  const Logits summary = fit.summaries()[0];
  const Pair means = fit.means(0);
  result.logLikelihood += fit.logLikelihood();
  if (!summed && count < fewStudies) result.degreesOfFreedom = count - 1;
  const PooledRates rates =
      ratesOf(fit, 0, summary, studentQuantile(result.degreesOfFreedom.value_or(infinity)), summed);
  result.summary = {rates};
  for (const double prevalence : query.prevalences) result.findings.push_back(findingsAt(prevalence, rates));
  if (result.findings.empty()) result.findings.push_back(findingsAt(medianPrevalence(used), rates));

  if (result.model != PoolingModel::bivariate)
    result.notes.emplace_back(modelNote(result.model, count, std::isinf(means[0]) || std::isinf(means[1])));
  if (!summed) addVariation(result, fit, summary, used, count);
  addCautions(result, count);
  if (groups > 1) addSubgroups(result, fit, grouped, groups);

  std::size_t place = 0;
  for (std::size_t i = 0; i < query.rows.size() && count > 1; ++i) {
    const auto rest = query.rows[i].omitted ? std::nullopt : fit.without(place++);
    if (!rest) continue;
    const Pair without = rest->means(0);
    TableStudy& study = result.studies[i];
    study.sensitivityWithout = expit(without[0]);
    study.specificityWithout = expit(without[1]);
    const auto shift = [&](std::size_t side) {
      return without[side] == means[side] ? 0
                                          : std::abs(without[side] - means[side]) / std::sqrt(summary.variance[side]);
    };
    study.influence = std::max(shift(0), shift(1));
  }
  return result;
}

}  // namespace aucalc
