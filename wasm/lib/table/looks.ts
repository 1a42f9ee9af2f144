// What a column seems to hold, by its name and its values. These raise questions, and never answer one.
import { Code, type Column, isNumeric } from "./column.js";
import { dayOf, packedDate, packedNumber } from "./dates.js";
import { type Level, levelsOf } from "./levels.js";

/** An identifier is known by its name, and a serial number only by its values. */
export type Look = "identifier" | "serial" | "counts" | "weights" | "follow-up" | "dates";

/** "PatientID" and "patient_id" become "patient id". */
const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^\p{L}\d#%]+/gu, " ")
    .trim();

const person = "patient|subject|subj|participant|person|record|case|sample|specimen|study|animal|mouse";
const identifierName = new RegExp(
  `(^| )(id|mrn|pid|uid|uuid|ssn|upn|identifier)( |$)|^(${person}) ?(id|no|nr|num|number|code|name|#)?$|^(u?subjid|pa?t ?(id|no|nr)|name|surname|(hospital|nhs|chart|accession) (no|number))$`,
);
const serialName = /(^| )(no|nr|number|index|row|obs|#)$|^(column|unnamed) \d+$|^x$/;
const placeName = /site|cent(er|re)|hospital id|clinic|group|arm|batch|plate|visit|eye|lesion|reader|rater/;
const countName = /^(n|counts?|freq|frequency|number|total|(n|no|number) (of )?(people|patients|subjects|rows))$/;
const weightName =
  /^(w|ipw|iptw|wt(mec|int|saf)\w*|(p|samp|svy|llcp|per) ?(wt|wgt|weight))$|(sampl\w*|survey|design|probability|analysis|case) (wt|wgt|weights?)$/;
const followUpName =
  /^(time|t|days|weeks|months|years)( (in )?(d|days?|weeks?|m|months?|y|years?))?$|follow ?up|^(fu|os|pfs|dfs|rfs|efs|tte?)( |$)|^(fu|s|r|d|obs|event|censor) ?(time|days|months|years)$|surv(ival)?( |time|$)|(time|days|months|years) ?to|^tt[a-z]{3,}$/;

const isWhole = ({ numbers, numerals }: Column): boolean => numerals > 0 && numbers.every((value) => !(value % 1));
const isNeverNegative = ({ numbers }: Column): boolean => !numbers.some((value) => value < 0);
export const isCountable = (column: Column): boolean => isNumeric(column) && isWhole(column) && isNeverNegative(column);
const valueCount = (column: Column): number => levelsOf(column)?.levels.length ?? Infinity;

export function identifierLook(column: Column): Look | undefined {
  const name = wordsOf(column.name);
  const isLabel = !isNumeric(column) || isWhole(column);
  // "Patient" or "case" may be a column of yes and no.
  if (identifierName.test(name) && isLabel && valueCount(column) > Math.min(3, column.numbers.length - 1))
    return "identifier";
  const some = column.numbers.subarray(0, 2000);
  if (!some.every(Number.isInteger) || new Set(some).size < some.length) return undefined;
  const [least, most] = [Math.min(...some), Math.max(...some)];
  const dense = most - least < 1.5 * column.numbers.length;
  const isCode = least >= 10_000 && String(least).length === String(most).length;
  return serialName.test(name) || (some.length > 12 && (dense || isCode)) ? "serial" : undefined;
}

/** Its first cells, up to the first that is missing. */
function leading({ numbers, codes }: Column): number[] {
  const cells = Array.from(numbers.subarray(0, 2000), (value, row) => (codes?.[row] ? -codes[row] : value));
  const end = cells.findIndex(Number.isNaN);
  return end < 0 ? cells : cells.slice(0, end);
}

/** A few rows for each of many values, together: 1, 1, 2, 2, 3, or initials. Sorted dates and scores look much the same. */
function comesInBlocks(column: Column): boolean {
  const cells = leading(column);
  const values = cells.filter((value, row) => value !== cells[row - 1]);
  if (values.length <= 10 || cells.length < 1.3 * values.length || cells.length > 12 * values.length) return false;
  if (isNumeric(column)) return values.every((value, i) => value === values[0]! + i) && values[0] === 1;
  return new Set(values).size > 0.9 * values.length && !/\d[-/.:]\d/.test(column.labels[0]?.text ?? "");
}

/** 1, 2, 3 and on, from 1 again for each group. */
function restarts(column: Column): boolean {
  const cells = leading(column);
  return cells.includes(6) && cells.every((value, row) => value === 1 || value === cells[row - 1]! + 1);
}

function holdsDates(column: Column): boolean {
  const { labels, numerals } = column;
  if (numerals === 0)
    return (
      labels.slice(0, 20).filter(({ text }) => packedDate(text.toLowerCase())).length > Math.min(labels.length, 20) / 2
    );
  const cells = leading(column);
  return cells.length > 0 && cells.every((value) => dayOf(packedNumber(value) ?? NaN, "year-month-day") < Infinity);
}

/** The value that an identifier of people repeats most, among its first thousand values. */
export function repeatedIdentifier(column: Column, look: Look | undefined): Level | undefined {
  if (placeName.test(wordsOf(column.name))) return undefined;
  if (look !== "identifier" && !(look === "serial" && comesInBlocks(column))) return undefined;
  const { numbers, codes, labels } = column;
  const tally = new Map<number | string, number>();
  for (let row = 0; row < numbers.length; row++) {
    const value = labels[(codes?.[row] ?? 0) - Code.firstLabel]?.text ?? numbers[row]!;
    const count = tally.get(value);
    if (count || (tally.size < 1000 && !Number.isNaN(value))) tally.set(value, (count ?? 0) + 1);
  }
  const [[value, count] = ["", 0]] = [...tally].toSorted((a, b) => b[1] - a[1]);
  return count > 1 ? { label: String(value), count } : undefined;
}

/** How nearly the rows are one for each combination of these columns' values: 0 if any combination comes twice. */
function crossing(columns: Column[]): number {
  const rows = Array.from(columns[0]!.numbers, (_, row) =>
    columns.map(({ numbers, codes }) => `${numbers[row]}:${codes?.[row]}`).join(),
  );
  if (new Set(rows).size < rows.length) return 0;
  return Math.max(Number.MIN_VALUE, rows.length / columns.reduce((cells, column) => cells * valueCount(column), 1));
}

/** In a table of counts, each row is another combination of the other columns, and nearly every combination has its row. */
function countColumn(columns: Column[]): Column | undefined {
  if (columns.length < 3 || columns.length > 12 || columns[0]!.numbers.length > 100_000) return undefined;
  const scored = columns.map((column) => {
    const named = countName.test(wordsOf(column.name));
    if (!isCountable(column)) return 0;
    if (!named && (valueCount(column) < 3 || column.numbers.length > 200)) return 0;
    const fullness = crossing(columns.filter((other) => other !== column));
    return named && fullness > 0 ? 2 : fullness;
  });
  const best = Math.max(...scored);
  return best >= 0.7 ? columns[scored.lastIndexOf(best)] : undefined;
}

/** "Weight" is usually the body's, which is seldom 1 and takes many values. */
function holdsWeights(column: Column): boolean {
  const name = wordsOf(column.name);
  const inDoubt = /^(wt|wgt|weights?)$/.test(name);
  if (!(inDoubt || weightName.test(name)) || !isNumeric(column) || !isNeverNegative(column)) return false;
  const { numbers } = column;
  return !inDoubt || numbers.includes(1) || (valueCount(column) <= 10 && numbers.length >= 100);
}

export function looksOf(columns: Column[]): (Look | undefined)[] {
  const identifiers = columns.map(identifierLook);
  const counts = countColumn(columns.filter(({ name }, i) => !identifiers[i] || countName.test(wordsOf(name))));
  return columns.map((column, i) => {
    if (column === counts) return "counts";
    if (holdsDates(column)) return "dates";
    if (holdsWeights(column)) return "weights";
    const timed = followUpName.test(wordsOf(column.name)) && isNumeric(column) && valueCount(column) > 2;
    if (timed && isNeverNegative(column)) return "follow-up";
    // A table of counts lists its scores in blocks too.
    const numbered = !counts && (comesInBlocks(column) || restarts(column));
    return identifiers[i] ?? (numbered ? "serial" : undefined);
  });
}
