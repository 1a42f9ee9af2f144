#include "aucalc/views/marker.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/data/cutoff_rules.hpp"

namespace aucalc {
namespace {

constexpr std::size_t ruleCount = 5;

double prevalenceOf(const Staircase& stairs, const MarkerQuery& query) {
  return query.prevalence.value_or(stairs.cases() / (stairs.cases() + stairs.controls()));
}

double thresholdOf(const Staircase& stairs, const MarkerQuery& query) {
  return query.threshold.value_or(prevalenceOf(stairs, query));
}

PartialRange checked(const MarkerQuery& query) {
  if (query.prevalence) checkPrevalence(*query.prevalence);
  if (query.threshold) checkThreshold(*query.threshold);
  if (query.target != 1) checkOpenFraction("target", "The target, unless it is 1,", query.target);
  checkResampling(query.replicates, query.seed);
  return PartialRange::of(query.maxFpr, query.minSensitivity);
}

std::array<std::size_t, ruleCount> chooseSteps(const Staircase& stairs, const MarkerQuery& query) {
  return {cutoff_rules::youden(stairs), cutoff_rules::equal(stairs),
          cutoff_rules::withSpecificity(stairs, query.target), cutoff_rules::withSensitivity(stairs, query.target),
          cutoff_rules::leastCost(stairs, prevalenceOf(stairs, query), thresholdOf(stairs, query))};
}

/// False-positive rates for the band, closer together near 0, where the curve is steep.
std::vector<double> bandRates() {
  std::vector<double> rates = grid(0, 1, 40);
  for (double& rate : rates) rate *= rate;
  return rates;
}

Polygon polygonAt(const Staircase& stairs, std::size_t corner, double auc) {
  const auto& [tp, fp] = stairs;
  double below = 0;
  const auto addSide = [&](std::size_t from, std::size_t to) {
    if (fp[to] == fp[from]) return;
    const double rise = static_cast<double>(tp[to] - tp[from]) / (fp[to] - fp[from]);
    double before = 0;  // how far the curve is under this side
    for (std::size_t step = from + 1; step <= to; ++step) {
      const double after = rise * (fp[step] - fp[from]) - (tp[step] - tp[from]);
      if (const double deepest = std::max(before, after); deepest > 1e-9) {
        const double depth =
            std::min(before, after) >= 0 ? before + after : deepest * deepest / std::abs(after - before);
        below += depth / 2 * (fp[step] - fp[step - 1]);
      }
      before = after;
    }
  };
  addSide(0, corner);
  addSide(corner, stairs.last());
  below /= stairs.cases() * stairs.controls();
  const double area = operatingPoint(stairs.cellsAt(corner).rates(), 0.5).accuracy;
  const double above = auc - area + below;
  return {area, above < 1e-15 ? 0 : above, below};
}

}  // namespace

WholeArea wholeArea(const Estimate& auc) {
  const auto [dor, accuracy, bias] = impliedAccuracy(RocModel::withAuc(Shape::constantDor, auc.estimate), auc);
  return {auc, dor, bias, accuracy};
}

MarkerSummary markerSummary(const RankedMarker& marker) {
  const Staircase& stairs = marker.stairs;
  MarkerSummary summary{};
  const Estimate auc = delong(stairs);
  summary.delong = wholeArea(auc);
  summary.logit = wholeArea(logitInterval(auc));
  summary.standing = standingOf(auc, stairs.cases(), stairs.controls());
  const Cells balanced = stairs.cellsAt(cutoff_rules::equal(stairs));
  summary.observedAccuracy = wilson(balanced.tp + balanced.tn, balanced.fp + balanced.fn);
  summary.youdenSteps = cutoff_rules::youdenOptima(stairs);
  summary.polygon = polygonAt(stairs, summary.youdenSteps.front(), auc.estimate);
  summary.fit = fitShape(stairs);

  const Counts steps = stepsToDraw(stairs);
  summary.curves.roc = rocCurve(stairs, steps);
  for (const std::uint32_t step : steps) summary.curves.cutoffs.push_back(marker.cutoffs[step]);
  summary.curves.constantDorRoc = RocModel::withAuc(Shape::constantDor, auc.estimate).roc();
  if (summary.fit) summary.curves.binormalRoc = summary.fit->curve().roc();
  summary.curves.histogram = histogram(marker);

  if (!auc.se) summary.notes.push_back("The AUC has no interval: " + whyNoVariance(stairs));
  if (!summary.fit) {
    summary.notes.push_back(std::string("There is no binormal fit or shape test: ") + whyNoFit);
  }
  return summary;
}

PartialArea partialArea(const Estimate& raw, PartialRange range) {
  const auto figures = [&](const Estimate& area) {
    return PartialFigures{area,
                          transformed(area, [&](double value) { return standardisedPartialAuc(value, range.width); })};
  };
  const PartialFigures percentile = figures(raw);
  return {percentile, figures(logitInterval(raw, range.width)),
          percentile.standardisedPartialAuc.estimate < 0.5 - 1e-12};
}

MarkerChoices markerChoices(const Staircase& stairs, const MarkerQuery& query) {
  const PartialRange range = checked(query);
  const auto steps = chooseSteps(stairs, query);
  MarkerChoices choices{
      partialArea({partialAuc(stairs, range)}, range), {steps.begin(), steps.end()}, {}, thresholdOf(stairs, query)};
  for (const std::uint32_t step : stepsToDraw(stairs)) {
    const OperatingPoint point = operatingPoint(stairs.cellsAt(step).rates(), prevalenceOf(stairs, query));
    if (point.ppv) choices.precisionRecall.add(point.sensitivity, *point.ppv);
  }
  return choices;
}

/// Each replicate gives the partial AUC, each rule's optimism in sensitivity and in specificity, and the band.
std::vector<double> markerDraws(const Staircase& stairs, const MarkerQuery& query, const Batch& batch) {
  const PartialRange range = checked(query);
  const std::vector<double> rates = bandRates();
  Resample resample(stairs);
  return drawBatch(batch, [&](Random& random, std::vector<double>& draws) {
    const Staircase& drawn = resample.draw(random);
    draws.push_back(partialAuc(drawn, range));
    for (const std::size_t step : chooseSteps(drawn, query)) {
      const Rates seeming = drawn.cellsAt(step).rates();
      const Rates actual = stairs.cellsAt(step).rates();
      draws.push_back(seeming.sensitivity() - actual.sensitivity());
      draws.push_back(seeming.specificity() - actual.specificity());
    }
    for (const double rate : rates) draws.push_back(sensitivityAt(drawn, rate));
  });
}

MarkerIntervals markerIntervals(const Staircase& stairs, const MarkerQuery& query, const std::vector<double>& draws) {
  const PartialRange range = checked(query);
  const std::vector<double> rates = bandRates();
  const std::size_t width = 1 + 2 * ruleCount + rates.size();
  checkDraws(draws, width, query.replicates);
  const Draws table(draws, width);
  std::size_t column = 0;
  MarkerIntervals intervals{};
  intervals.partial = partialArea(table.percentileInterval(partialAuc(stairs, range), column++), range);
  for (const std::size_t step : chooseSteps(stairs, query)) {
    const Rates apparent = stairs.cellsAt(step).rates();
    const auto corrected = [&](double rate) { return std::clamp(rate - table.mean(column++).value_or(0), 0.0, 1.0); };
    const double sensitivity = corrected(apparent.sensitivity());
    const double specificity = corrected(apparent.specificity());
    intervals.corrected.push_back({sensitivity, specificity, Rates::of(sensitivity, specificity).youden()});
  }
  for (const double rate : rates) {
    const Estimate height = table.percentileInterval(sensitivityAt(stairs, rate), column++);
    intervals.bandLow.add(rate, height.low.value_or(height.estimate));
    intervals.bandHigh.add(rate, height.high.value_or(height.estimate));
  }
  return intervals;
}

CutoffMeasures cutoffMeasures(const Counts& tp, const Counts& fp, double cases, double controls,
                              std::optional<double> prevalence) {
  if (prevalence) checkPrevalence(*prevalence);
  CutoffMeasures measures;
  for (std::size_t i = 0; i < tp.size(); ++i) {
    const Rates rates{Share::ofCounts(tp[i], cases - tp[i]), Share::ofCounts(fp[i], controls - fp[i])};
    const OperatingPoint point = operatingPoint(rates, prevalence.value_or(cases / (cases + controls)));
    measures.sensitivity.push_back(point.sensitivity);
    measures.specificity.push_back(point.specificity);
    measures.youden.push_back(point.youden);
    measures.ppv.push_back(point.ppv.value_or(NAN));
    measures.npv.push_back(point.npv.value_or(NAN));
  }
  return measures;
}

}  // namespace aucalc
