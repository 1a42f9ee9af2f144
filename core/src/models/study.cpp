#include "aucalc/models/study.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/chart_grids.hpp"
#include "aucalc/checks.hpp"
#include "aucalc/models/logistic.hpp"

namespace aucalc {
namespace {

Yardsticks yardsticksOf(const ModelsQuery& query, double prevalence, std::size_t models) {
  checkPrevalence(prevalence);
  checkOpenFractions("specificities", "Each specificity", query.specificities);
  checkRange("harm", "The harm of testing", query.harm, 0, 1);
  const double harmFrom = query.harmFrom.value_or(models);
  checkWhole("harmFrom", "The first model that needs the test", harmFrom, 1, static_cast<double>(models));
  checkResampling(query.replicates, query.seed);

  Yardsticks yardsticks{query.thresholds.value_or(std::vector<double>{}), query.specificities, {}, {}};
  checkOpenFractions("thresholds", "Each threshold", yardsticks.thresholds);
  for (const double multiple : {1, 2, 3}) {
    if (!query.thresholds && multiple * prevalence < 1) yardsticks.thresholds.push_back(multiple * prevalence);
  }
  const double highest = yardsticks.thresholds.empty() ? prevalence : std::ranges::max(yardsticks.thresholds);
  const std::vector<double> fine = thresholdGrid(prevalence, highest);
  for (std::size_t i = 0; i < fine.size(); i += 2) yardsticks.decisionThresholds.push_back(fine[i]);
  for (std::size_t model = 1; model <= models; ++model)
    yardsticks.harms.push_back(static_cast<double>(model) >= harmFrom ? query.harm : 0);
  return yardsticks;
}

Eigen::VectorXd coefficientsOf(const FittedModel& fit) {
  return Eigen::Map<const Eigen::VectorXd>(fit.scaledCoefficients.data(),
                                           static_cast<Eigen::Index>(fit.scaledCoefficients.size()));
}

double valueOf(const Estimate* figure) { return figure == nullptr ? NAN : figure->estimate; }

}  // namespace

Study::Study(const Cohort& cohort, const std::vector<FittedModel>& fits, const ModelsQuery& query)
    : cohort_(&cohort),
      fits_(&fits),
      cases_(std::ranges::count(cohort.outcomes, 1)),
      sampleRate_(static_cast<double>(cases_) / static_cast<double>(cohort.outcomes.size())),
      prevalence_(query.prevalence.value_or(sampleRate_)),
      stated_(query.prevalence.has_value()),
      yardsticks_(yardsticksOf(query, prevalence_, cohort.models.size())) {
  for (std::size_t model = 0; model < cohort.models.size(); ++model) {
    if (cohort.fitted) {
      designs_.push_back(designOf(cohort, cohort.models[model]));
      predictions_.push_back(predict(model, coefficientsOf(fits[model])));
    } else {
      predictions_.push_back(Predictions::ofRisks(cohort.outcomes, cohort.columns[cohort.models[model].front()]));
    }
  }
  for (std::size_t sample = 0; sample < samples(); ++sample)
    scorings_.push_back(scoringOf(Counts(cohort.outcomes.size(), 1), sample));
}

double Study::interceptShift() const { return logit(prevalence_) - logit(sampleRate_); }

Predictions Study::predict(std::size_t model, const Eigen::VectorXd& coefficients) const {
  return Predictions::ofLogOdds(cohort_->outcomes,
                                linearPredictor(designs_[model].matrix, coefficients) + interceptShift());
}

Scoring Study::scoringOf(Counts times, std::size_t sample) const {
  for (std::size_t row = 0; sample > 0 && row < times.size(); ++row) {
    if (cohort_->subgroups[row] != sample - 1) times[row] = 0;
  }
  return {cases_, std::move(times), prevalence_ / sampleRate_, (1 - prevalence_) / (1 - sampleRate_)};
}

/// Subgroups have no decision curves.
Yardsticks Study::yardsticksFor(std::size_t sample) const {
  Yardsticks yardsticks = yardsticks_;
  if (sample > 0) yardsticks.decisionThresholds.clear();
  return yardsticks;
}

Performance Study::measure(const std::vector<Predictions>& models, const Scoring& scoring, std::size_t sample,
                           bool ownRows) const {
  return performanceOf(models, scoring, yardsticksFor(sample), ownRows && cohort_->fitted && sample == 0 && !stated_);
}

Performance Study::apparent(std::size_t sample) const { return measure(predictions_, scorings_[sample], sample, true); }

/// In a cohort, the number of cases is chance too. With a stated prevalence it was the design, and stays fixed.
Counts Study::resample(Random& random) const {
  Counts times(cohort_->outcomes.size());
  const std::span<std::uint32_t> all(times);
  drawWithReplacement(random, stated_ ? all.first(cases_) : all);
  if (stated_) drawWithReplacement(random, all.subspan(cases_));
  return times;
}

std::vector<Predictions> Study::refitAll(const Counts& times) const {
  std::vector<Predictions> models;
  for (std::size_t model = 0; model < designs_.size(); ++model) {
    const auto coefficients = refit(designs_[model], cohort_->outcomes, times, coefficientsOf((*fits_)[model]));
    if (!coefficients) return {};
    models.push_back(predict(model, *coefficients));
  }
  return models;
}

std::vector<double> Study::draw(const Batch& batch) const {
  const bool fitted = cohort_->fitted;
  std::vector<std::size_t> widths;
  widths.reserve(samples());
  for (std::size_t sample = 0; sample < samples(); ++sample) {
    widths.push_back(figureCount(cohort_->models.size(), yardsticksFor(sample)) * (fitted ? 2 : 1));
  }
  return drawBatch(batch, [&](Random& random, std::vector<double>& draws) {
    const Counts times = resample(random);
    const std::vector<Predictions> refitted = refitAll(times);
    const std::vector<Predictions>& models = fitted ? refitted : predictions_;
    for (std::size_t sample = 0; sample < samples(); ++sample) {
      const Scoring drawn = scoringOf(times, sample);
      if (models.empty() || !drawn.hasBothGroups()) {
        draws.resize(draws.size() + widths[sample], NAN);
        continue;
      }
      Performance inResample = measure(models, drawn, sample, true);
      Performance inOriginal = fitted ? measure(models, scorings_[sample], sample, false) : Performance{};
      const std::vector<Estimate*> seeming = figuresOf(inResample);
      const std::vector<Estimate*> actual = figuresOf(inOriginal);
      for (std::size_t i = 0; i < seeming.size(); ++i) {
        draws.push_back(valueOf(seeming[i]));
        if (fitted) draws.push_back(valueOf(seeming[i]) - valueOf(actual[i]));
      }
    }
  });
}

}  // namespace aucalc
