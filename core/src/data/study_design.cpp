#include "aucalc/data/study_design.hpp"

#include <cmath>

#include "aucalc/checks.hpp"
#include "aucalc/data/time/horizon.hpp"

namespace aucalc {

StudyDesign designOf(const Sample& sample, const Size& size) {
  const auto where = [](bool holds, double value) { return holds ? std::optional(value) : std::nullopt; };
  // Those who are censored before a horizon are not scored there, but they are in the study.
  const Sample& recruited = sample.horizon ? sample.horizon->followUp().sample : sample;
  const GroupSize all =
      sample.horizon ? Size::of(recruited, {.listed = {}, .cases = 1, .size = sample.size()}).all : size.all;
  return {.rows = static_cast<double>(sample.size()),
          .people = all.people,
          .clusters = where(sample.isClustered(), all.units),
          .effectivePeople = where(!recruited.isSimple() && !sample.isClustered(), all.effective),
          .degreesOfFreedom = where(std::isfinite(size.freedom), size.freedom),
          .resamples = size.bootstrapTail.has_value()};
}

void noteDesign(std::vector<std::string>& notes, const StudyDesign& design) {
  if (design.degreesOfFreedom) {
    notes.push_back("The clusters are few, or a few hold most rows, so intervals and tests take Student's t with " +
                    printed(*design.degreesOfFreedom, 3) + " degrees of freedom.");
  }
  if (!design.resamples) notes.emplace_back("The bootstrap is left out, because it needs at least ten clusters.");
}

}  // namespace aucalc
