// A table's columns, by name and by what they could serve as.
import { type ColumnOutline, levelKey, type Outline } from "aucalc";
import type { Settings } from "../../params/settings.ts";

export function columnNamed(outline: Outline, name: string | undefined): ColumnOutline | undefined {
  const loose = name?.trim().toLowerCase();
  return (
    outline.columns.find((column) => column.name === name) ??
    outline.columns.find((column) => column.name.toLowerCase() === loose)
  );
}

const backgroundName =
  /^(sex|gender|male|female|age|race|ethnicity|site|cent(er|re)|hospital|cohort|batch|eye|side|year|date|bed|room|ward|visit|(grand )?total)$|[_ ](cohort|origin|date|year)$/i;

/** Whether it describes who the people are, or where they came from. */
export function isBackground({ name, levels }: ColumnOutline): boolean {
  const values = levels?.map(({ label }) => levelKey(label)).join();
  return backgroundName.test(name) || values === "f,m" || values === "female,male";
}

/** As an outcome. A column that only marks some rows has the empty cell as its second value. */
export function valuesOf({ levels = [], empty = 0 }: ColumnOutline): NonNullable<ColumnOutline["levels"]> {
  return levels.length === 1 && empty > 0 ? [...levels, { label: "", count: empty }] : levels;
}

/** A stable order, with the highest score first. */
export function likeliestFirst(columns: ColumnOutline[], score: (column: ColumnOutline) => number): ColumnOutline[] {
  return columns
    .map((column) => ({ column, score: score(column) }))
    .toSorted((a, b) => b.score - a.score)
    .map(({ column }) => column);
}

/** The columns that say who the rows are, and so can be no marker. */
export const columnsWithParts = ({
  outcome,
  count,
  weight,
  cluster,
  time,
  start,
}: Settings): (string | undefined)[] => [outcome, count, weight, cluster, time, start];

export const couldBeMarker = ({ numeric, levels, looksLike }: ColumnOutline): boolean =>
  looksLike !== "identifier" && (numeric || Boolean(levels?.length));

/** By their looks alone. Ordering them by AUC would be choosing a result. */
export function possibleMarkers(outline: Outline, taken: (string | undefined)[]): ColumnOutline[] {
  const others = taken.map((name) => columnNamed(outline, name));
  return likeliestFirst(
    outline.columns.filter((column) => !others.includes(column) && couldBeMarker(column)),
    (column) =>
      4 * Number(column.numeric) +
      Number((column.levels?.length ?? 9) > 2) -
      2 * Number(isBackground(column)) -
      8 * Number(column.looksLike !== undefined),
  );
}

/** The column to start with, or "". Every answer names its marker, so this cannot make one untrue. */
export function firstMarker(outline: Outline, taken: (string | undefined)[]): string {
  const [first] = possibleMarkers(outline, taken);
  return first && !first.looksLike ? first.name : "";
}

export function firstGroup(outline: Outline, taken: (string | undefined)[]): string {
  const columns = outline.columns.filter(
    ({ name, levels, looksLike }) => levels && !looksLike && !taken.includes(name),
  );
  return likeliestFirst(columns, ({ levels }) => -Math.abs(levels!.length - 2))[0]?.name ?? "";
}
