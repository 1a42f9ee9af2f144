#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "aucalc/data/time/follow_up.hpp"

namespace aucalc {

/// How people stand at a horizon.
struct Census {
  double events = 0;
  double competing = 0;
  /// Before the horizon, so that their outcome there is unknown.
  double censored = 0;
  /// Still followed and free of any event.
  double followed = 0;

  [[nodiscard]] bool canBeScored() const { return events > 0 && followed > 0; }
};

/// The horizons at which every group has an event behind it and someone still followed.
struct HorizonRange {
  double earliest;
  double latest;
  /// After this, few remain: more are censored than followed, who number under 20 or under a tenth of them.
  double lastWellFollowed;
  /// The same, cut to two digits if that is no earlier than `earliest`. Absent if few remain at every horizon.
  std::optional<double> advised;
};

/// Throws if there are none.
HorizonRange horizonRange(const FollowUp& followUp, const Grouping& grouping);

/// Rows in follow-up as cases and controls at one time. Those censored before it weigh nothing, and the others make up
/// for them by the inverse of their chance of staying uncensored (Uno et al. 2007; Blanche et al. 2013).
class Horizon {
 public:
  /// Each group has its own curve of censoring. `grouping` must outlive it.
  Horizon(std::shared_ptr<const FollowUp> followUp, double time, const Grouping& grouping);

  /// The rows of the follow-up, with their weights at this horizon.
  static std::shared_ptr<const Sample> sampleAt(const std::shared_ptr<const FollowUp>& followUp, double time,
                                                const Grouping& grouping);

  [[nodiscard]] const FollowUp& followUp() const { return *followUp_; }
  [[nodiscard]] const Grouping& grouping() const { return *grouping_; }
  [[nodiscard]] double time() const { return time_; }
  [[nodiscard]] const Census& census(std::size_t group) const { return censuses_[group]; }
  [[nodiscard]] Census censusOfAll() const;
  [[nodiscard]] bool censors() const { return censusOfAll().censored > 0; }
  [[nodiscard]] bool isCase(std::uint32_t row) const {
    return row < reached_ && followUp_->endings[row] == Ending::event;
  }

  /// Each person's weight when each row counts `times`. A group of which nobody reaches the horizon weighs nothing.
  void weigh(const Counts& times, std::vector<double>& weights) const;
  /// Whether every group of that resample has a case, and someone who reaches the horizon.
  [[nodiscard]] bool canScore(const Counts& times) const;
  /// Each group's cases and controls, in this order of all the rows, or else in order of time.
  [[nodiscard]] std::vector<RowList> lists(const Counts& order = {}) const;

 private:
  /// A bit for each group that has such a row in the resample.
  [[nodiscard]] unsigned groupsWith(const Counts& times, bool cases) const;

  std::shared_ptr<const FollowUp> followUp_;
  const Grouping* grouping_;
  double time_;
  /// The first row that is still followed. One censored at the horizon itself is.
  std::uint32_t reached_;
  Grouping::PerGroup<Census> censuses_{};
  /// Each group's rows: censored, cases and controls.
  Grouping::PerGroup<std::array<std::uint32_t, 3>> sizes_{};
};

/// The sample at a horizon that was asked for. Unless every group can be scored there, it throws and names the range.
std::shared_ptr<const Sample> checkedSampleAt(const std::shared_ptr<const FollowUp>& followUp,
                                              std::optional<double> horizon, const Grouping& grouping);

/// Everyone as one group.
extern const Grouping ungrouped;

}  // namespace aucalc
