// The areas of one ROC curve, with two kinds of interval.
import type * as C from "../generated/core.js";

/** `dor`, `bias` and `expectedAccuracy` are what the constant-DOR curve with this AUC implies. `partialAuc` is raw. */
export type AreaFigures = C.WholeArea & C.PartialFigures;

/** With DeLong's interval and what follows from it, and bootstrap percentiles for the partial AUC, as in pROC. */
export interface Areas extends AreaFigures {
  /** The same figures with logit intervals, which keep their level at high AUCs. */
  logit: AreaFigures;
  partialBelowChance: boolean;
}

export function areasOf({ delong, logit }: Pick<C.MarkerSummary, "delong" | "logit">, partial: C.PartialArea): Areas {
  return {
    ...delong,
    ...partial.percentile,
    logit: { ...logit, ...partial.logit },
    partialBelowChance: partial.belowChance,
  };
}
