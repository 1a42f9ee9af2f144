#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/curve.hpp"
#include "aucalc/data/studies/bivariate.hpp"
#include "aucalc/estimate.hpp"
#include "aucalc/flat.hpp"

namespace aucalc {

struct StudyRow {
  /// How a message names its row.
  std::string place;
  /// tp, fn, fp and tn; or the AUC, its standard error, its limits, the people and the cases. NaN if not given.
  std::vector<double> figures;
  /// From 0, among the groups that have a study which is not omitted.
  double group;
  bool omitted;
};

struct StudiesQuery {
  std::vector<StudyRow> rows;
  std::vector<double> prevalences;
};

/// Where the true value lies in 95% of new settings.
struct Prediction {
  double low;
  double high;
};

struct PooledRates {
  Estimate sensitivity;
  Estimate specificity;
  std::optional<Estimate> positiveLikelihoodRatio;
  std::optional<Estimate> negativeLikelihoodRatio;
  std::optional<Estimate> dor;
};

struct TableStudy {
  /// With Wilson's intervals.
  std::optional<Estimate> sensitivity;
  std::optional<Estimate> specificity;
  /// The summary without this study.
  std::optional<double> sensitivityWithout;
  std::optional<double> specificityWithout;
  /// The larger of those two changes, in standard errors of the summary's logits.
  std::optional<double> influence;
};

/// What becomes of 1,000 people.
struct Findings {
  double prevalence;
  Estimate tp;
  Estimate fn;
  Estimate fp;
  Estimate tn;
  /// The chance of disease after each result.
  std::optional<Estimate> afterPositive;
  std::optional<Estimate> afterNegative;
};

struct PooledTables {
  Flat<PooledRates> summary;
  PoolingModel model;
  /// Of Student's t, where the studies are too few for normal intervals.
  std::optional<double> degreesOfFreedom;
  /// As lme4 gives it, with the binomial coefficients.
  double logLikelihood;
  /// The standard deviations of the true logits between studies, and their correlation.
  std::optional<double> sensitivityTau;
  std::optional<double> specificityTau;
  std::optional<double> correlation;
  std::optional<Prediction> sensitivityPrediction;
  std::optional<Prediction> specificityPrediction;
  double cases;
  double controls;
  std::vector<TableStudy> studies;
  /// At each prevalence, or else at the studies' median.
  std::vector<Findings> findings;
  std::vector<PooledRates> subgroups;
  /// The likelihood-ratio test that they are alike: allowing for the number of studies, and by the usual chi-square.
  std::optional<double> subgroupP;
  std::optional<double> subgroupChiSquareP;
  /// Sensitivity against the false-positive rate. Each is empty where it does not exist.
  Curve summaryCurve;
  Curve confidenceRegion;
  Curve predictionRegion;
  std::vector<std::string> notes;
};

PooledTables pooledTables(const StudiesQuery& query);

struct AucStudy {
  /// With the interval on the logit scale that its weight stands for.
  std::optional<Estimate> auc;
  std::optional<double> weight;
  /// The pooled AUC without this study, and that change in standard errors of its logit.
  std::optional<double> aucWithout;
  std::optional<double> influence;
};

struct PooledAucs {
  Estimate auc;
  /// The standard deviation of the true logits between studies.
  std::optional<double> tau;
  std::optional<double> iSquared;
  std::optional<Prediction> prediction;
  std::vector<AucStudy> studies;
  std::vector<Estimate> subgroups;
  /// Knapp and Hartung's F test that they are alike.
  std::optional<double> subgroupP;
  std::vector<std::string> notes;
};

PooledAucs pooledAucs(const StudiesQuery& query);

/// For a logit with this variance, between studies and of its mean together (Higgins 2009). Absent under three studies.
std::optional<Prediction> predictionOf(double mean, double variance, double studies);

inline constexpr const char* roughPrediction =
    "The range for a new setting is rough: in simulations, it missed as many as 1 setting in 6.";

/// Throws unless a study's figure is a whole number of people.
void checkPeople(const StudyRow& row, const char* parameter, const char* label, double value);

}  // namespace aucalc
