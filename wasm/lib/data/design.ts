// The columns that say what each row stands for: how many people, with what weight, and in which cluster.
import { InputError } from "../errors.js";
import { quoted } from "../spelling.js";
import { saysNothing } from "../table/cell.js";
import { type Column, identitiesOf, labelAt, numbersOf } from "../table/column.js";
import { settledMark } from "../table/decimal-mark.js";
import { levelKey } from "../table/levels.js";
import { grouped } from "../table/limits.js";
import type { Table } from "../table/table.js";
import { saidOf } from "./per-column.js";
import type { Needed } from "./sample.js";
import type { ReadingRules, Selection } from "./schemas.js";
import type { StandIn } from "./readings.js";

const mostPeople = 1e9;

export interface Design {
  /** How many people each row stands for, where that is not one. */
  times: Uint32Array | undefined;
  weights: Needed | undefined;
  clusters: Needed | undefined;
  /** The names of those columns, and of any that give the follow-up. */
  designColumns: string[];
}

/** Whether a cell is one that the user has said means missing, or else holds a dash or the like. */
export function blankIn(
  column: Column,
  values: Float64Array,
  { missingCodes }: ReadingRules,
): (row: number) => boolean {
  const codes = saidOf(missingCodes, column.name)?.map(levelKey) ?? [];
  return (row) => {
    const label = labelAt(column, row);
    if (!label) return Number.isNaN(values[row]) || (codes.length > 0 && codes.includes(String(values[row])));
    const key = label.text.toLowerCase();
    return label.blankAmongNumbers || saysNothing(key) || codes.includes(key);
  };
}

/** For an account of how the column was read. */
export const codesOf = ({ name }: Column, { missingCodes }: ReadingRules): StandIn[] =>
  (saidOf(missingCodes, name) ?? []).map((cell) => ({ cell, value: undefined }));

/** NaN for a blank. Throws for the first cell that is not `allowed`, which `must` describes. */
export function readAmounts(
  table: Table,
  column: Column,
  parameter: string,
  rules: ReadingRules,
  { allowed, must }: { allowed: (value: number) => boolean; must: string },
): Float64Array {
  const given = numbersOf(column, settledMark(table, column, rules.decimalMark));
  const isBlank = blankIn(column, given, rules);
  const hasCodes = codesOf(column, rules).length > 0;
  let values = given;
  for (let row = 0; row < given.length; row++) {
    if (!hasCodes && allowed(given[row]!)) continue;
    if (isBlank(row)) (values = values === given ? given.slice() : values)[row] = NaN;
    else if (!allowed(given[row]!)) {
      const text = labelAt(column, row)?.text;
      const cell = text === undefined ? String(given[row]).replace("-", "−") : quoted(text);
      throw new InputError(parameter, `${table.place(column, row)} is ${cell}, and ${must}.`);
    }
  }
  return values;
}

/** An empty cell, or a dash, is nobody. */
function readCounts(table: Table, column: Column, rules: ReadingRules): Uint32Array {
  const counts = readAmounts(table, column, "count", rules, {
    allowed: (count) => Number.isInteger(count) && count >= 0,
    must: "a count of people must be a whole number, 0 or more. If these are sampling weights, give them as weights",
  });
  let people = 0;
  for (let row = 0; row < counts.length; row++) people += counts[row] || 0;
  if (people > mostPeople)
    throw new InputError(
      "count",
      `${quoted(column.name)} adds up to more than ${grouped(mostPeople)}, which is the limit.`,
    );
  return new Uint32Array(counts);
}

/** A row that weighs nothing was not sampled, and is no loss. */
function readWeights(table: Table, column: Column, rules: ReadingRules): Needed {
  const values = readAmounts(table, column, "weight", rules, {
    allowed: (weight) => weight >= 0 && weight < Infinity,
    must: "a weight must be a finite number that is not negative",
  });
  const weights = { name: column.name, values, dropped: new Map<number, string>(), standIns: codesOf(column, rules) };
  if (!values.includes(0)) return weights;
  values.forEach((weight, row) => weight === 0 && weights.dropped.set(row, "0"));
  return { ...weights, values: values.map((weight) => weight || NaN), selects: true };
}

function readClusters(table: Table, column: Column, rules: ReadingRules): Needed {
  const values = identitiesOf(column);
  const isBlank = blankIn(column, column.numbers, rules);
  const mayBeBlank = column.labels.length > 0 || codesOf(column, rules).length > 0;
  for (let row = 0; row < values.length; row++) {
    if (mayBeBlank && isBlank(row)) values[row] = NaN;
    else if (Math.abs(values[row]!) > Number.MAX_SAFE_INTEGER) {
      throw new InputError(
        "cluster",
        `${table.place(column, row)} has too many digits to be told from its neighbours. Put a letter before each identifier.`,
      );
    }
  }
  return { name: column.name, values, dropped: new Map(), standIns: codesOf(column, rules) };
}

export function readDesign(table: Table, choice: Selection, outcome: string): Design {
  const designColumns: string[] = [];
  const read = <T>(
    parameter: "count" | "weight" | "cluster",
    reader: (table: Table, column: Column, rules: ReadingRules) => T,
  ): T | undefined => {
    const name = choice[parameter];
    if (name === undefined) return undefined;
    const column = table.column(name, parameter);
    if ([outcome, ...designColumns].includes(column.name))
      throw new InputError(
        parameter,
        `${quoted(column.name)} already has another part, so it cannot be the ${parameter} too.`,
      );
    designColumns.push(column.name);
    return reader(table, column, choice);
  };
  return {
    times: read("count", readCounts),
    weights: read("weight", readWeights),
    clusters: read("cluster", readClusters),
    designColumns,
  };
}
