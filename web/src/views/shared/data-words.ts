// What the views of data say about their rows, ranges and shapes.
import type { Direction, PartialRange, RowCounts, ShapeFit } from "aucalc";
import { counted, people, pValue, ratio, shortPercent } from "../../figure/format.ts";
import { shade } from "../../figure/series.ts";
import type { Series } from "../../figure/types.ts";

const either = (values: string[]): string => values.map((value) => `“${value}”`).join(" or ");

/** "212 cases (diagnosis is “malignant”) and 357 controls (“benign”). No rows were left out." */
export function rowsUsed({ cases, controls, excluded, exclusions, outcome, event, nonevent }: RowCounts): string {
  const reasons = exclusions.map(({ reason, count }) => `${people(count)} where ${reason}`).join("; ");
  const left =
    excluded === 0 ? "No rows were left out." : `${counted(excluded, "row was", "rows were")} left out: ${reasons}.`;
  return `${counted(cases, "case")} (${outcome} is ${either(event)}) and ${counted(controls, "control")} (${either(nonevent)}). ${left}`;
}

export function directionStated(name: string, direction: Direction): string {
  return `${direction === "lower" ? "Lower" : "Higher"} ${name} points to disease.`;
}

export function rangeStated({ maxFpr = 1, minSensitivity }: PartialRange): string {
  return minSensitivity === undefined
    ? `specificity ${shortPercent(1 - maxFpr)} to 100%`
    : `sensitivity ${shortPercent(minSensitivity)} to 100%`;
}

export function rangeShade({ maxFpr = 1, minSensitivity }: PartialRange): Series {
  const box = shade("Partial range", "reference", { x: [0, minSensitivity === undefined ? maxFpr : 1], y: [1, 1] });
  return minSensitivity === undefined ? box : { ...box, y: [minSensitivity, 1, 1, minSensitivity] };
}

/** With under about 200 in a group, the test often misses a variance ratio of 1.5. */
export function weakEvidence(...groupSizes: number[]): string {
  return Math.min(...groupSizes) < 200 ? ", though in a sample this small that is weak evidence of shape" : "";
}

export function shapeVerdict({ fit, cases, controls }: RowCounts & { fit: ShapeFit | undefined }): string {
  if (!fit) return "Its shape cannot be tested on these data.";
  const test = `b = ${ratio(fit.b)}, ${pValue(fit.p)}`;
  if (!fit.asymmetric) return `Its curve shows no clear asymmetry (${test})${weakEvidence(cases, controls)}.`;
  return `Its curve is asymmetric (${test}): it does ${fit.b < 1 ? "better at high specificity" : "better at high sensitivity"} than its AUC suggests, and worse at the other end.`;
}

export function prevalenceStated(stated: number | undefined, used: number): string {
  return `${stated === undefined ? "the sample’s" : "the stated"} prevalence of ${shortPercent(used)}`;
}
