#pragma once

#include <Eigen/Core>
#include <optional>

#include "aucalc/data/sample.hpp"

namespace aucalc {

/// What each row weighs: the one place where a resample, the sampling weights, censoring and a stated prevalence meet.
struct Mass {
  /// How many people each row stands for.
  Counts times;
  /// What each of them weighs, but for the prevalence. Empty if all weigh alike.
  std::vector<double> weights;
  Eigen::ArrayXd byRow;
  /// How far the stated prevalence moves log odds that were fitted to these people.
  double shift;
};

/// With a stated prevalence, cases and controls are scaled to make it, and their total stays.
Mass weigh(const Sample& sample, Counts times, std::optional<double> prevalence);

/// The people who are scored: some rows, and what they weigh.
class Scoring {
 public:
  Scoring(const RowList& scored, const Mass& weights);

  const RowList& rows;
  const Mass& mass;
  double cases;
  double controls;
  double prevalence;

  [[nodiscard]] bool hasBothGroups() const { return cases > 0 && controls > 0; }

  /// The means of a pair of numbers, `valuesOf(row)`.
  template <class ValuesOf>
  [[nodiscard]] Eigen::Array2d meanInCases(const ValuesOf& valuesOf) const {
    return sum(rows.ofCases(), valuesOf) / cases;
  }
  template <class ValuesOf>
  [[nodiscard]] Eigen::Array2d meanInControls(const ValuesOf& valuesOf) const {
    return sum(rows.ofControls(), valuesOf) / controls;
  }
  [[nodiscard]] Eigen::Array2d overall(const Eigen::Array2d& inCases, const Eigen::Array2d& inControls) const {
    return prevalence * inCases + (1 - prevalence) * inControls;
  }

 private:
  template <class ValuesOf>
  [[nodiscard]] Eigen::Array2d sum(RowList::Places places, const ValuesOf& valuesOf) const {
    Eigen::Array2d total = Eigen::Array2d::Zero();
    rows.forEach(places, [&, each = mass.byRow.data()](std::uint32_t, std::uint32_t row) {
      total += each[row] * valuesOf(row);
    });
    return total;
  }
};

}  // namespace aucalc
