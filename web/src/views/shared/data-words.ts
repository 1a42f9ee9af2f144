// What the views of data say about their rows, ranges and shapes.
import {
  type DataParameters,
  type Direction,
  type Judgement,
  listed,
  type PartialRange,
  type RowCounts,
  type ShapeFit,
  type StudyDesign,
} from "aucalc";
import {
  counted,
  type Format,
  interval,
  people,
  percent,
  pValue,
  say,
  shortPercent,
  strong,
} from "../../figure/format.ts";
import { box } from "../../figure/series.ts";
import type { Series } from "../../figure/charts.ts";
import type { Sentence } from "../../figure/types.ts";
import { type Followed, horizonNamed, within } from "../time/words.ts";
import type { Labels } from "../view.ts";
import { casesNoun, controlsNoun, diseaseName } from "./words.ts";

const casesCounted = (count: number, labels: Labels): string => counted(count, casesNoun(labels, "case"));
const controlsCounted = (count: number, labels: Labels): string => counted(count, controlsNoun(labels, "control"));

const either = (values: string[]): string => values.map((value) => (value ? `“${value}”` : "empty")).join(" or ");

/** "240 rows (49 cases, 191 controls) were left out, because “x” is missing." */
export function rowsLeftOut(
  { excluded, exclusions, excludedCases, excludedControls, time }: RowCounts,
  noun = "row",
  labels: Labels = {},
): string {
  if (excluded === 0) return "No rows were left out.";
  const lost = time
    ? `${people(excludedCases)} with the event, ${people(excludedControls)} without`
    : `${casesCounted(excludedCases, labels)}, ${controlsCounted(excludedControls, labels)}`;
  const groups = excludedCases + excludedControls > 0 ? ` (${lost})` : "";
  const why =
    exclusions.length === 1
      ? `, because ${exclusions[0]!.reason}`
      : `: ${exclusions.map(({ reason, count }) => `${people(count)} where ${reason}`).join("; ")}`;
  return `${counted(excluded, noun)}${groups} ${excluded === 1 ? "was" : "were"} left out${why}.`;
}

export type DesignColumns = Pick<DataParameters, "count" | "weight" | "cluster" | "time" | "validateOn">;

/** Whether the people are independent, and weigh alike. */
export const isSimple = ({ weight, cluster }: DesignColumns): boolean => weight === undefined && cluster === undefined;

/** Whether pROC's methods apply: no row has a weight, for sampling or for censoring. */
export const isPlain = (columns: DesignColumns): boolean => isSimple(columns) && columns.time === undefined;

/** How many rows there are and how many people, where those differ. It starts with a space. */
function designStated(design: StudyDesign, { count, weight, cluster }: DesignColumns): string {
  const facts = [
    count && `count ${counted(design.people, "person", "people")} (${count})`,
    cluster && `come from ${people(design.clusters)} people or other clusters (${cluster})`,
    weight &&
      `are weighted by ${weight}${design.effectivePeople ? `, for an effective size of ${people(design.effectivePeople)}` : ""}`,
  ].filter((fact) => typeof fact === "string");
  return facts.length === 0 ? "" : ` The ${counted(design.rows, "row")} ${listed(facts)}.`;
}

/** "By 5 years, 285 had the event (status is “1”) and 278 were censored (“0”), leaving 123 still followed." */
function censusStated(result: RowCounts & Followed): string {
  const { events, competing, censored, followed, risk } = result.followUp!;
  const ends = [
    `${people(events)} had the event (${result.outcome} is ${either(result.event)})`,
    result.competing.length > 0 && `${people(competing)} had a competing one (${either(result.competing)})`,
    result.nonevent.length > 0 &&
      `${people(censored)} ${censored === 1 ? "was" : "were"} censored${/^censored$/i.test(result.nonevent.join()) ? "" : ` (${either(result.nonevent)})`}`,
  ].filter((end) => end !== false);
  return `By ${horizonNamed(result)}, ${listed(ends)}, leaving ${people(followed)} still followed. The risk is ${percent(risk)}${censored > 0 ? ", allowing for censoring" : ""}.`;
}

