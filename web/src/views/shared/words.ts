// Phrases that several views use.
import type { Cells } from "aucalc";
import { counted, people, say, strong } from "../../figure/format.ts";
import type { Sentence } from "../../figure/types.ts";
import type { Labels } from "../view.ts";

const condition = ({ followed }: Labels): string => (followed ? "event" : "disease");
export const casesName = (labels: Labels): string => labels.caseLabel ?? `With the ${condition(labels)}`;
export const controlsName = (labels: Labels): string => labels.controlLabel ?? `Without the ${condition(labels)}`;
export const testName = (labels: Labels, otherwise = "the test"): string => labels.markerLabel ?? otherwise;
export const diseaseName = ({ caseLabel, followed }: Labels): string =>
  caseLabel === undefined ? (followed ? "the event" : "disease") : `“${caseLabel}”`;

const named = (label: string | undefined, noun: string): string => (label === undefined ? noun : `“${label}” ${noun}`);
/** The groups inside a sentence: "cases", or "“Sepsis” cases". */
export const casesNoun = (labels: Labels, noun = "cases"): string => named(labels.caseLabel, noun);
export const controlsNoun = (labels: Labels, noun = "controls"): string => named(labels.controlLabel, noun);

/** "Of 1,000 people, 100 have the disease." */
export function whoIsIll({ tp, fn, fp, tn }: Cells, labels: Labels): Sentence {
  const ill = labels.caseLabel === undefined ? "have the disease" : `are in the “${labels.caseLabel}” group`;
  return say`Of ${people(tp + fn + fp + tn)} people, ${strong(people(tp + fn))} ${ill}.`;
}

/** "…The test finds 46 of them and raises 90 false alarms." */
export function whatTheTestDoes(cells: Cells, labels: Labels): Sentence {
  return say`${whoIsIll(cells, labels)} ${testName(labels, "The test")} finds ${strong(people(cells.tp))} of them and raises ${strong(counted(cells.fp, "false alarm"))}.`;
}
