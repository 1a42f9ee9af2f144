#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "aucalc/data/sample.hpp"

namespace aucalc {

/// How a row's follow-up ended.
enum class Ending : std::uint8_t { censored, event, competing };

/// Each row's group, from 0. Without a list, everyone is in group 0.
struct Grouping {
  static constexpr std::size_t most = 9;
  template <class Value>
  using PerGroup = std::array<Value, most>;

  std::vector<std::uint8_t> groups;
  std::uint32_t count = 1;

  std::uint8_t operator[](std::size_t row) const { return groups.empty() ? 0 : groups[row]; }
};

/// Rows in order of time. At a tie, events come first, then competing events, then censorings.
struct FollowUp {
  Sample sample;
  std::vector<double> durations;
  std::vector<Ending> endings;
  bool hasCompeting = false;

  /// `order` lists the given rows as ties should fall. It becomes the order in time.
  static std::shared_ptr<const FollowUp> of(const GivenRows& rows, Counts& order);

  [[nodiscard]] std::uint32_t size() const { return sample.size(); }

  /// 1 / G(T-) for each row, where G is the Kaplan-Meier curve of censoring in its group when each row counts `times`.
  /// Censorings from row `end` on are ignored. It is 0 where nobody is left.
  void inverseCensoring(const Counts& times, const Grouping& grouping, std::uint32_t end,
                        std::vector<double>& inverses) const;
};

/// The rows of `order`, or all if it is empty, sorted stably from the highest value, or from the lowest.
Counts sortedBy(std::span<const double> values, bool lowestFirst, const Counts& order = {});

}  // namespace aucalc
