#include "aucalc/models/study.hpp"

#include <algorithm>
#include <cmath>

#include "aucalc/chart_grids.hpp"
#include "aucalc/checks.hpp"

namespace aucalc {
namespace {

Yardsticks yardsticksOf(const ModelsQuery& query, double prevalence, std::size_t models) {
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

double valueOf(const Estimate* figure) { return figure == nullptr ? NAN : figure->estimate; }

}  // namespace

Study::Study(const Cohort& cohort, const ModelsQuery& query, const Study* development)
    : cohort_(&cohort), stated_(query.prevalence) {
  if (stated_) checkPrevalence(*stated_);
  if (stated_ && cohort.horizon()) {
    throw InputError("prevalence",
                     "With follow-up, models are judged at the cohort's own risk by the horizon. No valid method moves "
                     "them to a stated prevalence, so leave it out.");
  }
  masses_ = massesOf(cohort.sample().times());
  for (const Part& part : cohort.parts())
    scorings_.emplace_back(part.rows, scorings_.empty() ? masses_.front() : masses_.back());
  ModelsQuery settled = query;
  if (development != nullptr) settled.thresholds = development->yardsticks_.thresholds;
  yardsticks_ = yardsticksOf(settled, prevalence(), cohort.models().size());
  const double shift = (development != nullptr ? development : this)->masses_.front().shift;
  for (const Model& model : cohort.models()) {
    predictions_.emplace_back(model.learner->scores(cohort.horizon()), cohort.ranked(predictions_.size()), shift,
                              yardsticks_.thresholds);
  }
}

std::vector<Mass> Study::massesOf(const Counts& times) const {
  std::vector<Mass> masses;
  masses.push_back(weigh(cohort_->sample(), times, stated_));
  if (cohort_->horizon() && cohort_->parts().size() > 1) masses.push_back(weigh(cohort_->sample(1), times, stated_));
  return masses;
}

Trial Study::ownTrial(std::size_t part, const Scoring& scoring, Precision precision) const {
  const bool calibrated = cohort_->isFitted() && cohort_->family()->penalty() == Penalty::none && !cohort_->horizon() &&
                          part == 0 && !stated_;
  return {*cohort_, part, scoring, calibrated ? std::nullopt : std::optional(precision)};
}

Performance Study::apparent(std::size_t part) const {
  return performanceOf(predictions_, ownTrial(part, scorings_[part], Precision::exact), yardsticks_);
}

std::vector<Predictions> Study::refitAll(const Mass& mass) const {
  std::vector<Predictions> models;
  for (const Model& model : cohort_->models()) {
    std::optional<Scores> scores = model.learner->scores(mass.times, cohort_->horizon());
    if (!scores) return {};
    Ranked ranked = cohort_->rank(*scores);
    models.emplace_back(std::move(*scores), std::move(ranked), mass.shift, yardsticks_.thresholds);
  }
  return models;
}

std::size_t Study::drawWidth(std::size_t part) const {
  return figureCount(predictions_.size(), part, yardsticks_) * (cohort_->isFitted() ? 2 : 1);
}

std::vector<double> Study::draw(const Batch& batch) const {
  const Sample& sample = cohort_->sample();
  const bool fitted = cohort_->isFitted();
  // In a cohort, the number of cases is chance too. With a stated prevalence it was the design, and stays fixed.
  return bootstrap(
      sample, stated_ ? Strata::kept : Strata::pooled, batch, [&](const Counts& times, std::vector<double>& draws) {
        const std::vector<Mass> masses = massesOf(times);
        const std::vector<Predictions> refitted = fitted ? refitAll(masses.front()) : std::vector<Predictions>{};
        const std::vector<Predictions>& models = fitted ? refitted : predictions_;
        for (std::size_t part = 0; part < scorings_.size(); ++part) {
          const Scoring drawn(scorings_[part].rows, part == 0 ? masses.front() : masses.back());
          if (models.empty() || !drawn.hasBothGroups()) {
            draws.resize(draws.size() + drawWidth(part), NAN);
            continue;
          }
          Performance inResample = performanceOf(models, ownTrial(part, drawn, Precision::rough), yardsticks_);
          Performance inOriginal =
              fitted ? performanceOf(models, {*cohort_, part, scorings_[part], Precision::rough}, yardsticks_)
                     : Performance{};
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
