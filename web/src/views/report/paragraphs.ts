// Sentences that every methods paragraph has.
import { type DataParameters, listed, quoted, type RowCounts } from "aucalc";
import { counted, shortPercent } from "../../figure/format.ts";
import { version } from "../../version.ts";
import { rowsLeftOut } from "../shared/data-words.ts";

/** "In crp, −99 was taken as missing, and ND was set at 0.35." */
function readingStated({ column, standIns, censored }: RowCounts["readings"][number]): string {
  const treatment = (value: number | undefined): string => {
    const end = censored.find((each) => each.value === value);
    if (end) return `tied as the ${end.side === "low" ? "lowest" : "highest"} result`;
    return value === undefined ? "treated as missing" : `set at ${value}`;
  };
  const stated = standIns.slice(0, 6).map(({ cell, value }) => `${quoted(cell)} was ${treatment(value)}`);
  return ` In ${column}, ${listed(standIns.length > 6 ? [...stated, "other such results likewise"] : stated)}.`;
}

const either = (labels: string[]): string =>
  listed(
    labels.map((label) => label || "empty"),
    "disjunction",
  );

export function rowsParagraph(counts: RowCounts, { prevalence, count }: DataParameters): string {
  const { cases, controls, excluded, outcome, event, nonevent } = counts;
  return [
    `The analysis used ${counted(cases, "case")} (${outcome}: ${either(event)}) and ${counted(controls, "control")} (${either(nonevent)}) with complete data.`,
    excluded > 0 ? ` Another ${rowsLeftOut(counts, "record")}` : "",
    count === undefined ? "" : ` Each row stood for the number of people in ${count}.`,
    ...counts.readings.map(readingStated),
    prevalence === undefined ? "" : ` We assumed a prevalence of ${shortPercent(prevalence)}.`,
  ].join("");
}

export function software({ seed, replicates }: DataParameters): string {
  return `All analyses used aucalc ${version}${replicates === 0 ? "" : `, with the random seed ${seed}`}.`;
}