/** "212 cases (diagnosis is “malignant”) and 357 controls (“benign”). No rows were left out." */
export function rowsUsed(
  result: RowCounts & Followed & { design: StudyDesign },
  columns: DesignColumns,
  labels: Labels = {},
): string {
  const { cases, controls, outcome, event, nonevent, design } = result;
  const groups = result.followUp
    ? censusStated(result)
    : `${casesCounted(cases, labels)} (${outcome} is ${either(event)}) and ${controlsCounted(controls, labels)} (${either(nonevent)}).`;
  return `${groups}${designStated(design, columns)} ${rowsLeftOut(result, columns.count ? "record" : "row", labels)}${columns.validateOn && !("validation" in result) ? ` Those where ${columns.validateOn} are kept aside for validation.` : ""}`;
}

/** For a caption that must stand alone. */
export function groupSizes(
  result: Pick<RowCounts, "cases" | "controls"> & Partial<Followed>,
  labels: Labels = {},
): string {
  const { cases, controls, followUp, time } = result;
  const censored = followUp?.censored ? `, weighted for the ${people(followUp.censored)} censored` : "";
  return `${casesCounted(cases, labels)}${within({ followUp, time })} and ${controlsCounted(controls, labels)}${censored}`;
}

export function directionStated(name: string, direction: Direction, labels: Labels = {}): string {
  return `${direction === "lower" ? "Lower" : "Higher"} ${name} points to ${diseaseName(labels)}.`;
}

export function rangeStated({ maxFpr = 1, minSensitivity }: PartialRange): string {
  return minSensitivity === undefined
    ? `specificity ${shortPercent(1 - maxFpr)} to 100%`
    : `sensitivity ${shortPercent(minSensitivity)} to 100%`;
}

export function rangeShade({ maxFpr = 1, minSensitivity }: PartialRange): Series {
  return box("Partial range", "reference", [0, minSensitivity === undefined ? maxFpr : 1], [minSensitivity ?? 0, 1]);
}

/** " (95% interval 0.012 to 0.094, p = 0.012)", with whichever of the two exist. */
export function evidence({ difference, p }: Pick<Judgement, "difference" | "p">, format: Format): string {
  const parts = [
    ...(difference.low === undefined ? [] : [`95% interval ${interval(difference, format)}`]),
    ...(p === undefined ? [] : [pValue(p)]),
  ];
  return parts.length === 0 ? "" : ` (${parts.join(", ")})`;
}

export function tooSmallToTell({ tooSmall }: { tooSmall: boolean }, what = ""): Sentence {
  return tooSmall ? say` The study is ${strong("too small to tell")}${what && ` ${what}`}.` : [];
}

/** The p-value that `asymmetric` rests on. */
export const shapeP = (fit: ShapeFit | undefined): number | undefined => fit?.smallSampleP ?? fit?.p;

/** Weighted or censored rows never have a shape fit, so the reason stands under the table that would hold it. */
export const isOnShape = (note: string): boolean => note.includes("only for independent people");

export function shapeVerdict({ fit }: { fit: ShapeFit | undefined }): string {
  if (!fit) return "Its shape cannot be tested on these data.";
  const test = pValue(shapeP(fit));
  if (!fit.asymmetric)
    return `Its curve shows no clear asymmetry (${test})${fit.tooSmall ? ", though in a sample this small that is weak evidence of shape" : ""}.`;
  return `Its curve is asymmetric (${test}): it does ${fit.b < 1 ? "better at high specificity" : "better at high sensitivity"} than its AUC suggests, and worse at the other end.`;
}

export function prevalenceStated(stated: number | undefined, used: number): string {
  return `${stated === undefined ? "the sample’s" : "the stated"} prevalence of ${shortPercent(used)}`;
}
