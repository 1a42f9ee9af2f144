// The areas of one ROC curve, with two kinds of interval.
import type * as C from "../generated/core.js";

/** `dor`, `bias` and `expectedAccuracy` are what the constant-DOR curve with this AUC implies. `partialAuc` is raw. */
export type AreaFigures = C.WholeArea & C.PartialFigures;

/** With DeLong's interval and what follows from it, and bootstrap percentiles for the partial AUC, as in pROC. */
export interface Areas extends AreaFigures, C.AucStanding {
  /** The same figures with logit intervals, which keep their level at high AUCs. */
  logit: AreaFigures;
  partialBelowChance: boolean;
}

export function areasOf(
  { delong, logit, standing }: Pick<C.MarkerSummary, "delong" | "logit" | "standing">,
  partial: C.PartialArea,
): Areas {
  return {
    ...delong,
    ...standing,
    ...partial.percentile,
    logit: { ...logit, ...partial.logit },
    partialBelowChance: partial.belowChance,
  };
}
