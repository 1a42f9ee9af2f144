#pragma once

#include <optional>
#include <string>
#include <vector>

#include "aucalc/curve.hpp"
#include "aucalc/estimate.hpp"
#include "aucalc/operating_point.hpp"
#include "aucalc/tally.hpp"

namespace aucalc {

struct CountsQuery {
  double tp;
  double fn;
  double fp;
  double tn;
  /// Omit it to use the sample's.
  std::optional<double> prevalence;
  /// With a risk threshold, the result includes net benefit.
  std::optional<double> threshold;
};

struct CountsResult {
  /// People as they were counted, whatever they weigh.
  Cells cells;
  double prevalence;
  Estimate sensitivity;
  Estimate specificity;
  Estimate youden;
  Estimate accuracy;
  Estimate positiveFraction;
  std::optional<Estimate> ppv;
  std::optional<Estimate> npv;
  std::optional<Estimate> positiveLikelihoodRatio;
  std::optional<Estimate> negativeLikelihoodRatio;
  std::optional<Estimate> dor;
  /// The area under the curve of each shape that passes through this point, unless a cell is empty.
  std::optional<Estimate> binormalAuc;
  std::optional<Estimate> constantDorAuc;
  /// With a threshold only.
  std::optional<Estimate> netBenefit;
  std::optional<Estimate> relativeUtility;
  std::optional<Estimate> interventionsAvoided;
  /// Whether the ratios' intervals add 0.5 to every cell, because one is empty.
  bool halfAdded;
  Cells people;
  std::vector<std::string> notes;
};

/// Every measure of a 2x2 table, with its interval.
CountsResult countsView(const CountsQuery& query);

/// The cells of a 2x2 table's `Tally`, in the order of `Cells`.
namespace cell {
inline constexpr Tally::CellSet tp = 1, fn = 2, fp = 4, tn = 8;
}

/// The same for a table from any sample, of which `cells` are the people.
CountsResult tableMeasures(const Tally& tally, const Cells& cells, std::optional<double> prevalence,
                           std::optional<double> threshold);

struct CountsCurves {
  Curve binormalRoc;
  Curve constantDorRoc;
  /// The chance of disease after each result, against the chance before the test.
  Curve afterPositive;
  Curve afterNegative;
};

CountsCurves countsCurves(const CountsQuery& query);

}  // namespace aucalc
