#pragma once

#include <optional>
#include <utility>

namespace aucalc {

/// A view's rows in two stages: `Rows`, which no horizon changes, and the `View` of them at the last horizon asked for.
/// Rows without follow-up have one view, at no horizon.
template <class Rows, class View>
class ByHorizon {
 public:
  using Source = typename Rows::Source;
  explicit ByHorizon(Source given) : rows_(std::move(given)) {}  // NOLINT(performance-*): some Rows keep it

  [[nodiscard]] const Rows& rows() const { return rows_; }
  /// The next call with another horizon overwrites it.
  [[nodiscard]] const View& at(std::optional<double> horizon) const {
    if (view_ && horizon == horizon_) return *view_;
    horizon_ = horizon;
    return view_.emplace(rows_, horizon);
  }

 private:
  Rows rows_;
  mutable std::optional<double> horizon_;
  mutable std::optional<View> view_;
};

/// The horizons at which those rows can be scored. Absent without follow-up.
template <class Prepared>
auto horizonsOf(const Prepared& prepared) {
  return prepared.rows().horizons();
}

}  // namespace aucalc
