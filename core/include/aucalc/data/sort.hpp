#pragma once

#include <bit>
#include <cstdint>
#include <span>

namespace aucalc {

/// An integer that sorts from the highest score to the lowest. Both zeros get one key.
inline std::uint64_t descendingKey(double score) {
  const auto bits = std::bit_cast<std::int64_t>(score + 0.0);
  return static_cast<std::uint64_t>(bits ^ (~(bits >> 63) & INT64_MAX));
}

inline double scoreOf(std::uint64_t key) {
  const auto bits = static_cast<std::int64_t>(key);
  return std::bit_cast<double>(bits ^ (~(bits >> 63) & INT64_MAX));
}

struct KeyedRow {
  std::uint64_t key;
  std::uint32_t row;
};

inline std::uint64_t keyOf(std::uint64_t item) { return item; }
inline std::uint64_t keyOf(const KeyedRow& item) { return item.key; }

/// Sorts stably by key, in time nearly linear for any distribution. `scratch` is at least as long as `items`.
void sortByKey(std::span<std::uint64_t> items, std::span<std::uint64_t> scratch);
void sortByKey(std::span<KeyedRow> items, std::span<KeyedRow> scratch);

}  // namespace aucalc
