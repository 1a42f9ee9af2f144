// What the sentences, tables and charts of one patient's result share.
import type { PatientCurves, PatientParameters, SecondTest } from "aucalc";
import { type Format, shortPercent } from "../../figure/format.ts";
import { tidy } from "../../params/scales.ts";
import type { Filled } from "../view.ts";

export type Values = Filled<PatientParameters, "prevalence">;

/** Above, below, or equal but for rounding. */
const side = (value: number, bound: number): number =>
  Math.abs(value - bound) <= 1e-10 * bound * (1 - bound) ? 0 : Math.sign(value - bound);

/** Two digits, or as many more as show on which side of the starting point and of the threshold a probability lies. */
export function chanceFormat({ prevalence, threshold = prevalence }: Values): Format {
  const bounds = [prevalence, threshold];
  const digits = [2, 3, 4, 5, 6, 7, 8, 9, 10];
  // 1 in 15 is shown as 6.667%, unless the other entry is as near as that.
  const enough = digits.find(
    (n) => n >= 4 && side(tidy(prevalence, n), tidy(threshold, n)) === side(prevalence, threshold),
  );
  const shown = (bound: number): number => tidy(bound, enough ?? 11);
  return (value) => {
    if (value === undefined || value < 1e-8 || value > 1 - 1e-8) return shortPercent(value);
    const equal = bounds.find((bound) => side(value, bound) === 0);
    const isClear = (rounded: number): boolean =>
      bounds.every((bound) => side(rounded, shown(bound)) === side(value, bound));
    const rounded = equal ? shown(equal) : (digits.map((n) => tidy(value, n)).find(isClear) ?? value);
    return `${Number((100 * rounded).toPrecision(13))}%`;
  };
}

/** The four pairs of results, each under the name of its probability and of its curve. */
export function pairsOf(second: SecondTest): { name: keyof PatientCurves; label: string; after: number | undefined }[] {
  return (
    [
      ["afterBothPositive", "Both positive"],
      ["afterPositiveThenNegative", "Positive, then negative"],
      ["afterNegativeThenPositive", "Negative, then positive"],
      ["afterBothNegative", "Both negative"],
    ] as const
  ).map(([name, label]) => ({ name, label, after: second[name] }));
}
