#include "aucalc/views/models.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/data/area.hpp"
#include "aucalc/models/paired_intervals.hpp"
#include "aucalc/risk_model.hpp"
#include "aucalc/views/counts.hpp"

namespace aucalc {
namespace {

/// A small correction to a figure and its limits, which leaves its standard error as it was.
template <class Function>
void tidy(Estimate& figure, const Function& function) {
  const std::optional<double> se = figure.se;
  figure = transformed(figure, function);
  figure.se = se;
}

void clampTo(Estimate& figure, double least, double most) {
  tidy(figure, [&](double value) { return std::clamp(value, least, most); });
}

/// Taking optimism off a figure near its bound can carry it past.
void keepInBounds(ModelPerformance& model) {
  clampTo(model.auc, 0, 1);
  clampTo(model.brier, 0, 1);
  for (SpecificityPerformance& at : model.atSpecificity) clampTo(at.sensitivity, 0, 1);
  for (ThresholdPerformance& at : model.atThreshold) {
    clampTo(at.sensitivity, 0, 1);
    clampTo(at.specificity, 0, 1);
    if (at.ppv) clampTo(*at.ppv, 0, 1);
    if (at.npv) clampTo(*at.npv, 0, 1);
    clampTo(at.youden, -1, 1);
    clampTo(at.relativeUtility, -infinity, 1);
  }
}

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

/// How many numbers one replicate gives.
std::size_t drawWidth(std::vector<SampleAssessment>& samples, bool fitted) {
  std::size_t width = 0;
  for (SampleAssessment& sample : samples) width += figuresOf(sample.apparent).size() * (fitted ? 2 : 1);
  return width;
}

/// All the draws are held at once, so they are kept to 200 MB.
void checkRoom(std::size_t width, double replicates) {
  const double most = std::floor(25e6 / static_cast<double>(width));
  if (replicates > most)
    throw InputError("replicates",
                     "For so many models and subgroups, ask for at most " + printed(most) + " replicates.");
}

/// Reads the draws in the order in which `Study::draw` wrote them.
void addBootstrap(std::vector<SampleAssessment>& samples, bool fitted, const std::vector<double>& draws,
                  double replicates) {
  const std::size_t width = drawWidth(samples, fitted);
  checkDraws(draws, width, replicates);
  const Draws table(draws, width);
  std::size_t column = 0;
  for (SampleAssessment& sample : samples) {
    sample.failedReplicates = replicates - static_cast<double>(table.column(column).size());
    Performance corrected = sample.apparent;
    const std::vector<Estimate*> apparent = figuresOf(sample.apparent);
    const std::vector<Estimate*> targets = figuresOf(corrected);
    for (std::size_t i = 0; i < apparent.size(); ++i, column += fitted ? 2 : 1) {
      if (apparent[i] == nullptr) continue;
      const double value = apparent[i]->estimate;
      *apparent[i] = table.percentileInterval(value, column);
      if (!fitted) continue;
      const Estimate optimism = table.percentileInterval(table.mean(column + 1).value_or(0), column + 1);
      *targets[i] = correctedFigure(*apparent[i], optimism);
    }
    for (ModelPerformance& model : corrected.models) keepInBounds(model);
    // With most resamples failing, those that are left are no fair sample.
    if (fitted && sample.failedReplicates <= replicates / 2) sample.corrected = std::move(corrected);
  }
}

/// Sums that cancel leave rounding, which must not be printed as a tiny figure.
void dropRounding(Performance& performance, double prevalence) {
  const auto cleaned = [&](double value) { return std::abs(value) < 1e-13 * prevalence ? 0 : value; };
  for (Estimate* figure : figuresOf(performance)) {
    if (figure != nullptr) tidy(*figure, cleaned);
  }
}

/// DeLong's interval for each AUC, those of a 2x2 table at each threshold and, for given risks, of the changes there.
void addFormulaIntervals(SampleAssessment& sample, const Study& study, const Scoring& scoring) {
  const bool stated = study.isPrevalenceStated();
  for (std::size_t i = 0; i < sample.apparent.models.size(); ++i) {
    const Predictions& predictions = study.predictions()[i];
    const Staircase stairs = predictions.stairs(scoring.times);
    sample.cases = stairs.cases();
    sample.controls = stairs.controls();
    const Estimate auc = sample.apparent.models[i].auc = delong(stairs);
    if (sample.corrected && auc.se) {
      // Moved by the optimism, this covers the true AUC more often than the optimism's own percentiles do.
      Estimate& corrected = sample.corrected->models[i].auc;
      corrected = normalInterval(corrected.estimate, *auc.se);
      clampTo(corrected, 0, 1);
    }
    for (ThresholdPerformance& at : sample.apparent.models[i].atThreshold) {
      const auto [tp, fn, fp, tn] = stairs.cellsAt(predictions.stepAt(at.threshold));
      const CountsResult table =
          countsView({tp, fn, fp, tn, stated ? std::optional(scoring.prevalence) : std::nullopt, at.threshold});
      at = {at.threshold,
            table.sensitivity,
            table.specificity,
            table.ppv,
            table.npv,
            table.youden,
            table.netBenefit.value_or(at.netBenefit),
            table.relativeUtility.value_or(at.relativeUtility),
            table.interventionsAvoided.value_or(at.interventionsAvoided)};
    }
    if (i == 0 || study.cohort().fitted) continue;
    for (ThresholdChange& change : sample.apparent.steps[i - 1].atThreshold)
      addPairedIntervals(change, study.predictions()[i - 1], predictions, scoring, stated);
  }
}

std::optional<ExpectedPerformance> expectedFrom(double auc, const Study& study) {
  if (auc < 0.5) return std::nullopt;
  const RiskModel model = RiskModel::withAuc(auc, study.prevalence());
  ExpectedPerformance expected{model.slope(), {}, {}, {}, {}};
  for (const double threshold : study.yardsticks().thresholds) {
    const Benefit gain = model.benefitAt(threshold);
    expected.youden.push_back(model.atThreshold(threshold).youden());
    expected.netBenefit.push_back(gain.netBenefit);
    expected.relativeUtility.push_back(gain.relativeUtility);
  }
  for (const double specificity : study.yardsticks().specificities) {
    expected.sensitivity.push_back(model.marker().atSpecificity(specificity).sensitivity());
  }
  return expected;
}

void noteNearCopies(std::vector<std::string>& notes, const Study& study, std::size_t model) {
  std::vector<std::string> names;
  for (std::size_t term = 0; term < study.fits()[model].terms.size(); ++term) {
    if (study.fits()[model].terms[term].nearCopy)
      names.push_back(study.cohort().names[study.cohort().models[model][term]]);
  }
  if (names.empty()) return;
  std::string note = "In model " + std::to_string(model + 1) + ", " + names.front();
  for (std::size_t i = 1; i < names.size(); ++i) note += (i + 1 < names.size() ? ", " : " and ") + names[i];
  notes.push_back(note + (names.size() == 1 ? " is a near copy: it" : " are near copies: each") +
                  " follows almost exactly from the rest of the model. The risks stand, but such a predictor has no "
                  "odds ratio worth reporting. Leave one of those that overlap out.");
}

void noteStep(std::vector<std::string>& notes, const StepVerdict& step, std::size_t to) {
  const std::string name = "The step to model " + std::to_string(to + 1);
  if (!step.test.test) {
    notes.push_back(name + " has no p-value, because no test holds for fitted models that are not nested." +
                    (step.auc.verdict ? "" : " Its verdict needs the correction for optimism."));
  } else if (!step.test.p) {
    notes.push_back(name + " has no test, because the difference has no variance.");
  }
}

void addNotes(ModelsAssessment& result, const Cohort& cohort, const Study& study) {
  const SampleAssessment& everyone = result.samples.front();
  for (std::size_t i = 0; i < cohort.models.size(); ++i) {
    const std::string name = "Model " + std::to_string(i + 1);
    const ModelPerformance& model = everyone.apparent.models[i];
    const double perTerm = std::min(everyone.cases, everyone.controls) / static_cast<double>(cohort.models[i].size());
    if (cohort.fitted && perTerm < 10) {
      result.notes.push_back(name + " has only " + printed(std::floor(10 * perTerm) / 10) +
                             (everyone.cases <= everyone.controls ? " cases" : " controls") +
                             " for each parameter. With fewer than about 10, a model fits the quirks of its sample, "
                             "and its odds ratios are unstable.");
    }
    if (cohort.fitted) noteNearCopies(result.notes, study, i);
    if (const auto certain = study.predictions()[i].logOdds.isInf().count(); certain > 0) {
      result.notes.push_back(name + " gives " + std::to_string(certain) +
                             " of the people a risk of exactly 0 or 1. They count everywhere but in the calibration "
                             "intercept, slope and curve, which need log odds.");
    }
    if (!model.auc.se)
      result.notes.push_back(name + "'s AUC has no interval: " + whyNoVariance(study.predictions()[i].ranked.stairs));
    if (!model.calibrationIntercept || !model.calibrationSlope || !model.observedToExpected) {
      result.notes.push_back(
          name + " lacks a calibration figure, because its risks are all alike or the groups' risks do not overlap.");
    }
    if (model.calibrationSlope && result.modelCurves[i].calibration.smooth.x.empty())
      result.notes.push_back(name +
                             " has no smooth calibration curve, because its risks are too alike or too extreme.");
    if (std::ranges::any_of(model.atThreshold, [](const ThresholdPerformance& at) { return !at.ppv || !at.npv; }))
      result.notes.push_back(name + " lacks a predictive value at a threshold that nobody, or everybody, reaches.");
    if (!result.expected[i])
      result.notes.push_back(name + " has an AUC under 0.5, from which theory predicts nothing.");
    if (i > 0) noteStep(result.notes, result.stepVerdicts[i - 1], i);
  }
}

}  // namespace

ModelsAssessment assessModels(const Cohort& cohort, const std::vector<FittedModel>& fits, const ModelsQuery& query,
                              const std::vector<double>& draws) {
  const Study study(cohort, fits, query);
  ModelsAssessment result{};
  result.prevalence = study.prevalence();
  result.interceptShift = study.interceptShift();
  for (std::size_t sample = 0; sample < study.samples(); ++sample)
    result.samples.push_back({0, 0, study.apparent(sample), std::nullopt, 0});
  checkRoom(drawWidth(result.samples, cohort.fitted), query.replicates);
  if (!draws.empty()) addBootstrap(result.samples, cohort.fitted, draws, query.replicates);
  for (std::size_t sample = 0; sample < study.samples(); ++sample) {
    addFormulaIntervals(result.samples[sample], study, study.scoring(sample));
    dropRounding(result.samples[sample].apparent, study.prevalence());
    if (auto& corrected = result.samples[sample].corrected) dropRounding(*corrected, study.prevalence());
  }

  result.decisionThresholds = study.yardsticks().decisionThresholds;
  for (const double threshold : result.decisionThresholds) {
    result.treatAll.push_back(decisionPoint(benefit(everyonePositive, study.prevalence(), threshold)));
    result.treatNone.push_back(decisionPoint(benefit(nobodyPositive, study.prevalence(), threshold)));
  }
  SampleAssessment& everyone = result.samples.front();
  Performance& leading = everyone.corrected ? *everyone.corrected : everyone.apparent;
  const bool flattering = cohort.fitted && !everyone.corrected;
  const auto& models = study.predictions();
  for (std::size_t i = 0; i < models.size(); ++i) {
    result.expected.push_back(expectedFrom(everyone.apparent.models[i].auc.estimate, study));
    result.modelCurves.push_back(modelCurves(models[i], study.scoring(0), study.yardsticks().thresholds));
    result.modelVerdicts.push_back(judgeModel(study, leading, i, flattering));
    if (i == 0) continue;
    result.stepVerdicts.push_back(judgeStep(study, leading, i, flattering));
    result.stepCurves.push_back(stepCurves(models[i - 1], models[i], study.scoring(0), study.yardsticks().thresholds));
  }
  addNotes(result, cohort, study);
  return result;
}

std::vector<double> modelsDraws(const Cohort& cohort, const std::vector<FittedModel>& fits, const ModelsQuery& query,
                                const Batch& batch) {
  return Study(cohort, fits, query).draw(batch);
}

}  // namespace aucalc
