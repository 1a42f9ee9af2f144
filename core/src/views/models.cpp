#include "aucalc/views/models.hpp"

#include <cmath>

#include "aucalc/models/assessment.hpp"
#include "aucalc/risk_model.hpp"

namespace aucalc {
namespace {

DecisionCurves curvesThrough(const std::vector<DecisionPoint>& points) {
  const auto curve = [&](Estimate DecisionPoint::* measure) {
    DecisionCurve columns;
    for (const DecisionPoint& point : points) {
      const auto& [estimate, low, high, se] = point.*measure;
      columns.estimate.push_back(estimate);
      columns.low.push_back(low.value_or(estimate));
      columns.high.push_back(high.value_or(estimate));
    }
    return columns;
  };
  return {.netBenefit = curve(&DecisionPoint::netBenefit),
          .relativeUtility = curve(&DecisionPoint::relativeUtility),
          .interventionsAvoided = curve(&DecisionPoint::interventionsAvoided)};
}

DecisionCurves curvesOfRule(Rates rates, const Study& study) {
  std::vector<DecisionPoint> points;
  for (const double threshold : study.yardsticks().decisionThresholds)
    points.push_back(decisionPoint(benefit(rates, study.prevalence(), threshold)));
  return curvesThrough(points);
}

AssessedSample arranged(const Assessment& found, const Size& size) {
  const auto& [apparent, corrected, failed] = found;
  const auto figures = [&](const Performance& all, std::size_t model) {
    return ModelFigures{.performance = all.models[model],
                        .aucLogit = logitInterval(all.models[model].auc, size),
                        .decision = curvesThrough(all.decisions[model])};
  };
  AssessedSample sample{.cases = size.cases.people,
                        .controls = size.controls.people,
                        .models = {},
                        .steps = {},
                        .failedReplicates = failed};
  for (std::size_t i = 0; i < apparent.models.size(); ++i) {
    sample.models.push_back({figures(apparent, i), corrected ? std::optional(figures(*corrected, i)) : std::nullopt});
    if (i > 0)
      sample.steps.push_back(
          {apparent.steps[i - 1], corrected ? std::optional(corrected->steps[i - 1]) : std::nullopt});
  }
  return sample;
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

JudgedModel described(const Study& study, std::size_t index) {
  const Model& model = study.cohort().models()[index];
  JudgedModel result{};
  result.columns = model.columns;
  result.harm = study.yardsticks().harms[index];
  result.riskScale = model.riskScale;
  result.curves = modelCurves(study, index);
  if (!model.fit) return result;
  const std::optional<double> baseline = study.predictions()[index].baseline;
  result.intercept = model.fit->intercept.estimate + (baseline ? std::log(*baseline) : study.scoring(0).mass.shift);
  result.splines = model.fit->splines;
  result.hazardChecks = model.fit->hazardChecks;
  for (const auto& [coefficient, ratio, ratioPerSd, p, nearCopy] : model.fit->terms) {
    Term term{};
    term.label = model.terms[result.terms.size()];
    term.coefficient = coefficient;
    if (!term.label.splineTerm) {
      (baseline ? term.hazardRatio : term.oddsRatio) = ratio;
      (baseline ? term.hazardRatioPerSd : term.oddsRatioPerSd) = ratioPerSd;
    }
    term.p = p;
    term.nearCopy = nearCopy;
    result.terms.push_back(term);
  }
  return result;
}

/// The verdicts come before the figures are copied, since they give the change in AUC of given risks its interval.
void addEveryone(ModelsAnalysis& result, const Study& study, Assessment& everyone) {
  Performance& leading = everyone.corrected ? *everyone.corrected : everyone.apparent;
  const bool flattering = result.fitted && !everyone.corrected;
  for (std::size_t i = 0; i < leading.models.size(); ++i) {
    JudgedModel& model = result.models.emplace_back(described(study, i));
    model.verdicts = judgeModel(study, leading, i, flattering);
    model.expected = expectedFrom(everyone.apparent.models[i].auc.estimate, study);
    if (i > 0) result.steps.push_back({{}, judgeStep(study, leading, i, flattering), stepCurves(study, i)});
  }
  const AssessedSample figures = arranged(everyone, study.cohort().size());
  for (std::size_t i = 0; i < result.models.size(); ++i) result.models[i].figures = figures.models[i];
  for (std::size_t i = 0; i < result.steps.size(); ++i) result.steps[i].figures = figures.steps[i];
  result.failedReplicates = figures.failedReplicates;
}

std::optional<Effort> effortOf(const Cohort& cohort, const ModelsQuery& query) {
  if (query.replicates == 0 || !cohort.size().bootstrapTail) return std::nullopt;
  const auto parts = static_cast<double>(cohort.parts().size());
  Effort effort{.cost = Resampler::costOf(cohort.sample()),
                .rows = static_cast<double>(cohort.sample().size()),
                .bytesPerRow = cohort.horizon() ? 160.0 : 100.0};
  for (const Model& model : cohort.models()) {
    effort.cost +=
        effort.rows * (model.learner->cost() + (parts > 1 ? 50 : 20) + (cohort.horizon() ? 60 : 0)) + 20'000 * parts;
    effort.bytesPerRow += model.learner->bytes() + 40;
  }
  return effort;
}

/// How many numbers one replicate gives. Of the development and the validation, one may have too few clusters for any.
std::size_t widthOf(const Study& study) {
  std::size_t width = 0;
  for (std::size_t part = 0; part < study.cohort().parts().size(); ++part) width += study.drawWidth(part);
  return study.cohort().size().bootstrapTail ? width : 0;
}

/// Of each replicate's `width` numbers, `count` from `first` on.
std::optional<std::vector<double>> someOf(const std::optional<std::vector<double>>& draws, std::size_t width,
                                          std::size_t first, std::size_t count) {
  if (!draws || count == 0) return std::nullopt;
  std::vector<double> some;
  some.reserve(draws->size() / width * count);
  for (std::size_t i = 0; i < draws->size(); ++i) {
    if (i % width >= first && i % width < first + count) some.push_back((*draws)[i]);
  }
  return some;
}

ModelsAnalysis analysisOf(const Study& study, const ModelsQuery& query,
                          const std::optional<std::vector<double>>& draws) {
  const Cohort& cohort = study.cohort();
  std::vector<Assessment> parts = assess(study, query.replicates, draws);
  ModelsAnalysis result{};
  result.design = designOf(cohort.sample(), cohort.size());
  result.fitted = cohort.isFitted();
  if (result.fitted) {
    result.regression = cohort.family()->kind();
    result.penalty = cohort.family()->penalty();
  }
  result.followUp = factsOf(cohort.sample());
  result.prevalence = study.prevalence();
  addEveryone(result, study, parts.front());
  for (std::size_t part = 1; part < parts.size(); ++part)
    result.subgroups.push_back({cohort.parts()[part].name, arranged(parts[part], study.roc(0, part).size())});
  result.decisionThresholds = study.yardsticks().decisionThresholds;
  result.treatAll = curvesOfRule(everyonePositive, study);
  result.treatNone = curvesOfRule(nobodyPositive, study);
  result.notes = notesOn(result, study, effortOf(cohort, query) ? query.replicates : 0);
  return result;
}

}  // namespace

std::optional<Effort> modelsEffort(const PreparedCohort& prepared, const ModelsQuery& query) {
  const Cohort& cohort = prepared.at(query.horizon);
  const std::optional<Effort> own = effortOf(cohort, query);
  const std::optional<Effort> other =
      cohort.validation() != nullptr ? effortOf(*cohort.validation(), query) : std::nullopt;
  if (!own || !other) return own ? own : other;
  return Effort{.cost = own->cost + other->cost, .rows = own->rows + other->rows, .bytesPerRow = own->bytesPerRow};
}

std::vector<double> modelsDraws(const PreparedCohort& prepared, const ModelsQuery& query, const Batch& batch) {
  const Cohort& cohort = prepared.at(query.horizon);
  const Study development(cohort, query);
  if (cohort.validation() == nullptr) return development.draw(batch);
  const Study validation(*cohort.validation(), query, &development);
  const std::size_t width = widthOf(development) + widthOf(validation);
  std::vector<double> draws(width * batch.count);
  std::size_t first = 0;
  for (const Study* study : {&development, &validation}) {
    const std::size_t count = widthOf(*study);
    if (count == 0) continue;
    const std::vector<double> own = study->draw(batch);
    for (std::size_t i = 0; i < own.size(); ++i) draws[i / count * width + first + i % count] = own[i];
    first += count;
  }
  return draws;
}

ValidatedAnalysis modelsAnalysis(const PreparedCohort& prepared, const ModelsQuery& query,
                                 const std::optional<std::vector<double>>& draws) {
  const Cohort& cohort = prepared.at(query.horizon);
  const Study development(cohort, query);
  if (cohort.validation() == nullptr) return {analysisOf(development, query, draws), std::nullopt};
  const Study validation(*cohort.validation(), query, &development);
  const std::size_t own = widthOf(development);
  const std::size_t other = widthOf(validation);
  ModelsAnalysis validated = analysisOf(validation, query, someOf(draws, own + other, own, other));
  noteValidation(validated.notes, validation);
  return {analysisOf(development, query, someOf(draws, own + other, 0, own)), std::move(validated)};
}

}  // namespace aucalc
