#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "aucalc/operating_point.hpp"

namespace aucalc {

/// Running totals of the cases and of the controls: whole people, or their weights.
template <class Mass>
struct Steps {
  std::vector<Mass> tp;
  std::vector<Mass> fp;
};
using WholeSteps = Steps<std::uint32_t>;

/// What holds a product of two totals. For whole people it is exact.
template <class Totals>
using ProductOf =
    std::conditional_t<std::is_integral_v<typename std::decay_t<Totals>::value_type>, std::int64_t, double>;

/// Two sums of weights that differ by less than this share are equal but for rounding.
inline constexpr double roundingSlack = 1e-12;

/// The last step whose total `holds`, which step 0's is taken to. It has no branch that a processor could mistake.
template <class Totals, class Holds>
std::size_t lastStepWhere(const Totals& totals, const Holds& holds) {
  std::size_t step = 0;
  for (std::size_t left = totals.size(); left > 1; left -= left / 2)
    step += holds(totals[step + left / 2]) ? left / 2 : 0;
  return step;
}

/// The last step whose total is at most `limit`.
template <class Totals>
std::size_t lastWithin(const Totals& totals, double limit) {
  return lastStepWhere(totals,
                       [most = static_cast<typename Totals::value_type>(limit)](auto total) { return total <= most; });
}

/// An empirical ROC curve. Step k calls the k most suspicious distinct values positive, so step 0 is nobody and the
/// last step everybody. Every statistic of a marker reads these totals, and none sorts again.
class Staircase {
 public:
  Staircase() = default;
  template <class Mass>
  Staircase(Steps<Mass> steps) : steps_(std::move(steps)) {}

  /// Calls `read(tp, fp)` with the totals in their own type, so that a loop over the steps is written once.
  template <class Read>
  [[nodiscard]] auto read(const Read& read) const {
    if (const auto* people = std::get_if<WholeSteps>(&steps_)) return read(people->tp, people->fp);
    const auto& weights = *std::get_if<Steps<double>>(&steps_);
    return read(weights.tp, weights.fp);
  }
  /// Only for a staircase of whole people, or of rows.
  [[nodiscard]] const WholeSteps& whole() const { return *std::get_if<WholeSteps>(&steps_); }
  template <class Mass>
  Steps<Mass>& rewrite() {
    auto* steps = std::get_if<Steps<Mass>>(&steps_);
    return steps != nullptr ? *steps : steps_.emplace<Steps<Mass>>();
  }

  [[nodiscard]] std::size_t last() const {
    return read([](const auto& found, const auto&) { return found.size() - 1; });
  }
  [[nodiscard]] double tp(std::size_t step) const {
    return read([&](const auto& found, const auto&) -> double { return found[step]; });
  }
  [[nodiscard]] double fp(std::size_t step) const {
    return read([&](const auto&, const auto& alarms) -> double { return alarms[step]; });
  }
  [[nodiscard]] double cases() const { return tp(last()); }
  [[nodiscard]] double controls() const { return fp(last()); }
  [[nodiscard]] Cells cellsAt(std::size_t step) const {
    return {.tp = tp(step), .fn = cases() - tp(step), .fp = fp(step), .tn = controls() - fp(step)};
  }

 private:
  std::variant<WholeSteps, Steps<double>> steps_;
};

/// The same curve in fewer steps: neighbours that hold only cases, or only controls, become one.
WholeSteps mergeRuns(const WholeSteps& steps);

}  // namespace aucalc
