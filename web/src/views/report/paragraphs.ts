// Sentences that every methods paragraph has.
import { type DataParameters, listed, type RowCounts } from "aucalc";
import { counted, shortPercent } from "../../figure/format.ts";
import { version } from "../../version.ts";
import { rowsLeftOut } from "../shared/data-words.ts";

const limitRules = {
  tie: "were set at the limit",
  half: "were set at half of a lower limit, or at an upper limit",
  zero: "were set at 0 below a limit, or at an upper limit",
  exclude: "were left out",
};

export function rowsParagraph(counts: RowCounts, { prevalence, limits }: DataParameters): string {
  const { cases, controls, excluded, outcome, event, nonevent } = counts;
  return [
    `The analysis used ${counted(cases, "case")} (${outcome}: ${listed(event, "disjunction")}) and ${counted(controls, "control")} (${listed(nonevent, "disjunction")}) with complete data.`,
    excluded > 0 ? ` Another ${rowsLeftOut(counts, "participant")}` : "",
    limits ? ` Results beyond a detection limit ${limitRules[limits]}.` : "",
    prevalence === undefined ? "" : ` We assumed a prevalence of ${shortPercent(prevalence)}.`,
  ].join("");
}

export function software({ seed, replicates }: DataParameters): string {
  return `All analyses used aucalc ${version}${replicates === 0 ? "" : `, with the random seed ${seed}`}.`;
}
