#pragma once

#include <boost/random/splitmix64.hpp>
#include <cstdint>

namespace aucalc {

/// One seed gives one stream on every platform, which the standard library's distributions do not promise.
using Random = boost::random::splitmix64;

/// The stream of one replicate or one simulated study. It depends on the seed and the index alone, so work can be
/// split among workers in any way.
inline Random streamFor(double seed, std::uint32_t index) {
  Random mixer((static_cast<std::uint64_t>(seed) << 32U) | index);
  return Random(mixer());
}

}  // namespace aucalc
