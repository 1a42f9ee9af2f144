// The table of all a marker's cut-offs, which starts at the strictest.
import type { Core } from "../core.js";
import type * as C from "../generated/core.js";

export interface CutoffRow extends C.Cells {
  cutoff: number;
  /** What the file calls it, if it is a grade or a limit. */
  label?: string;
  sensitivity: number;
  specificity: number;
  youden: number;
  ppv: number | undefined;
  npv: number | undefined;
}

const existing = (value: number): number | undefined => (Number.isNaN(value) ? undefined : value);

/** Up to `count` of its rows. They cross from the core by column, which is many times faster. */
export function cutoffRows(
  core: Core,
  marker: C.MarkerRows,
  query: C.MarkerQuery,
  skipped: number,
  count: number,
): CutoffRow[] {
  const columns = core.markerCutoffs(marker, query, skipped, count);
  return Array.from(columns.cutoff, (cutoff, i) => ({
    cutoff,
    tp: columns.tp[i]!,
    fn: columns.fn[i]!,
    fp: columns.fp[i]!,
    tn: columns.tn[i]!,
    sensitivity: columns.sensitivity[i]!,
    specificity: columns.specificity[i]!,
    youden: columns.youden[i]!,
    ppv: existing(columns.ppv[i]!),
    npv: existing(columns.npv[i]!),
  }));
}
