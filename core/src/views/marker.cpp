#include "aucalc/views/marker.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/data/cutoff_rules.hpp"

namespace aucalc {
namespace {

constexpr std::array<std::pair<CutoffRule, ChosenCutoff ChosenCutoffs::*>, 5> rules{{
    {CutoffRule::youden, &ChosenCutoffs::youden},
    {CutoffRule::equal, &ChosenCutoffs::equal},
    {CutoffRule::specificity, &ChosenCutoffs::specificity},
    {CutoffRule::sensitivity, &ChosenCutoffs::sensitivity},
    {CutoffRule::cost, &ChosenCutoffs::cost},
}};

/// A checked query, with what it leaves to the sample filled in.
struct Settings {
  Settings(const Marker& marker, const MarkerQuery& query)
      : prevalence(prevalenceOf(marker, query.prevalence)),
        threshold(query.threshold.value_or(prevalence)),
        target(query.target) {
    if (query.threshold) checkThreshold(threshold);
    if (target != 1) checkOpenFraction("target", "The target, unless it is 1,", target);
    checkResampling(query.replicates, query.seed);
    range = PartialRange::of(query.maxFpr, query.minSensitivity);
  }

  static double prevalenceOf(const Marker& marker, std::optional<double> stated) {
    if (stated) checkPrevalence(*stated);
    const Staircase& stairs = marker.roc().stairs();
    return stated.value_or(stairs.cases() / (stairs.cases() + stairs.controls()));
  }

  [[nodiscard]] std::size_t stepBy(CutoffRule rule, const Staircase& stairs) const {
    switch (rule) {
      case CutoffRule::youden:
        return cutoff_rules::youden(stairs);
      case CutoffRule::equal:
        return cutoff_rules::equal(stairs);
      case CutoffRule::specificity:
        return cutoff_rules::withSpecificity(stairs, target);
      case CutoffRule::sensitivity:
        return cutoff_rules::withSensitivity(stairs, target);
      case CutoffRule::cost:
        break;
    }
    return cutoff_rules::leastCost(stairs, prevalence, threshold);
  }

