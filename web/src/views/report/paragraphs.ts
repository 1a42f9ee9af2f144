// Sentences that every methods paragraph has.
import { type DataParameters, listed, quoted, type RowCounts, type ShapeFit, type StudyDesign } from "aucalc";
import { counted, people, ratio, shortPercent } from "../../figure/format.ts";
import { version } from "../../version.ts";
import { type DesignColumns, isSimple, rowsLeftOut } from "../shared/data-words.ts";
import { type Followed, horizonNamed } from "../time/words.ts";
import type { Citations } from "./references.ts";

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

function followUpStated(counts: RowCounts & Followed, subject: string): string {
  const { cases, controls, censored, outcome, event, competing, followUp, time } = counts;
  const source = time!.dates ? `from ${time!.dates.start} to ${time!.column}` : time!.column;
  const rivals =
    competing.length > 0 ? `, ${people(followUp!.competing)} had a competing event (${either(competing)})` : "";
  return `${subject} ${people(cases + controls + censored)} people with complete data, and their follow-up (${source}). By the horizon of ${horizonNamed(counts)}, ${people(cases)} had the event (${outcome}: ${either(event)})${rivals}, ${people(censored)} were censored and ${people(followUp!.followed)} were still followed.`;
}

/** How censoring entered the analysis, if there is follow-up. */
export function censoringParagraph({ followUp }: Followed, cite: Citations["cite"], grouped = false): string {
  if (!followUp) return "";
  return `Cases were those with the event by the horizon, and controls those still followed there${followUp.hasCompeting ? " or with a competing event before it" : ""}. Each was weighted by the inverse of the Kaplan–Meier probability of remaining uncensored ${cite("uno", "blanche")}, estimated ${grouped ? "in each group and " : ""}anew in each resample. This assumes that censoring is unrelated to the predictors. Variances from a formula treat these weights as known.`;
}

export function rowsParagraph(
  counts: RowCounts & Followed,
  { prevalence, count, computed = {}, where, validateOn }: Partial<DataParameters>,
  subject = "The analysis used",
): string {
  const { cases, controls, excluded, outcome, event, nonevent } = counts;
  return [
    counts.followUp
      ? followUpStated(counts, subject)
      : `${subject} ${counted(cases, "case")} (${outcome}: ${either(event)}) and ${counted(controls, "control")} (${either(nonevent)}) with complete data.`,
    excluded > 0 ? ` Another ${rowsLeftOut(counts, "record")}` : "",
    count === undefined ? "" : ` Each row stood for the number of people in ${count}.`,
    where ? ` Only rows where ${where} were eligible.` : "",
    validateOn ? ` Rows where ${validateOn} were kept aside for validation, and are not among these.` : "",
    ...Object.entries(computed).map(([name, formula]) => ` We computed ${name} as ${formula}.`),
    ...[...counts.formulaReadings, ...counts.readings].map(readingStated),
    prevalence === undefined ? "" : ` We assumed a prevalence of ${shortPercent(prevalence)}.`,
  ].join("");
}

/** How weights and clusters entered the analysis, if they did. */
export function designParagraph(design: StudyDesign, values: DesignColumns, cite: Citations["cite"]): string {
  if (isSimple(values)) return "";
  const { weight, cluster } = values;
  return [
    weight &&
      `Every estimate was weighted by the sampling weights in ${weight}, while counts of cases and controls are unweighted.`,
    cluster && `The ${people(design.rows)} rows formed ${people(design.clusters)} clusters (${cluster}).`,
    `DeLong’s variance was extended by ${cluster ? "summing the rows’ influences within clusters" : "weighting each row’s influence"} ${cite("obuchowski")}, and proportions took their effective sample size ${cite("korn")}.`,
    design.degreesOfFreedom &&
      `Because the clusters were few, intervals and tests used Student’s t with ${ratio(design.degreesOfFreedom)} degrees of freedom.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The number of bootstrap replicates that were drawn. */
export const replicatesOf = ({ design }: { design: StudyDesign }, { replicates }: { replicates: number }): number =>
  design.resamples ? replicates : 0;

export function resamplesStated(replicates: number, { cluster, time }: DesignColumns, stratified: boolean): string {
  return `${people(replicates)} bootstrap resamples${cluster ? " of whole clusters" : stratified && !time ? ", stratified by outcome" : ""}`;
}

export function software({ seed, replicates }: DataParameters): string {
  return `All analyses used aucalc ${version}${replicates === 0 ? "" : `, with the random seed ${seed}`}.`;
}

export const scaled = (...fits: (ShapeFit | undefined)[]): string =>
  fits.some((fit) => fit?.smallSampleP !== undefined) ? ", with the statistic scaled down for the small sample" : "";
