// Whether the sample's prevalence is the patients'. Predictive values and net benefit wait for this, and nothing else does.
import { levelKey, type RowCounts } from "aucalc";
import { shortPercent } from "../../figure/format.ts";
import type { SideQuestion } from "../../figure/types.ts";
import { casesNoun } from "../shared/words.ts";
import type { Labels } from "../view.ts";

export interface PrevalenceValues {
  prevalence?: number;
  samplePrevalence?: string;
  time?: string;
}

/** People who are followed were recruited before their outcome was known. */
export const awaitsPrevalence = ({ prevalence, samplePrevalence, time }: PrevalenceValues): boolean =>
  prevalence === undefined && samplePrevalence !== undefined && time === undefined;

/** For a table's note, in the place of the prevalence. */
export const waitingNote = "Predictive values and net benefit wait for the prevalence.";

/** `share` is the sample's. */
export function prevalenceQuestion(
  counts: RowCounts,
  share: number,
  values: PrevalenceValues,
  labels: Labels = {},
): SideQuestion | undefined {
  if (!awaitsPrevalence(values)) return undefined;
  return {
    question: `In this sample, ${shortPercent(share)} are ${casesNoun(labels)}. Is that so of the patients who would be tested?`,
    message:
      "Predictive values and net benefit depend on it. It is not so if cases and controls were recruited separately.",
    remedies: [{ label: `Yes, use ${shortPercent(share)}`, set: { samplePrevalence: "" } }],
    entry: {
      parameter: "prevalence",
      label: "No, their prevalence is",
      first: counts.cases === counts.controls || levelKey(counts.event[0]).startsWith("case"),
    },
  };
}
