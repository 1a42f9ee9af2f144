#pragma once

#include <array>
#include <cstdint>

#include "aucalc/estimate.hpp"

namespace aucalc {

/// The level of every claim, which matches the 95% intervals.
inline constexpr double significance = 0.05;

enum class Verdict : std::uint8_t { unclear, better, worse };

/// What callers see of an enumeration, in the order of its values.
constexpr auto namesOf(Verdict) { return std::array{"unclear", "better", "worse"}; }

/// Whether a figure's whole interval lies above `rival`, or below it.
inline Verdict verdictOf(const Estimate& figure, double rival = 0) {
  if (figure.low && *figure.low > rival) return Verdict::better;
  return figure.high && *figure.high < rival ? Verdict::worse : Verdict::unclear;
}

}  // namespace aucalc
