#include <algorithm>
#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/views/models.hpp"

namespace aucalc {
namespace {

using Notes = std::vector<std::string>;

void noteFit(Notes& notes, const std::string& name, const Model& model, const FittedModel& fit, const Family& family) {
  const Size& size = family.size();
  const bool inTime = family.kind() != RegressionKind::logistic;
  const std::string ratio = inTime ? "hazard ratio" : "odds ratio";
  const double perTerm = std::min(size.cases.people, size.controls.people) / static_cast<double>(fit.terms.size());
  if (perTerm < 10) {
    const char* const fewer = size.cases.people <= size.controls.people ? " cases" : " controls";
    notes.push_back(name + " has only " + printed(std::floor(10 * perTerm) / 10) + (inTime ? " events" : fewer) +
                    " for each parameter. With fewer than about 10, a model fits the quirks of its sample, "
                    "and its " +
                    ratio + "s are unstable.");
  }
  for (const SplineShape& spline : fit.splines) {
    if (spline.knots.size() < 4)
      notes.push_back(name + "'s spline of " + quoted(spline.column) +
                      " has three knots, because two of the four tie.");
  }
  Notes copies;
  for (std::size_t term = 0; term < fit.terms.size(); ++term) {
    if (fit.terms[term].nearCopy) copies.push_back(model.termNames[term]);
  }
  if (copies.empty()) return;
  std::string note = "In m" + name.substr(1) + ", " + copies.front();
  for (std::size_t i = 1; i < copies.size(); ++i) note += (i + 1 < copies.size() ? ", " : " and ") + copies[i];
  notes.push_back(note + (copies.size() == 1 ? " is a near copy: it" : " are near copies: each") +
                  " follows almost exactly from the rest of the model. The risks stand, but such a predictor has no " +
                  ratio + " worth reporting. Leave one of those that overlap out.");
}

void noteModel(Notes& notes, const JudgedModel& judged, const Study& study, std::size_t index) {
  const std::string name = "Model " + std::to_string(index + 1);
  const Model& model = study.cohort().models()[index];
  const ModelPerformance& figures = judged.figures.apparent.performance;
  if (model.fit) noteFit(notes, name, model, *model.fit, *study.cohort().family());
  std::uint32_t certain = 0;
  const Counts& times = study.scoring(0).mass.times;
  for (std::uint32_t row = 0; !model.fit && row < times.size(); ++row) {
    if (std::isinf(study.predictions()[index].logOdds[row])) certain += times[row];
  }
  if (certain > 0) {
    notes.push_back(name + " gives " + std::to_string(certain) +
                    " of the people a risk of exactly 0 or 1. They count everywhere but in the calibration "
                    "intercept, slope and curve, which need log odds.");
  }
  if (!figures.auc.se) notes.push_back(name + "'s AUC has no interval: " + whyNoVariance(study.roc(index, 0)));
  if (!figures.calibrationIntercept || !figures.calibrationSlope || !figures.observedToExpected)
    notes.push_back(
        name + " lacks a calibration figure, because its risks are all alike or the groups' risks do not overlap.");
  if (figures.calibrationSlope && judged.curves.calibration.smooth.x.empty())
    notes.push_back(name + " has no smooth calibration curve, because its risks are too alike or too extreme.");
  if (std::ranges::any_of(figures.atThreshold, [](const ThresholdPerformance& at) { return !at.ppv || !at.npv; }))
    notes.push_back(name + " lacks a predictive value at a threshold that nobody, or everybody, reaches.");
  if (!judged.expected) notes.push_back(name + " has an AUC under 0.5, from which theory predicts nothing.");
}

void noteStep(Notes& notes, const StepVerdict& step, std::size_t to) {
  const std::string name = "The step to model " + std::to_string(to + 1);
  if (!step.test.test) {
    notes.push_back(name + " has no p-value, because no test holds for fitted models that are not nested." +
                    (step.verdict ? "" : " Its verdict needs the correction for optimism."));
  } else if (!step.test.p) {
    notes.push_back(name + " has no test, because " +
                    (step.test.test == TestKind::wald ? "the clusters are too few for its terms."
                                                      : "the difference has no variance."));
  }
}

void noteFailures(Notes& notes, const std::string& where, double failed, double replicates, bool fitted,
                  bool corrected) {
  notes.push_back(
      where + printed(failed) + " of " + printed(replicates) + " resamples " +
      (fitted ? "could not be fitted, or lacked a group. " : "lacked cases or controls. ") +
      (fitted && !corrected ? "That is too many to correct for optimism." : "They take no part in the bootstrap."));
}

void noteBootstrap(Notes& notes, const ModelsAnalysis& result, const Study& study, double replicates) {
  if (replicates == 0) {
    notes.push_back(std::string("Without the bootstrap, some figures have no interval") +
                    (result.fitted ? ", and none is corrected for optimism." : "."));
    return;
  }
  if (result.failedReplicates > 0)
    noteFailures(notes, "", result.failedReplicates, replicates, result.fitted,
                 result.models.front().figures.corrected.has_value());
  for (std::size_t i = 0; i < result.subgroups.size(); ++i) {
    const auto& [name, sample] = result.subgroups[i];
    const std::string where = "In the subgroup " + quoted(name) + ", ";
    if (sample.failedReplicates > result.failedReplicates)
      noteFailures(notes, where, sample.failedReplicates, replicates, result.fitted,
                   sample.models.front().corrected.has_value());
    if (!study.roc(0, i + 1).size().bootstrapTail)
      notes.push_back(where + "some figures have no interval, because the bootstrap needs at least ten clusters.");
  }
}

}  // namespace

std::vector<std::string> notesOn(const ModelsAnalysis& result, const Study& study, double replicates) {
  Notes notes;
  noteDesign(notes, result.design);
  for (std::size_t i = 0; i < result.models.size(); ++i) {
    noteModel(notes, result.models[i], study, i);
    if (i > 0) noteStep(notes, result.steps[i - 1].verdicts, i);
  }
  notes.insert(notes.end(), study.cohort().notes().begin(), study.cohort().notes().end());
  noteBootstrap(notes, result, study, replicates);
  return notes;
}

void noteValidation(std::vector<std::string>& notes, const Study& validation) {
  const Size& size = validation.cohort().size();
  const double fewer = std::min(size.cases.people, size.controls.people);
  if (fewer >= 100) return;
  notes.push_back(std::string("The ") + (fewer == size.cases.people ? "cases" : "controls") + " number only " +
                  printed(fewer) + ". With under about 100, a validation can miss a real fall in performance.");
}

}  // namespace aucalc
