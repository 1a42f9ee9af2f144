// A most-significant-digit radix sort whose digit follows the range of the keys at hand. The first pass mostly
// separates exponents, and the second leaves about one key to a bucket.
#include "aucalc/data/sort.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace aucalc {
namespace {

constexpr std::size_t smallBucket = 24;
constexpr int widestDigit = 16;

/// Copies `from` to `to` in order. Quick when each item is near its place; the two may be one array.
template <class Item>
void insertionSort(const Item* from, Item* to, std::size_t size) {
  if (size == 0) return;
  // The greatest item so far is held back. Most disorder is between neighbours, and is then mended without a branch.
  Item greatest = from[0];
  for (std::size_t i = 1; i < size; ++i) {
    const Item next = from[i];
    const bool behind = keyOf(next) < keyOf(greatest);
    const Item item = behind ? next : greatest;
    greatest = behind ? greatest : next;
    std::size_t place = i - 1;
    for (; place > 0 && keyOf(item) < keyOf(to[place - 1]); --place) to[place] = to[place - 1];
    to[place] = item;
  }
  to[size - 1] = greatest;
}

/// Sorts `items`, using `other` as room. The result lands in `other` if `intoOther`, and in `items` if not.
template <class Item>
void radixSort(Item* items, Item* other, std::size_t size, bool intoOther) {
  Item* const target = intoOther ? other : items;
  std::uint64_t least = UINT64_MAX;
  std::uint64_t most = 0;
  for (std::size_t i = 0; i < size; ++i) {
    least = std::min(least, keyOf(items[i]));
    most = std::max(most, keyOf(items[i]));
  }
  if (size <= smallBucket || least == most) return insertionSort(items, target, size);

  const int bits = std::min<int>(widestDigit, std::bit_width(size) + 1);
  const int shift = std::max<int>(bits, std::bit_width(most - least)) - bits;
  const auto digit = [&](const Item& item) { return static_cast<std::size_t>((keyOf(item) - least) >> shift); };
  std::vector<std::uint32_t> ends(static_cast<std::size_t>((most - least) >> shift) + 1);
  for (std::size_t i = 0; i < size; ++i) ++ends[digit(items[i])];
  std::uint32_t total = 0;
  std::uint32_t fullest = 0;
  for (std::uint32_t& end : ends) {
    fullest = std::max(fullest, end);
    total += std::exchange(end, total);
  }
  for (std::size_t i = 0; i < size; ++i) other[ends[digit(items[i])]++] = items[i];

  // Large buckets are sorted one by one, and each stretch of small ones in a single pass.
  std::size_t done = 0;
  if (fullest > smallBucket && shift > 0) {
    std::size_t start = 0;
    for (const std::size_t end : ends) {
      if (end - start > smallBucket) {
        insertionSort(other + done, target + done, start - done);
        radixSort(other + start, items + start, end - start, !intoOther);
        done = end;
      }
      start = end;
    }
  }
  insertionSort(other + done, target + done, size - done);
}

}  // namespace

void sortByKey(std::span<std::uint64_t> items, std::span<std::uint64_t> scratch) {
  radixSort(items.data(), scratch.data(), items.size(), false);
}

void sortByKey(std::span<KeyedRow> items, std::span<KeyedRow> scratch) {
  radixSort(items.data(), scratch.data(), items.size(), false);
}

}  // namespace aucalc
