// Several studies, one in each row: reads their figures for the core, and names what it returns.
import type { Core } from "../core.js";
import { InputError } from "../errors.js";
import type { PooledAucs, PooledTables } from "../generated/core.js";
import { check } from "../schema.js";
import { quoted } from "../spelling.js";
import { type Column, labelAt, numbersOf, textAt } from "../table/column.js";
import { settledMark } from "../table/decimal-mark.js";
import { levelKey } from "../table/levels.js";
import { type Columns, Table } from "../table/table.js";
import { type StudiesParameters, studiesSchema, studyColumns, studyFigures, studyNames } from "./studies-schema.js";

const mostStudies = 1000;
const mostGroups = 8;

interface Study {
  name: string;
  /** As they were read, in the order of `studyFigures`. */
  figures: (number | undefined)[];
  /** Why it is not pooled: it is in `omit`, lacks a figure, or is the table's own total. */
  leftOut: "omitted" | "incomplete" | "total" | undefined;
  /** Its place in `groups`. */
  group: number | undefined;
}

type Named<Pool, Pooled extends { studies: object[] }> = Omit<Pooled, "studies"> & {
  pool: Pool;
  /** One for each row. */
  studies: (Study & Pooled["studies"][number])[];
  /** How many were pooled. */
  used: number;
  /** The file's rows of totals and the like, which were not read, by their numbers. */
  summaryRows: number[];
  /** The names of the `subgroups`. */
  groups: string[];
};

export type StudiesResult = Named<"counts", PooledTables> | Named<"auc", PooledAucs>;

const cellAt = (column: Column | undefined, row: number, numbers = column?.numbers): string =>
  column ? (textAt(column, row) ?? (Number.isNaN(numbers![row]) ? "" : String(numbers![row]))) : "";

/** The rows of a table that is small enough to be one of studies, as text to edit. */
export function studyCells(data: Table | Columns): string[][] | undefined {
  const table = Table.from(data);
  if (table.rowCount > mostStudies || table.names.length > 60) return undefined;
  const columns = table.names.map((name) => {
    const column = table.column(name, "data");
    const mark = table.decimalMark(column);
    return { column, numbers: mark ? numbersOf(column, mark) : column.numbers };
  });
  return Array.from({ length: table.rowCount }, (_, row) =>
    columns.map(({ column, numbers }) => cellAt(column, row, numbers)),
  );
}

const isTotal = (name: string): boolean => /^(total|overall|pooled|summary|combined|all studies)( \w+)?:?$/i.test(name);
const isUnreported = (text: string): boolean => /^(n\.?[ra]\.?|not \w+|[-–—?])$/i.test(text);

const share = String.raw`(0?[.,]\d+|1(?:[.,]0+)?)`;
const withLimits = new RegExp(String.raw`^(?:${share} ?(?=[([]))?[([]?${share} ?(?:[-–—;,]|to) ?${share}[)\]]?$`);

/** An AUC with its limits, as "0.81 (0.76 to 0.86)", or in the column of lower limits those alone. */
function figuresInCell(text: string, role: string): number[] | undefined {
  const found = withLimits
    .exec(text)
    ?.slice(1)
    .map((part) => Number(part?.replace(",", ".")));
  return found && role === (Number.isNaN(found[0]) ? "aucLow" : "auc") ? found : undefined;
}

function namedColumns(table: Table, given: StudiesParameters): StudiesParameters & { pool: "counts" | "auc" } {
  const named = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const namesFigures = ["auc", ...studyFigures.counts].some((role) => role in named);
  const all: StudiesParameters = { ...(!namesFigures && studyColumns(table.names)), ...named };
  const hasCounts = studyFigures.counts.every((role) => all[role] !== undefined);
  const { pool = hasCounts || all.auc === undefined ? "counts" : "auc" } = all;
  const needed = pool === "auc" ? (["auc"] as const) : studyFigures.counts;
  const missing = needed.find((role) => all[role] === undefined);
  if (missing)
    throw new InputError(missing, `${missing} is missing. Name the columns of tp, fn, fp and tn, or that of the auc.`);
  const hasText = (role: "auc" | "aucLow"): boolean =>
    all[role] !== undefined && table.column(all[role], role).labels.length > 0;
  if (
    pool === "auc" &&
    !(all.se ?? (all.aucLow && all.aucHigh) ?? (all.people && all.cases)) &&
    !hasText("auc") &&
    !hasText("aucLow")
  )
    throw new InputError(
      "se",
      "Each AUC needs a column for its standard error, or two for its interval, or two for its people and its cases.",
    );
  return { ...all, pool };
}

