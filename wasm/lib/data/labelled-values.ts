// A marker's values that the file writes as text, and cut-offs that are given so.
import { InputError } from "../errors.js";
import { quoted, suggestion } from "../spelling.js";
import { levelKey } from "../table/levels.js";
import type { Censored } from "./detection-limits.js";

export interface LabelledValue {
  value: number;
  label: string;
}

export function labelledValues(grades: string[] | undefined, censored: Censored[]): LabelledValue[] {
  if (grades?.length) return grades.map((label, place) => ({ value: place + 1, label }));
  return censored.map(({ value, label }) => ({ value, label }));
}

function valueLabelled(text: string, labels: LabelledValue[]): number {
  if (labels.length === 0)
    throw new InputError("cutoff", `The cut-off must be a number, not the text ${quoted(text)}.`);
  const named = (spelling: string): LabelledValue | undefined =>
    labels.find(({ label }) => levelKey(label).replaceAll(" ", "") === levelKey(spelling).replaceAll(" ", ""));
  // An answer prints a grade after its sign.
  const bare = text.replace(/^\s*([≥≤]|[<>]?=)\s*/, "");
  const found = named(text) ?? named(bare);
  if (found) return found.value;
  const known = labels.map(({ label }) => label);
  throw new InputError("cutoff", `The marker has no value ${quoted(bare)}. ${suggestion(bare, known)}`);
}

export function valueOfCutoff(cutoff: number | string, labels: LabelledValue[], censored: Censored[]): number {
  if (typeof cutoff === "string") return valueLabelled(cutoff, labels);
  const passed = censored.find(({ side, value }) => (side === "low" ? cutoff < value : cutoff > value));
  if (!passed || !Number.isFinite(cutoff)) return cutoff;
  throw new InputError(
    "cutoff",
    `The cut-off lies beyond the detection limit, so it is unknown on which side the results ${passed.label} fall. Choose one inside the measured range.`,
  );
}
