#include "aucalc/models/assessment.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/data/delong.hpp"
#include "aucalc/data/time/concordance.hpp"
#include "aucalc/views/counts.hpp"

namespace aucalc {
namespace {

/// Two intervals are in use: the apparent figure less the optimism's percentiles, and its own percentiles less the
/// mean optimism (Noma et al. 2021). Each is too short on one side for a skewed figure, so this spans both.
Estimate correctedFigure(const Estimate& apparent, const Estimate& optimism) {
  Estimate figure = transformed(optimism, [&](double excess) { return apparent.estimate - excess; });
  if (apparent.low && apparent.high) {
    figure.low = std::min(figure.low.value_or(infinity), *apparent.low - optimism.estimate);
    figure.high = std::max(figure.high.value_or(-infinity), *apparent.high - optimism.estimate);
  }
  figure.se = optimism.se;
  return figure;
}

/// All the draws are held at once, so they are kept to 200 MB.
void checkRoom(std::size_t width, double replicates) {
  const double most = std::floor(25e6 / static_cast<double>(width));
  if (replicates > most)
    throw InputError("replicates",
                     "For so many models and subgroups, ask for at most " + printed(most) + " replicates.");
}

/// Reads a part's draws in the order in which `Study::draw` wrote them, from `column` on.
void addBootstrap(Assessment& part, const Draws& table, std::size_t column, bool fitted, double replicates,
                  std::optional<double> tail) {
  part.failedReplicates = replicates - static_cast<double>(table.column(column).size());
  Performance corrected = part.apparent;
  const std::vector<Estimate*> apparent = figuresOf(part.apparent);
  const std::vector<Estimate*> targets = figuresOf(corrected);
  for (std::size_t i = 0; i < apparent.size(); ++i, column += fitted ? 2 : 1) {
    if (apparent[i] == nullptr) continue;
    *apparent[i] = table.percentileInterval(apparent[i]->estimate, column, tail);
    if (!fitted) continue;
    const Estimate optimism = table.percentileInterval(table.mean(column + 1).value_or(0), column + 1, tail);
    *targets[i] = correctedFigure(*apparent[i], optimism);
  }
  keepInBounds(corrected);
  // With most resamples failing, those that are left are no fair sample.
  if (fitted && part.failedReplicates <= replicates / 2) part.corrected = std::move(corrected);
}

/// Sums that cancel leave rounding, which must not be printed as a tiny figure.
void dropRounding(Performance& performance, double prevalence) {
  const auto cleaned = [&](double value) { return std::abs(value) < 1e-13 * prevalence ? 0 : value; };
  for (Estimate* figure : figuresOf(performance)) {
    if (figure != nullptr) tidy(*figure, cleaned);
  }
}

void addTableIntervals(ThresholdPerformance& at, const Study& study, std::size_t model, std::size_t part) {
  const Roc& roc = study.roc(model, part);
  const std::size_t step = study.predictions()[model].stepAt(part, at.threshold);
  const auto stated = study.isPrevalenceStated() ? std::optional(study.scoring(part).prevalence) : std::nullopt;
  const CountsResult table = tableMeasures(roc.tallyAt(step), roc.people().cellsAt(step), stated, at.threshold);
  at = {.threshold = at.threshold,
        .sensitivity = table.sensitivity,
        .specificity = table.specificity,
        .ppv = table.ppv,
        .npv = table.npv,
        .youden = table.youden,
        .netBenefit = table.netBenefit.value_or(at.netBenefit),
        .relativeUtility = table.relativeUtility.value_or(at.relativeUtility),
        .interventionsAvoided = table.interventionsAvoided.value_or(at.interventionsAvoided)};
}

/// Moved by the optimism, an area's own interval covers the truth more often than the optimism's percentiles do.
void moveInterval(Estimate& corrected, const Estimate& apparent, const Size& size) {
  if (!apparent.se) return;
  corrected = normalInterval(corrected.estimate, *apparent.se, size.quantile);
  tidy(corrected, [](double area) { return std::clamp(area, 0.0, 1.0); });
}

void addConcordance(Assessment& found, const Study& study, std::size_t model, std::size_t part) {
  const Cohort& cohort = study.cohort();
  if (!cohort.horizon()) return;
  const Size& size = study.roc(model, part).size();
  const std::optional<Estimate>& apparent = found.apparent.models[model].concordance = concordanceInterval(
      *cohort.followUp(), *cohort.models()[model].sorted, cohort.parts()[part].members, size.quantile);
  if (!found.corrected || !apparent) return;
  if (std::optional<Estimate>& corrected = found.corrected->models[model].concordance)
    moveInterval(*corrected, *apparent, size);
}

/// DeLong's interval for each AUC, those of a 2x2 table at each threshold and, for given risks, of the changes there
/// and of the slope in clusters.
void addFormulaIntervals(Assessment& found, const Study& study, std::size_t part) {
  for (std::size_t model = 0; model < found.apparent.models.size(); ++model) {
    const Roc& roc = study.roc(model, part);
    const Estimate auc = found.apparent.models[model].auc = delong(roc);
    if (found.corrected) moveInterval(found.corrected->models[model].auc, auc, roc.size());
    addConcordance(found, study, model, part);
    for (ThresholdPerformance& at : found.apparent.models[model].atThreshold) addTableIntervals(at, study, model, part);
    if (study.cohort().isFitted()) continue;
    if (part == 0 && roc.sample().isClustered())
      found.apparent.models[model].calibrationSlope =
          slopeBySandwich(study.predictions()[model], study.scoring(0), study.cohort());
    if (model == 0) continue;
    for (ThresholdChange& change : found.apparent.steps[model - 1].atThreshold)
      addPairedIntervals(change, study, model, part);
  }
}

}  // namespace

std::vector<Assessment> assess(const Study& study, double replicates, const std::optional<std::vector<double>>& draws) {
  std::vector<std::size_t> starts{0};
  for (std::size_t part = 0; part < study.cohort().parts().size(); ++part)
    starts.push_back(starts.back() + study.drawWidth(part));
  checkRoom(starts.back(), replicates);
  std::vector<Assessment> parts;
  for (std::size_t part = 0; part + 1 < starts.size(); ++part) {
    Assessment& found = parts.emplace_back(Assessment{study.apparent(part), std::nullopt, 0});
    if (draws) {
      addBootstrap(found, Draws(*draws, starts.back(), replicates), starts[part], study.cohort().isFitted(), replicates,
                   study.roc(0, part).size().bootstrapTail);
    }
    addFormulaIntervals(found, study, part);
    dropRounding(found.apparent, study.prevalence());
    if (found.corrected) dropRounding(*found.corrected, study.prevalence());
  }
  return parts;
}

}  // namespace aucalc
