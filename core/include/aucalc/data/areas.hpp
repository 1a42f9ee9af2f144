#pragma once

#include "aucalc/data/area_verdicts.hpp"
#include "aucalc/flat.hpp"

namespace aucalc {

struct AreaFigures {
  Estimate auc;
  /// What the constant-DOR curve with this AUC implies.
  Estimate dor;
  Estimate bias;
  Estimate expectedAccuracy;
  /// The raw area.
  Estimate partialAuc;
  Estimate standardisedPartialAuc;
};

/// The areas of one ROC curve.
struct Areas {
  /// With DeLong's interval and what follows from it, and bootstrap percentiles for the partial AUC, as in pROC.
  Flat<AreaFigures> figures;
  Flat<AucStanding> standing;
  /// The same figures with logit intervals, which keep their level at high AUCs.
  AreaFigures logit;
  bool partialBelowChance;
};

Areas areasOf(const Estimate& auc, const Estimate& partialAuc, PartialRange range, const Size& size);

}  // namespace aucalc
