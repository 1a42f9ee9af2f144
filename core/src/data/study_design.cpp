#include "aucalc/data/study_design.hpp"

#include <cmath>

#include "aucalc/checks.hpp"

namespace aucalc {

StudyDesign designOf(const Sample& sample, const Size& size) {
  const auto where = [](bool holds, double value) { return holds ? std::optional(value) : std::nullopt; };
  return {.rows = static_cast<double>(sample.size()),
          .people = size.all.people,
          .clusters = where(sample.isClustered(), size.all.units),
          .effectivePeople = where(!sample.isSimple() && !sample.isClustered(), size.all.effective),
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
