#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

/// Who the rows are and what they weigh. Their order by a score is a `Ranking`.
namespace aucalc {

/// 1 for a case and 0 for a control.
using Outcomes = std::vector<std::uint8_t>;
using Counts = std::vector<std::uint32_t>;

/// A table's complete rows, in its own order. With outcomes alone, each row is one independent person.
struct GivenRows {
  /// With durations, each is an `Ending`.
  Outcomes outcomes;
  /// How many people each row stands for, from 1.
  Counts counts;
  /// Each of those people's sampling weight, above 0.
  std::vector<double> weights;
  /// Rows with the same number belong together, as one patient's visits do.
  std::vector<double> clusters;
  /// How long each row was followed, where the outcome is an event in time.
  std::vector<double> durations;

  [[nodiscard]] bool isPlain() const { return counts.empty() && weights.empty() && clusters.empty(); }
};

/// Some rows of a sample, cases first.
struct RowList {
  /// Empty where they follow one another from `first`.
  Counts listed;
  std::uint32_t first = 0;
  std::uint32_t cases = 0;
  std::uint32_t size = 0;

  /// A stretch of places in the list.
  struct Places {
    std::uint32_t begin;
    std::uint32_t end;
  };
  [[nodiscard]] Places ofCases() const { return {0, cases}; }
  [[nodiscard]] Places ofControls() const { return {cases, size}; }
  [[nodiscard]] Places all() const { return {0, size}; }

  std::uint32_t operator[](std::uint32_t place) const { return listed.empty() ? first + place : listed[place]; }

  /// Calls `visit(place, row)`.
  template <class Visit>
  void forEach(Places places, const Visit& visit) const {
    if (listed.empty()) {
      for (std::uint32_t place = places.begin, from = first; place < places.end; ++place) visit(place, from + place);
    } else {
      const std::uint32_t* const rows = listed.data();
      for (std::uint32_t place = places.begin; place < places.end; ++place) visit(place, rows[place]);
    }
  }
};

/// Reads a list that may be empty as ones, without a branch.
template <class Number>
class OrOnes {
 public:
  explicit OrOnes(const std::vector<Number>& values)
      : values_(values.empty() ? &one : values.data()), stride_(values.empty() ? 0 : 1) {}
  Number operator[](std::size_t row) const { return values_[row * stride_]; }

 private:
  static constexpr Number one = 1;
  const Number* values_;
  std::size_t stride_;
};

class Horizon;

/// The rows in an order that their values alone fix, so that a seed gives one result however a file is sorted.
struct Sample {
  /// Where each stratum ends: the cases, the controls, and the same again for any second group. Rows in
  /// follow-up are one stratum.
  Counts strata;
  /// Each is empty unless it was given. A person weighs 1 on average, and clusters are numbered from 0.
  Counts counts;
  std::vector<double> weights;
  Counts clusters;
  std::uint32_t clusterCount = 0;
  /// Where nearly everyone has many exact copies, as in a table of ratings: the first row of each run of copies.
  Counts runs;
  /// For rows in follow-up: when they are scored. `weights` then allow for censoring.
  std::shared_ptr<const Horizon> horizon;

  /// `order` lists the given rows, and plain ones need none. Throws for a single cluster.
  static Sample of(const GivenRows& rows, const Counts& order, Counts strata);

  [[nodiscard]] std::uint32_t size() const { return strata.back(); }
  [[nodiscard]] bool isClustered() const { return !clusters.empty(); }
  /// Whether its people are independent, and weigh alike.
  [[nodiscard]] bool isSimple() const { return weights.empty() && clusters.empty(); }
  /// How many people each row stands for.
  [[nodiscard]] Counts times() const { return counts.empty() ? Counts(size(), 1) : counts; }
  /// What a person of each row weighs in a resample, which has its own censoring. The result may be `room`.
  const std::vector<double>& weightsIn(const Counts& times, std::vector<double>& room) const;
  [[nodiscard]] std::uint32_t peopleIn(std::uint32_t begin, std::uint32_t end) const;
};

/// `values` in that order. An empty list stays empty.
template <class Value>
std::vector<Value> reordered(const std::vector<Value>& values, const Counts& order) {
  std::vector<Value> result(values.empty() ? 0 : order.size());
  for (std::size_t place = 0; place < result.size(); ++place) result[place] = values[order[place]];
  return result;
}

}  // namespace aucalc