  double prevalence;
  double threshold;
  double target;
  PartialRange range{};
};

/// False-positive rates for the band, closer together near 0, where the curve is steep.
std::vector<double> bandRates() {
  std::vector<double> rates = grid(0, 1, 40);
  for (double& rate : rates) rate *= rate;
  return rates;
}

/// Reads the draws in the order in which `markerDraws` wrote them, and returns the partial AUC with its interval.
Estimate addBootstrap(MarkerAnalysis& result, const Roc& roc, double partial, std::span<const double> draws,
                      double replicates) {
  const std::vector<double> rates = bandRates();
  const Draws table(draws, 1 + 2 * rules.size() + rates.size(), replicates);
  std::size_t column = 1;
  for (const auto& [rule, field] : rules) {
    ChosenCutoff& chosen = result.chosen.*field;
    const auto corrected = [&](const Estimate& rate) {
      return std::clamp(rate.estimate - table.mean(column++).value_or(0), 0.0, 1.0);
    };
    const double sensitivity = corrected(chosen.table.sensitivity);
    const double specificity = corrected(chosen.table.specificity);
    chosen.corrected = {sensitivity, specificity, Rates::of(sensitivity, specificity).youden()};
  }
  RocBand& band = result.curves.band.emplace(RocBand{});
  for (const double rate : rates) {
    const Estimate height =
        table.percentileInterval(sensitivityAt(roc.stairs(), rate), column++, roc.size().bootstrapTail);
    band.low.add(rate, height.low.value_or(height.estimate));
    band.high.add(rate, height.high.value_or(height.estimate));
  }
  return table.percentileInterval(partial, 0, roc.size().bootstrapTail);
}

MarkerCurves curvesOf(const Marker& marker, double prevalence) {
  const Marker::Summary& summary = marker.summary();
  const Staircase& stairs = marker.roc().stairs();
  MarkerCurves curves{};
  curves.roc = rocCurve(stairs, summary.stepsToDraw);
  for (const std::uint32_t step : summary.stepsToDraw) {
    curves.cutoffs.push_back(marker.cutoff(step));
    const OperatingPoint point = operatingPoint(stairs.cellsAt(step).rates(), prevalence);
    if (point.ppv) curves.precisionRecall.add(point.sensitivity, *point.ppv);
  }
  curves.constantDorRoc = RocModel::withAuc(Shape::constantDor, summary.auc.estimate).roc();
  if (summary.fit) curves.binormalRoc = summary.fit->curve().roc();
  curves.histogram = summary.histogram;
  return curves;
}

void addNotes(MarkerAnalysis& result, const Roc& roc, bool resamples) {
  noteDesign(result.notes, result.design);
  if (!result.areas.figures.auc.se) result.notes.push_back("The AUC has no interval: " + whyNoVariance(roc));
  if (!result.fit)
    result.notes.push_back(std::string("There is no binormal fit or shape test: ") + whyNoFit(roc.sample()));
  if (!resamples) {
    result.notes.emplace_back(
        "Without the bootstrap, there is no band, no interval for the partial AUC and no correction for optimism.");
  } else if (result.curves.band && !result.areas.figures.partialAuc.low) {
    result.notes.emplace_back("The partial AUC has no interval: it is the same in every resample.");
  }
}

}  // namespace

std::optional<Effort> markerEffort(const PreparedMarker& prepared, const MarkerQuery& query) {
  const Marker& marker = prepared.at(query.horizon);
  const Roc& roc = marker.roc();
  if (query.replicates == 0 || !roc.size().bootstrapTail) return std::nullopt;
  const double rows = roc.sample().size();
  return Effort{.cost = Resampler::costOf(roc.sample()) + rows + 4.0 * static_cast<double>(roc.stairs().last()) + 3000,
                .rows = rows,
                .bytesPerRow = roc.sample().isSimple() && roc.sample().counts.empty() ? 44.0 : 90.0};
}

/// Each replicate gives the partial AUC, each rule's optimism in sensitivity and in specificity, and the band.
std::vector<double> markerDraws(const PreparedMarker& prepared, const MarkerQuery& query, const Batch& batch) {
  const Marker& marker = prepared.at(query.horizon);
  const Settings settings(marker, query);
  const Roc& roc = marker.roc();
  const std::vector<double> rates = bandRates();
  Recount recount(roc.ranking());
  std::vector<double> room;
  return bootstrap(roc.sample(), Strata::kept, batch, [&](const Counts& times, std::vector<double>& draws) {
    const Staircase& drawn = recount(times, roc.sample().weightsIn(times, room));
    draws.push_back(partialAuc(drawn, settings.range));
    for (const auto& [rule, field] : rules) {
      const std::size_t step = settings.stepBy(rule, drawn);
      const Rates seeming = drawn.cellsAt(step).rates();
      const Rates actual = roc.stairs().cellsAt(step).rates();
      draws.push_back(seeming.sensitivity() - actual.sensitivity());
      draws.push_back(seeming.specificity() - actual.specificity());
    }
    for (const double rate : rates) draws.push_back(sensitivityAt(drawn, rate));
  });
}

MarkerAnalysis markerAnalysis(const PreparedMarker& prepared, const MarkerQuery& query,
                              const std::optional<std::vector<double>>& draws) {
  const Marker& marker = prepared.at(query.horizon);
  const Settings settings(marker, query);
  const Roc& roc = marker.roc();
  const Marker::Summary& summary = marker.summary();
  MarkerAnalysis result{};
  result.design = designOf(roc.sample(), roc.size());
  result.followUp = summary.followUp;
  result.polygon = summary.polygon;
  result.fit = summary.fit;
  result.threshold = settings.threshold;
  result.curves = curvesOf(marker, settings.prevalence);
  if (result.followUp) result.curves.aucOverTime = prepared.rows().courses().front();
  for (const std::uint32_t step : summary.youdenSteps) {
    const Rates rates = roc.stairs().cellsAt(step).rates();
    result.youden.push_back({marker.cutoff(step), rates.sensitivity(), rates.specificity()});
  }
  for (const auto& [rule, field] : rules) {
    const std::size_t step =
        rule == CutoffRule::youden ? summary.youdenSteps.front() : settings.stepBy(rule, roc.stairs());
    result.chosen.*
        field = {marker.tableAt(step, query.prevalence, settings.threshold), marker.cutoff(step), std::nullopt};
  }
  result.observedAccuracy = marker.tableAt(cutoff_rules::equal(roc.stairs()), std::nullopt, std::nullopt).accuracy;

  Estimate partial{partialAuc(roc.stairs(), settings.range)};
  if (draws) partial = addBootstrap(result, roc, partial.estimate, *draws, query.replicates);
  result.areas = areasOf(summary.auc, partial, settings.range, roc.size());
  addNotes(result, roc, markerEffort(prepared, query).has_value());
  return result;
}

MarkerCutoff markerCutoff(const PreparedMarker& prepared, const MarkerQuery& query, CutoffRule rule,
                          std::optional<double> cutoff) {
  const Marker& marker = prepared.at(query.horizon);
  const Settings settings(marker, query);
  const Staircase& stairs = marker.roc().stairs();
  const std::size_t step = cutoff ? marker.stepAt(*cutoff) : settings.stepBy(rule, stairs);
  return {.cutoff = cutoff.value_or(marker.cutoff(step)),
          .atCutoff = marker.tableAt(step, query.prevalence, settings.threshold),
          .incidence = marker.incidenceAt({cutoff.value_or(marker.cutoff(step))}),
          .place = static_cast<double>(step),
          .total = static_cast<double>(stairs.last())};
}

CutoffColumns markerCutoffs(const PreparedMarker& prepared, const MarkerQuery& query, std::uint32_t skipped,
                            std::uint32_t count) {
  const Marker& marker = prepared.at(query.horizon);
  const Roc& roc = marker.roc();
  const double share = Settings::prevalenceOf(marker, query.prevalence);
  CutoffColumns columns;
  for (std::size_t step = skipped + 1; step <= std::min<std::size_t>(roc.stairs().last(), skipped + count); ++step) {
    const auto [tp, fn, fp, tn] = roc.people().cellsAt(step);
    const OperatingPoint point = operatingPoint(roc.stairs().cellsAt(step).rates(), share);
    columns.cutoff.push_back(marker.cutoff(step));
    columns.tp.push_back(tp);
    columns.fn.push_back(fn);
    columns.fp.push_back(fp);
    columns.tn.push_back(tn);
    columns.sensitivity.push_back(point.sensitivity);
    columns.specificity.push_back(point.specificity);
    columns.youden.push_back(point.youden);
    columns.ppv.push_back(point.ppv.value_or(NAN));
    columns.npv.push_back(point.npv.value_or(NAN));
  }
  return columns;
}

}  // namespace aucalc
