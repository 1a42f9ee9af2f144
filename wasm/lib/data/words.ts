// Words among a column's numbers. Each may rank at an end, be a grade, or mean missing: only the user knows.
import { InputError, type Remedy } from "../errors.js";
import { quoted } from "../spelling.js";
import { saysNothing, suffixOf } from "../table/cell.js";
import type { Column } from "../table/column.js";
import { likelyEnd } from "../table/grade-order.js";
import { levelKey, levelsOf } from "../table/levels.js";
import { grouped } from "../table/limits.js";
import { alsoSaying, saidOf } from "./per-column.js";
import type { ReadingRules } from "./schemas.js";

/** With more values, a column is a measurement. */
const mostGrades = 12;

/** The end at which the word ranks, or why its row is left out. Undefined if the user has yet to say. */
export function meaningOf(
  text: string,
  { name }: Column,
  rules: ReadingRules,
): { side: "low" | "high" } | { reason: string } | undefined {
  const key = levelKey(text);
  const isIn = (parameter: "missingCodes" | "lowest" | "highest"): boolean =>
    saidOf(rules[parameter], name)?.some((each) => levelKey(each) === key) ?? false;
  if (isIn("missingCodes")) return { reason: quoted(text) };
  if (isIn("lowest")) return { side: "low" };
  if (isIn("highest")) return { side: "high" };
  if (rules.unreadable === "exclude" || rules.unreadableIn?.includes(name)) return { reason: "not a number" };
  // <LOD is a detection limit, whatever its number.
  return rules.limits && /^[<>≤≥]/.test(key) ? { side: likelyEnd(text)! } : undefined;
}

export interface OpenWord {
  text: string;
  /** Where it first stands, and in how many rows. */
  place: string;
  rows: number;
}

/** `asLabels` is the way to read the whole column as labels. */
export function wordsQuestion(
  words: OpenWord[],
  column: Column,
  parameter: string,
  rules: ReadingRules,
  asLabels: (() => Remedy) | undefined,
): InputError {
  const result = words.find(({ text }) => likelyEnd(text));
  const { text, place, rows } = result ?? words[0]!;
  const saying = (label: string, name: "missingCodes" | "lowest" | "highest"): Remedy => ({
    label,
    set: { [name]: alsoSaying(rules[name], [[column.name, [text]]]) },
  });
  const ends = [saying("It is the lowest result", "lowest"), saying("It is the highest result", "highest")];
  const values = levelsOf(column)?.levels ?? [];
  const recur = values.length <= mostGrades && 2 * values.length <= column.numbers.length;
  const grades = asLabels && values.length > 0 && values.length <= 2 * mostGrades ? [asLabels()] : [];
  const leaveOut: Remedy = result
    ? saying("It means missing", "missingCodes")
    : { label: "Leave such rows out", set: { unreadableIn: [...(rules.unreadableIn ?? []), column.name] } };
  const suffix = result ? undefined : suffixOf(text);
  if (suffix) {
    const message = `${place} is ${quoted(text)}, a number with a unit or a flag. Remove ${quoted(suffix)} from that column’s cells, and open the file again.`;
    return new InputError(parameter, message, [...grades, leaveOut]);
  }
  const atEnd = likelyEnd(text) === "high" ? ends.slice(1) : result ? ends.slice(0, 1) : ends;
  // Among measurements, a dash is usually a gap, and ND a result. A PCR that stays undetermined has the highest Ct.
  const seemsResult = result ? !saysNothing(levelKey(text)) : /^(undetermined|no amp)/i.test(text);
  const measured = seemsResult ? [...(result ? atEnd : atEnd.toReversed()), leaveOut] : [leaveOut, ...atEnd];
  const others = (result ? rows : words.reduce((sum, word) => sum + word.rows, 0)) - 1;
  const more = others === 0 ? "" : ` So ${others === 1 ? "does 1 other row" : `do ${grouped(others)} other rows`}.`;
  return new InputError(
    parameter,
    `${place} holds something that is not a number: ${quoted(text)}.${more} ${result || rows > 2 ? "If it is a result, leaving its rows out would bias the answer." : "If it is a slip, correct the file or leave such rows out."}`,
    recur ? [...grades, ...measured] : [...measured, ...grades],
    `What does ${quoted(text)} mean in ${quoted(column.name)}?`,
  );
}
