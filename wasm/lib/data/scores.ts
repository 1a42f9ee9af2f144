// A column as numbers. Nothing is dropped or guessed without the user's word.
import { InputError, type Remedy } from "../errors.js";
import { quoted } from "../spelling.js";
import { type Limit, resolved } from "../table/cell.js";
import { Code, type Column, isNumeric, labelAt, numbersOf } from "../table/column.js";
import { settledMark } from "../table/decimal-mark.js";
import type { Table } from "../table/table.js";
import { type Censored, type LimitCell, placeWords, tieAtLimit } from "./detection-limits.js";
import { gradesRemedy, readGrades } from "./grades.js";
import { printed, settledCodes } from "./missing-codes.js";
import { Role } from "./outcome.js";
import type { StandIn } from "./readings.js";
import type { ReadingRules } from "./schemas.js";
import { meaningOf, type OpenWord, wordsQuestion } from "./words.js";

/** Of the cells at limits, once they have their numbers. */
export function standInsOf(cells: LimitCell[], values: Float64Array): StandIn[] {
  const rows = new Map(cells.map(({ text, row }) => [text, row]));
  return Array.from(rows, ([cell, row]) => ({ cell, value: values[row] }));
}

export interface Scores {
  name: string;
  /** NaN where the row cannot be used. */
  values: Float64Array;
  /** The rows that are NaN for another reason than an empty cell, and what their cell is. */
  dropped: Map<number, string>;
  censored: Censored[];
  /** The number that each limit, word or code was read as. One that means missing has none. */
  standIns?: StandIn[];
}

/** What a cell of text stands for: a limit, a reason to leave its row out, or a question. */
type Meaning = Limit | string | OpenWord;
const isLimit = (meaning: Meaning): meaning is Limit => typeof meaning === "object" && "side" in meaning;
const isOpen = (meaning: Meaning): meaning is OpenWord => typeof meaning === "object" && "rows" in meaning;

function checkOneScale({ name, numbers, numerals, percentages }: Column, parameter: string): void {
  if (percentages > 0 && percentages < numerals && numbers.some((value) => Math.abs(value) > 1)) {
    throw new InputError(
      parameter,
      `Some cells of ${quoted(name)} have a percent sign and others do not, so their scales are unclear. Write them all one way.`,
    );
  }
}

/** The numbers of the rows in use, with the cells at detection limits set apart. `asLabels` is the way to read none as a number. */
export function readNumbers(
  table: Table,
  column: Column,
  parameter: string,
  roles: Uint8Array,
  rules: ReadingRules,
  asLabels?: () => Remedy,
): Required<Scores> & { atLimits: LimitCell[] } {
  const mark = settledMark(table, column, rules.decimalMark);
  const numbers = numbersOf(column, mark);
  const missing = column.formula === undefined ? settledCodes(table, column, numbers, rules.missingCodes) : [];
  checkOneScale(column, parameter);
  const { name, codes, labels } = column;
  const scores = {
    name,
    values: numbers,
    dropped: new Map<number, string>(),
    censored: [],
    standIns: [] as StandIn[],
    atLimits: [] as LimitCell[],
  };
  if (labels.length === 0 && missing.length === 0) return scores;

  const meanings = new Map<number, { text: string; meaning: Meaning }>();
  const meaningAt = (row: number): { text: string; meaning: Meaning } => {
    const { text, limit, blankAmongNumbers } = labelAt(column, row)!;
    if (limit) return { text, meaning: { ...limit, value: resolved(limit, mark) } };
    const said = meaningOf(text, column, rules);
    if (said && "side" in said) return { text, meaning: { side: said.side, value: NaN, inclusive: false } };
    if (blankAmongNumbers) return { text, meaning: "missing" };
    return { text, meaning: said?.reason ?? { text, place: table.place(column, row), rows: 0 } };
  };
  const values = (scores.values = numbers.slice());
  for (let row = 0; row < values.length; row++) {
    const code = codes?.[row] ?? 0;
    if (roles[row]! > Role.case) values[row] = NaN;
    else if (code >= Code.unlistedText) {
      if (!meanings.has(code)) meanings.set(code, meaningAt(row));
      const { text, meaning } = meanings.get(code)!;
      if (typeof meaning === "string") scores.dropped.set(row, meaning);
      else if (isOpen(meaning)) meaning.rows++;
      else if (rules.limits === "exclude") scores.dropped.set(row, "beyond a detection limit");
      else scores.atLimits.push({ row, text, limit: meaning });
    } else if (missing.includes(values[row]!)) {
      scores.dropped.set(row, `${printed(values[row]!)}, a code for missing`);
      values[row] = NaN;
    }
  }
  const open = Array.from(meanings.values(), ({ meaning }) => meaning).filter(isOpen);
  if (open.length > 0) throw wordsQuestion(open, column, parameter, rules, asLabels);
  placeWords(values, scores.atLimits);
  const leftOut = [...meanings.values()].filter(({ meaning }) => rules.limits === "exclude" && isLimit(meaning));
  const found = missing.filter((code) => numbers.includes(code));
  scores.standIns = [...found.map(String), ...leftOut.map(({ text }) => text)].map((cell) => ({
    cell,
    value: undefined,
  }));
  return scores;
}

/** A marker to be ranked. */
export function readScores(
  table: Table,
  name: string,
  parameter: string,
  grades: string[] | undefined,
  roles: Uint8Array,
  rules: ReadingRules,
): Scores {
  const column = table.column(name, parameter);
  if (grades?.length || !isNumeric(column)) return readGrades(table, name, parameter, grades, roles, rules);
  const asGrades = (): Remedy => gradesRemedy(table, name, parameter, rules);
  const { atLimits, ...scores } = readNumbers(table, column, parameter, roles, rules, asGrades);
  for (const side of ["low", "high"]) {
    const cells = atLimits.filter(({ limit }) => limit.side === side);
    if (cells.length > 0)
      scores.censored.push(tieAtLimit(scores.values, cells, rules.limits, (row) => table.place(column, row)));
  }
  return { ...scores, standIns: [...scores.standIns, ...standInsOf(atLimits, scores.values)] };
}
