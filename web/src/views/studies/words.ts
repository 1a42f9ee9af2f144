// What the figures of both kinds of pooling share.
import { type Estimate, listed, type StudiesParameters, type StudiesResult } from "aucalc";
import type { Forest, ForestRow } from "../../figure/charts.ts";
import { counted, pValue, ratio } from "../../figure/format.ts";
import type { Table } from "../../figure/types.ts";

export type Values = StudiesParameters;
export type Tables = Extract<StudiesResult, { pool: "counts" }>;
export type Aucs = Extract<StudiesResult, { pool: "auc" }>;
type Study = StudiesResult["studies"][number];

/** A canvas can hold no more. */
const mostRows = 150;

export const studiesCounted = (count: number): string => counted(count, "study", "studies");
export const across = ({ used }: StudiesResult): string =>
  used === 1 ? "In one study" : `Across ${studiesCounted(used)}`;

/** "Left out by choice: Elm. Left out for a missing figure: Oak and Yew." */
export function leftOut({ studies, summaryRows }: StudiesResult): string {
  const reasons = { omitted: "by choice", incomplete: "for a missing figure", total: "as the table’s own summary" };
  const sentences = Object.entries(reasons).flatMap(([reason, why]) => {
    const names = (studies as Study[]).filter((study) => study.leftOut === reason).map(({ name }) => name);
    const shown = names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names;
    return names.length > 0 ? [`Left out ${why}: ${listed(shown)}.`] : [];
  });
  if (summaryRows.length > 0) sentences.push(`Skipped as totals: ${counted(summaryRows.length, "row")}.`);
  return sentences.join(" ") || "No study was left out.";
}

export function subgroupsStated({ subgroupP }: StudiesResult, { group }: Values): string {
  if (subgroupP === undefined) return "";
  return ` The subgroups of ${group} ${subgroupP < 0.05 ? "differ" : "show no clear difference"} (${pValue(subgroupP)}).`;
}

export const subgroupNames = ({ groups, studies }: StudiesResult): string[] =>
  groups.map(
    (name, i) => `${name} (${studiesCounted((studies as Study[]).filter(({ group }) => group === i).length)})`,
  );

export type Limits = Partial<Estimate> | undefined;

/** Each study, under its subgroup if it has one, then the summary and the range. */
export function forestOf<S extends Study>(
  result: StudiesResult & { studies: S[] },
  columns: Forest["columns"],
  print: (limits: Partial<Estimate>) => string,
  figures: { of(study: S): Limits[]; subgroups: Limits[][]; summary: Limits[]; range: Limits[] },
  caption: string,
): Forest {
  const row = (label: string, limits: Limits[], mark?: ForestRow["mark"], colour?: ForestRow["colour"]): ForestRow => ({
    label,
    mark,
    colour,
    cells: limits.map((each) => ({ ...each, text: each ? print(each) : "–" })),
  });
  const all: S[] = result.studies.filter((study) => study.leftOut !== "total");
  const shown = all.length > mostRows ? [] : all;
  const studyRow = (study: S): ForestRow => ({ ...row(study.name, figures.of(study)), weak: Boolean(study.leftOut) });
  const grouped = figures.subgroups.flatMap((limits, i) => [
    ...shown.filter(({ group }) => group === i).map(studyRow),
    row(result.groups[i]!, limits, "diamond", "other"),
  ]);
  const hasRange = figures.range.some(Boolean);
  return {
    kind: "forest",
    id: "forest",
    title: "Forest plot",
    caption: [
      shown.length > 0 ? caption : `Over ${mostRows} studies are too many to draw.`,
      grouped.length > 0 ? "Diamonds mark each subgroup and the summary." : "The diamond is the summary.",
      hasRange ? "The bar is the 95% prediction interval." : "",
      shown.some((study) => study.leftOut) ? "Hollow studies are left out." : "",
    ]
      .filter(Boolean)
      .join(" "),
    heading: "Study",
    columns,
    rows: [
      ...grouped,
      ...shown.filter((study) => grouped.length === 0 || study.leftOut).map(studyRow),
      row("Summary", figures.summary, "diamond"),
      ...(hasRange ? [row("New setting", figures.range, "range")] : []),
    ],
  };
}

export function influenceTable<S extends Study>(
  studies: S[],
  columns: string[],
  cells: (study: S) => string[],
): Table[] {
  const pooled = studies.filter((study) => !study.leftOut);
  const most = pooled.reduce((best, study) => ((study.influence ?? 0) > (best.influence ?? 0) ? study : best));
  const table = {
    id: "influence",
    title: "The summary without each study",
    columns: ["Study", ...columns, "Shift, in standard errors"],
    rows: pooled.map((study) => [study.name, ...cells(study), ratio(study.influence)]),
    note: `${most.influence ? `${most.name} moves the summary most. ` : ""}A shift above 1 means that the answer leans on that study.`,
  };
  return pooled.length > 1 ? [table] : [];
}
