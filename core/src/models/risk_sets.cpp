#include "aucalc/models/risk_sets.hpp"

#include <algorithm>

#include "aucalc/data/time/horizon.hpp"

namespace aucalc {

using Eigen::ArrayXd;
using Eigen::Index;

RiskSets::RiskSets(const FollowUp& followUp, const RowList& rows, const Counts& counted)
    : masses(rows.size), isEvent(rows.size), passed_(rows.size), running_(rows.size + 1) {
  const OrOnes weights(followUp.sample.weights);
  std::vector<double> massAt;
  rows.forEach(rows.all(), [&](std::uint32_t place, std::uint32_t row) {
    const bool event = followUp.endings[row] == Ending::event;
    masses[place] = static_cast<std::int32_t>(counted[row]) * weights[row];
    isEvent[place] = static_cast<int>(event);
    if (event && (times.empty() || times.back() != followUp.durations[row])) {
      times.push_back(followUp.durations[row]);
      people.push_back(0);
      massAt.push_back(0);
      begins_.push_back(place);
      ends_.push_back(place);
    }
    passed_[place] = times.size() - static_cast<int>(event);
    if (!event) return;
    people.back() += counted[row];
    massAt.back() += masses[place];
    ++ends_.back();
  });
  eventMasses = Eigen::Map<ArrayXd>(massAt.data(), std::ssize(massAt));
  if (!followUp.hasCompeting) return;

  std::vector<double> inverses;
  followUp.inverseCensoring(counted, ungrouped, followUp.size(), inverses);
  staying_.resize(rows.size);
  censoredAt_.resize(rows.size);
  rows.forEach(rows.all(), [&](std::uint32_t place, std::uint32_t row) {
    staying_[place] = followUp.endings[row] == Ending::competing ? inverses[row] : 0;
    censoredAt_[place] = followUp.endings[row] == Ending::censored ? followUp.durations[row] : -1;
  });
  uncensored_.resize(count());
  for (Index time = 0; time < count(); ++time) uncensored_[time] = 1 / inverses[rows[begins_[time]]];
}

void RiskSets::sum(const double* first, const double* second, double* atRisk, double* own) const {
  double* const running = running_.data();
  const Index size = masses.size();
  double total = running[size] = 0;
  for (Index row = size; row-- > 0;) running[row] = total += first[row] * second[row];
  const std::uint32_t* const begins = begins_.data();
  const std::uint32_t* const ends = ends_.data();
  for (Index time = 0, last = count(); time < last; ++time) {
    const double all = running[begins[time]];
    own[time] = all - running[ends[time]];
    atRisk[time] = all;
  }
  if (!hasCompeting()) return;
  total = 0;
  const double* const staying = staying_.data();
  for (Index row = 0; row < size; ++row) running[row] = total += first[row] * second[row] * staying[row];
  for (Index time = 0, last = count(); time < last; ++time) atRisk[time] += uncensored_[time] * running[begins[time]];
}

ArrayXd RiskSets::tails(const ArrayXd& amounts) const {
  ArrayXd sums = ArrayXd::Zero(count() + 1);
  for (Index time = count(); time-- > 0;) sums[time] = sums[time + 1] + uncensored_[time] * amounts[time];
  return sums;
}

ArrayXd RiskSets::accumulate(const ArrayXd& amounts, const ArrayXd& ownAmounts) const {
  Eigen::Array2Xd byTime(2, count() + 1);
  double total = 0;
  for (Index time = 0; time < count(); total += amounts[time++]) byTime.col(time) << total, ownAmounts[time];
  byTime.col(count()) << total, 0;
  ArrayXd sums(masses.size());
  for (Index row = 0; row < sums.size(); ++row)
    sums[row] = byTime(0, passed_[row]) + isEvent[row] * byTime(1, passed_[row]);
  if (!hasCompeting()) return sums;
  const ArrayXd later = tails(amounts);
  for (Index row = 0; row < sums.size(); ++row) sums[row] += staying_[row] * later[passed_[row]];
  return sums;
}

ArrayXd RiskSets::atOwnTime(const ArrayXd& values) const {
  ArrayXd own = ArrayXd::Zero(masses.size());
  for (Index time = 0; time < count(); ++time) own.segment(begins_[time], ends_[time] - begins_[time]) = values[time];
  return own;
}

ArrayXd RiskSets::censoringInfluence(const ArrayXd& risks, const ArrayXd& term, const ArrayXd& hazards,
                                     const ArrayXd& means) const {
  const Index size = masses.size();
  const ArrayXd laterHazard = tails(hazards);
  const ArrayXd laterMean = tails(hazards * means);
  double left = running_[size] = 0;
  for (Index row = size; row-- > 0;) running_[row] = left += masses[row];
  ArrayXd influence(size);
  double stayers = 0, stayersByTerm = 0, expected = 0;
  for (Index row = 0, end = 0; row < size; row = end) {
    stayers += risks[row] * staying_[row];
    stayersByTerm += risks[row] * staying_[row] * term[row];
    // Censorings that tie are one step.
    double censored = 0;
    for (end = row; end < size && censoredAt_[end] >= 0 && censoredAt_[end] == censoredAt_[row];)
      censored += masses[end++];
    const double pull = (stayersByTerm * laterHazard[passed_[row]] - stayers * laterMean[passed_[row]]) / running_[row];
    expected += pull * censored / running_[row];
    const double own = end > row ? pull : 0;
    end = std::max(end, row + 1);
    influence.segment(row, end - row) = own - expected;
  }
  return influence;
}

}  // namespace aucalc
