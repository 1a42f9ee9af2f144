#include "aucalc/models/scoring.hpp"

#include "aucalc/probability.hpp"

namespace aucalc {
namespace {

double totalOf(const RowList& rows, RowList::Places places, const Eigen::ArrayXd& masses) {
  if (rows.listed.empty()) return masses.segment(rows.first + places.begin, places.end - places.begin).sum();
  double total = 0;
  rows.forEach(places, [&](std::uint32_t, std::uint32_t row) { total += masses[row]; });
  return total;
}

}  // namespace

Mass weigh(const Sample& sample, Counts times, std::optional<double> prevalence) {
  Mass mass{.times = std::move(times), .weights = {}, .byRow = Eigen::ArrayXd(sample.size()), .shift = 0};
  mass.weights = sample.weightsIn(mass.times, mass.weights);
  const OrOnes weights(mass.weights);
  for (std::uint32_t row = 0; row < sample.size(); ++row)
    mass.byRow[row] = static_cast<std::int32_t>(mass.times[row]) * weights[row];
  if (!prevalence) return mass;
  auto cases = mass.byRow.head(sample.strata.front());
  auto controls = mass.byRow.tail(sample.size() - sample.strata.front());
  const Share rate = Share::ofCounts(cases.sum(), controls.sum());
  cases *= *prevalence / rate.value;
  controls *= (1 - *prevalence) / rate.complement;
  mass.shift = logit(*prevalence) - logit(rate.value);
  return mass;
}

Scoring::Scoring(const RowList& scored, const Mass& weights)
    : rows(scored),
      mass(weights),
      cases(totalOf(rows, rows.ofCases(), mass.byRow)),
      controls(totalOf(rows, rows.ofControls(), mass.byRow)),
      prevalence(cases / (cases + controls)) {}

}  // namespace aucalc
