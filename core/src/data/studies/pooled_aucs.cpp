#include <algorithm>
#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/data/studies/random_effects.hpp"
#include "aucalc/data/tails.hpp"
#include "aucalc/probability.hpp"
#include "aucalc/views/studies.hpp"

namespace aucalc {
namespace {

[[noreturn, gnu::noinline]] void refuse(const StudyRow& row, const char* parameter, const char* rule, double value) {
  throw InputError(parameter, row.place + ": " + rule + ", not " + printed(value) + ".");
}

/// The variance of a study's logit: from its standard error, else its interval, else its counts (Debray 2017).
double logitVariance(const StudyRow& row) {
  const double auc = row.figures.at(0);
  const double se = row.figures.at(1);
  const double low = row.figures.at(2);
  const double high = row.figures.at(3);
  if (!(auc >= 1e-6 && auc <= 1 - 1e-6)) refuse(row, "auc", "the AUC must be above 0 and below 1", auc);
  if (low > auc || low < 0) refuse(row, "aucLow", "the lower limit must be from 0 up to the AUC", low);
  // A symmetric interval may pass 1.
  if (high < auc || high > 1.5) refuse(row, "aucHigh", "the upper limit must be from the AUC up to 1", high);
  if (!std::isnan(se)) {
    if (!(se >= 1e-6 && se <= 0.5)) refuse(row, "se", "the standard error must be above 0 and at most 0.5", se);
    return std::pow(se / (auc * (1 - auc)), 2);
  }
  if (!std::isnan(low + high)) {
    // A limit at an end of the scale has no logit, so the other one speaks for both.
    const double below = logit(auc) - logit(low);
    const double above = logit(std::min(high, 1.0)) - logit(auc);
    const double reach = std::isinf(above) ? below : std::isinf(below) ? above : (below + above) / 2;
    if (!(reach > 1e-6 && reach < infinity))
      refuse(row, "aucLow", "the interval must have a width, and a limit between 0 and 1 that is not the AUC", low);
    return std::pow(reach / z95, 2);
  }
  const double people = row.figures.at(4);
  const double cases = row.figures.at(5);
  checkPeople(row, "people", "people", people);
  checkPeople(row, "cases", "cases", cases);
  if (cases < 1 || cases >= people) refuse(row, "cases", "the cases must be some of the people, and not all", cases);
  // Newcombe's (2006) method 4.
  const double half = people / 2 - 1;
  return (1 + half * ((1 - auc) / (2 - auc) + auc / (1 + auc))) / (cases * (people - cases) * auc * (1 - auc));
}

Estimate asAuc(const Estimate& logOdds) { return transformed(logOdds, expit); }

}  // namespace

void checkPeople(const StudyRow& row, const char* parameter, const char* label, double value) {
  if (value >= 0 && value <= 1e9 && value == std::floor(value)) return;
  refuse(row, parameter, (std::string("the ") + label + " must be a whole number from 0 to a billion").c_str(), value);
}

std::optional<Prediction> predictionOf(double mean, double variance, double studies) {
  if (studies < 3) return std::nullopt;
  const double reach = studentQuantile(studies - 2) * std::sqrt(variance);
  return Prediction{expit(mean - reach), expit(mean + reach)};
}

PooledAucs pooledAucs(const StudiesQuery& query) {
  PooledAucs result{};
  std::vector<StudyEffect> used;
  std::vector<StudyEffect> grouped;
  std::size_t groups = 1;
  for (const StudyRow& row : query.rows) {
    AucStudy& study = result.studies.emplace_back();
    try {
      const double variance = logitVariance(row);
      const double value = logit(row.figures[0]);
      study.auc = asAuc(normalInterval(value, std::sqrt(variance)));
      study.auc->estimate = row.figures[0];
      if (row.omitted) continue;
      used.push_back({value, variance, 0});
      grouped.push_back({value, variance, static_cast<std::size_t>(row.group)});
      groups = std::max(groups, grouped.back().group + 1);
    } catch (const InputError&) {
      if (!row.omitted) throw;
    }
  }
  if (used.empty()) throw InputError("data", "There is no study to pool.");

  const RandomEffects fit = randomEffects(used, 1);
  const Estimate& mean = fit.means[0];
  result.auc = asAuc(mean);
  result.prediction =
      predictionOf(mean.estimate, fit.between + std::pow(mean.se.value_or(0), 2), static_cast<double>(used.size()));
  if (used.size() > 1) {
    result.tau = std::sqrt(fit.between);
    result.iSquared = fit.iSquared;
  }
  std::size_t place = 0;
  for (std::size_t i = 0; i < query.rows.size(); ++i) {
    if (query.rows[i].omitted) continue;
    AucStudy& study = result.studies[i];
    study.weight = fit.weights[place];
    std::vector<StudyEffect> rest = used;
    rest[place++] = rest.back();
    rest.pop_back();
    if (rest.empty()) break;
    const double without = randomEffects(rest, 1).means[0].estimate;
    study.aucWithout = expit(without);
    study.influence = std::abs(without - mean.estimate) / mean.se.value_or(0);
  }
  if (groups > 1 && groups < used.size()) {
    const RandomEffects apart = randomEffects(grouped, groups);
    for (const Estimate& each : apart.means) result.subgroups.push_back(asAuc(each));
    result.subgroupP = apart.p;
  } else if (groups > 1) {
    result.notes.emplace_back("Each subgroup has only one study, so they cannot be compared.");
  }

  if (used.size() == 1) {
    result.notes.emplace_back("With one study, nothing is pooled: these are its own figures.");
  } else if (used.size() < 4) {
    result.notes.emplace_back(
        "With under four studies, how much they differ can hardly be estimated. The random-effects interval allows for "
        "that, and so is wide.");
  }
  if (result.prediction && (used.size() < 20 || fit.iSquared < 0.6)) result.notes.emplace_back(roughPrediction);
  return result;
}

}  // namespace aucalc
