// Looking up a ranked marker's cut-offs.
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

/** The last step whose value is positive at this cut-off. */
export function stepAt({ cutoffs }: C.RankedMarker, cutoff: number): number {
  const sign = Math.sign(cutoffs[0]!);
  let [low, high] = [0, cutoffs.length];
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (sign * cutoffs[middle]! >= sign * cutoff) low = middle;
    else high = middle;
  }
  return low;
}

export function cellsAt({ stairs: { tp, fp } }: C.RankedMarker, step: number): C.Cells {
  return { tp: tp[step]!, fn: tp.at(-1)! - tp[step]!, fp: fp[step]!, tn: fp.at(-1)! - fp[step]! };
}

export function rowsAt(
  core: Core,
  marker: C.RankedMarker,
  steps: Uint32Array,
  prevalence: number | undefined,
): CutoffRow[] {
  const { tp, fp } = marker.stairs;
  const measures = core.cutoffMeasures(
    steps.map((step) => tp[step]!),
    steps.map((step) => fp[step]!),
    tp.at(-1)!,
    fp.at(-1)!,
    prevalence,
  );
  const existing = (value: number): number | undefined => (Number.isNaN(value) ? undefined : value);
  return Array.from(steps, (step, i) => ({
    cutoff: marker.cutoffs[step]!,
    ...cellsAt(marker, step),
    sensitivity: measures.sensitivity[i]!,
    specificity: measures.specificity[i]!,
    youden: measures.youden[i]!,
    ppv: existing(measures.ppv[i]!),
    npv: existing(measures.npv[i]!),
  }));
}

/** Up to `count` rows of the table of all cut-offs, which starts at the strictest. */
export function rowsFrom(
  core: Core,
  marker: C.RankedMarker,
  first: number,
  count: number,
  prevalence: number | undefined,
): CutoffRow[] {
  const length = Math.max(0, Math.min(count, marker.cutoffs.length - 1 - first));
  return rowsAt(
    core,
    marker,
    Uint32Array.from({ length }, (_, i) => first + 1 + i),
    prevalence,
  );
}
