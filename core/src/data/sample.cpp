#include "aucalc/data/sample.hpp"

#include <Eigen/Core>
#include <numeric>

#include "aucalc/checks.hpp"
#include "aucalc/data/sort.hpp"
#include "aucalc/data/time/horizon.hpp"

namespace aucalc {
namespace {

/// So that any scale of weights gives one result, and none overflows.
void scaleToMeanOne(std::vector<double>& weights, const Counts& counts) {
  Eigen::Map<Eigen::ArrayXd> each(weights.data(), std::ssize(weights));
  const double heaviest = each.maxCoeff();
  const double lightest = each.minCoeff();
  if (!(lightest > 1e-9 * heaviest))
    throw InputError("weight", "The largest weight must be under a thousand million times the smallest.");
  each /= heaviest;
  const Eigen::Map<const Eigen::ArrayX<std::uint32_t>> people(counts.data(), std::ssize(counts));
  // Eigen would add them in an order that depends on their address, and so round differently from run to run.
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  each *= counts.empty() ? static_cast<double>(weights.size()) / total
                         : people.sum() / (people.cast<double>() * each).sum();
}

/// Numbers the clusters from the highest identifier down. A cluster's rows usually stand together, and are sorted as
/// one.
Counts numbered(const std::vector<double>& identifiers, std::uint32_t& count) {
  std::vector<KeyedRow> stretches;
  for (std::uint32_t row = 0; row < identifiers.size(); ++row) {
    if (row == 0 || identifiers[row] != identifiers[row - 1])
      stretches.push_back({descendingKey(identifiers[row]), row});
  }
  std::vector<KeyedRow> scratch(stretches.size());
  sortByKey(stretches, scratch);
  Counts numbers(identifiers.size());
  for (std::size_t i = 0; i < stretches.size(); ++i) {
    count += static_cast<std::uint32_t>(i == 0 || stretches[i].key != stretches[i - 1].key);
    std::size_t row = stretches[i].row;
    do {
      numbers[row++] = count - 1;
    } while (row < identifiers.size() && identifiers[row] == identifiers[row - 1]);
  }
  return numbers;
}

}  // namespace

Sample Sample::of(const GivenRows& rows, const Counts& order, Counts strata) {
  Sample sample;
  sample.strata = std::move(strata);
  sample.counts = reordered(rows.counts, order);
  sample.weights = reordered(rows.weights, order);
  if (!sample.weights.empty()) scaleToMeanOne(sample.weights, sample.counts);
  sample.clusters = reordered(numbered(rows.clusters, sample.clusterCount), order);
  if (sample.clusterCount == 1) {
    throw InputError("cluster",
                     "All the rows used are in a single cluster, which shows nothing of how clusters vary. Choose a "
                     "column that tells the patients apart, or none.");
  }
  return sample;
}

const std::vector<double>& Sample::weightsIn(const Counts& times, std::vector<double>& room) const {
  if (!horizon || !horizon->censors()) return weights;
  horizon->weigh(times, room);
  return room;
}

std::uint32_t Sample::peopleIn(std::uint32_t begin, std::uint32_t end) const {
  return counts.empty() ? end - begin : std::reduce(counts.begin() + begin, counts.begin() + end);
}

}  // namespace aucalc