export function pooledStudies(core: Core, table: Table, parameters: StudiesParameters = {}): StudiesResult {
  const given = namedColumns(table, check(studiesSchema, parameters));
  const { pool } = given;
  if (table.rowCount > mostStudies)
    throw new InputError("data", `This table has ${table.rowCount} rows, and the limit is 1,000 studies.`);
  const columnOf = (
    role: "label" | "year" | "group" | (typeof studyFigures)[typeof pool][number],
  ): Column | undefined => (given[role] === undefined ? undefined : table.column(given[role], role));
  const [labels, years, grouping] = (["label", "year", "group"] as const).map(columnOf);
  const names = studyNames(
    Array.from({ length: table.rowCount }, (_, row) => [cellAt(labels, row), cellAt(years, row)]),
  );
  const omit = (given.omit ?? []).map(String);
  const stranger = omit.find((name) => !names.includes(name));
  if (stranger !== undefined)
    throw new InputError("omit", `There is no study ${quoted(stranger)} to leave out.`, [
      { label: "Forget it", set: { omit: omit.filter((name) => names.includes(name)) } },
    ]);

  const roles = studyFigures[pool];
  const columns = roles.map(columnOf);
  const numbers = columns.map((column, i) => {
    if (column && columns.indexOf(column) < i)
      throw new InputError(roles[i]!, `${quoted(column.name)} is named for two figures. Each needs its own column.`);
    // A count has no decimals, so 1,250 and 1.250 are both thousands. A share has no thousands.
    const [written, ...others] = column?.doubtful ?? [];
    const isCount = pool === "counts" || i > 3;
    const thousands = written === "point" ? "comma" : "point";
    const plain = written && others.length === 0 && column!.proven.size === 0 && (isCount ? thousands : written);
    return column && numbersOf(column, given.decimalMark ?? (plain || settledMark(table, column, undefined)));
  });
  const placeOf = (row: number): string => `Row ${table.rowNumber(row)} (${names[row]!.slice(0, 60)})`;
  const leavingOut = (row: number): InputError["remedies"] => [
    { label: `Leave out ${quoted(names[row]!)}`, set: { omit: [...omit, names[row]!] } },
  ];

  const groups = new Map<string, string>();
  const studies: Study[] = [];
  const rows = names.map((name, row) => {
    const figures = Float64Array.from(numbers, (values) => values?.[row] ?? NaN);
    const has = (...places: number[]): boolean => places.every((i) => !Number.isNaN(figures[i]));
    const chosen = omit.includes(name) ? "omitted" : isTotal(name) ? "total" : undefined;
    columns.forEach((column, i) => {
      const word = column && labelAt(column, row);
      const several = word && figuresInCell(word.text, roles[i]!);
      if (several) return figures.set([i === 0 ? several[0]! : figures[0]!, figures[1]!, ...several.slice(1)]);
      if (chosen || !word || word.blankAmongNumbers || isUnreported(word.text)) return;
      throw new InputError(roles[i]!, `${placeOf(row)}: ${quoted(word.text)} is not a number.`, leavingOut(row));
    });
    const complete = pool === "counts" ? has(0, 1, 2, 3) : has(0) && (has(1) || has(2, 3) || has(4, 5));
    const leftOut = chosen ?? (complete ? undefined : "incomplete");
    const level = cellAt(grouping, row) || "Not stated";
    if (grouping && !leftOut && !groups.has(levelKey(level))) groups.set(levelKey(level), level);
    const group = grouping && !leftOut ? [...groups.keys()].indexOf(levelKey(level)) : undefined;
    studies.push({ name, figures: Array.from(figures, (value, i) => (has(i) ? value : undefined)), leftOut, group });
    return { place: placeOf(row), figures, group: group ?? 0, omitted: leftOut !== undefined };
  });
  if (groups.size > mostGroups)
    throw new InputError("group", `${quoted(grouping!.name)} has ${groups.size} values. The limit is 8 subgroups.`);
  const used = studies.filter(({ leftOut }) => !leftOut).length;
  if (used === 0) {
    const needs = pool === "counts" ? "all four counts" : "an AUC with its standard error, interval or counts";
    throw new InputError(omit.length > 0 ? "omit" : "data", `No study is left that has ${needs}.`);
  }

  try {
    const query = { rows, prevalences: Float64Array.from(given.prevalences ?? []) };
    const pooled = pool === "counts" ? core.pooledTables(query) : core.pooledAucs(query);
    const named = pooled.studies.map((figures, row) => ({ ...studies[row], ...figures }));
    return {
      ...pooled,
      pool,
      studies: named,
      used,
      summaryRows: table.summaryRows,
      groups: [...groups.values()],
    } as StudiesResult;
  } catch (error) {
    const row = error instanceof InputError ? rows.findIndex(({ place }) => error.message.startsWith(place)) : -1;
    if (row >= 0) (error as InputError).remedies.push(...leavingOut(row));
    throw error;
  }
}
