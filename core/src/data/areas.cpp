#include "aucalc/data/areas.hpp"

#include "aucalc/accuracy_bias.hpp"

namespace aucalc {

Areas areasOf(const Estimate& auc, const Estimate& partialAuc, PartialRange range, const Size& size) {
  const RocModel curve = RocModel::withAuc(Shape::constantDor, auc.estimate);
  const auto figures = [&](const Estimate& whole, const Estimate& partial) {
    const auto [dor, accuracy, bias] = impliedAccuracy(curve, whole);
    const auto standardised = [&](double area) { return standardisedPartialAuc(area, range.width); };
    return AreaFigures{.auc = whole,
                       .dor = dor,
                       .bias = bias,
                       .expectedAccuracy = accuracy,
                       .partialAuc = partial,
                       .standardisedPartialAuc = transformed(partial, standardised)};
  };
  return {.figures = figures(auc, partialAuc),
          .standing = standingOf(auc, size),
          .logit = figures(logitInterval(auc, size), logitInterval(partialAuc, size, range.width)),
          .partialBelowChance = standardisedPartialAuc(partialAuc.estimate, range.width) < 0.5 - 1e-12};
}

}  // namespace aucalc
