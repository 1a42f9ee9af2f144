#pragma once

#include <vector>

#include "aucalc/models/calibration_curve.hpp"
#include "aucalc/models/study.hpp"

/// A model's risks, arranged for charts and tables.
namespace aucalc {

struct ModelCurves {
  Curve roc;
  CalibrationCurve calibration;
  /// As `riskBands` gives them.
  Curve caseRisks;
  Curve controlRisks;
  /// With follow-up: the AUC at other horizons, and the risk over time in each category that the thresholds make.
  std::optional<AucCourse> aucOverTime;
  std::optional<Incidences> incidence;
};

ModelCurves modelCurves(const Study& study, std::size_t model);

struct StepCurves {
  /// New risk against old, for at most 400 of each group.
  Curve cases;
  Curve controls;
  /// People by old risk category (rows) and new (columns), weighted by any sampling weights and stated prevalence.
  std::vector<std::vector<double>> caseTable;
  std::vector<std::vector<double>> controlTable;
  /// The same, never weighted.
  std::vector<std::vector<double>> caseCounts;
  std::vector<std::vector<double>> controlCounts;
};

StepCurves stepCurves(const Study& study, std::size_t to);

}  // namespace aucalc
