// A column in compact form: numbers as doubles, and text as codes into a short dictionary.
import {
  cellText,
  type DecimalMark,
  isBlankAmongNumbers,
  isMissing,
  type Limit,
  type RawCell,
  readLimit,
  readNumeral,
  saysNothing,
} from "./cell.js";
import { packedNumber } from "./dates.js";
import { fingerprint, spelled } from "./fingerprint.js";

/** What a cell holds, where that is not a plain number or a missing value. Higher codes index `labels`. */
export const Code = { doubtfulPoint: 1, doubtfulComma: 2, unlistedText: 3, firstLabel: 4 } as const;

/** Beyond this many distinct texts, a column is free text, and they are not kept. */
const mostLabels = 1000;

export interface Label {
  /** As first spelled. */
  text: string;
  limit: Limit | undefined;
  blankAmongNumbers: boolean;
}

export interface Column {
  name: string;
  /** NaN for a missing value or text. */
  numbers: Float64Array;
  /** Absent when every code is 0. */
  codes: Uint16Array | undefined;
  labels: Label[];
  /** For the texts beyond those labels, which may be identifiers. */
  fingerprints: Float64Array | undefined;
  /** How many cells hold a number, and how many of those have no decimal mark or have a percent sign. */
  numerals: number;
  wholeNumerals: number;
  percentages: number;
  /** The decimal marks that its cells prove, and those that they leave in doubt. */
  proven: Set<DecimalMark>;
  doubtful: Set<DecimalMark>;
  /** For a computed column. */
  formula?: string;
}

export function numericColumn(name: string, numbers: Float64Array): Column {
  let [numerals, wholeNumerals] = [0, 0];
  for (let row = 0; row < numbers.length; row++) {
    if (!Number.isNaN(numbers[row])) numerals++;
    if (Number.isInteger(numbers[row])) wholeNumerals++;
  }
  return { ...new ColumnBuilder(name, 0).finish(0), numbers, numerals, wholeNumerals };
}

/** A fact about a column, found once. */
export function remembered<T>(find: (column: Column) => T): (column: Column) => T {
  const known = new WeakMap<Column, T>();
  return (column) => {
    if (!known.has(column)) known.set(column, find(column));
    return known.get(column)!;
  };
}

const powersOfTen = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

const isBinary = (numbers: Float64Array): boolean =>
  numbers.every((value) => !value || value === 1) && numbers.includes(0) && numbers.includes(1);

export class ColumnBuilder {
  readonly #column: Column;
  readonly #codeOf = new Map<string, number>();
  /** Spellings already seen, which spares a column of labels the parsing. */
  readonly #seen = new Map<string, number>();
  #hasPoint = false;
  #hasDoubtfulPoint = false;

  constructor(name: string, capacity: number) {
    const numbers = new Float64Array(capacity);
    this.#column = {
      name,
      numbers,
      codes: undefined,
      labels: [],
      fingerprints: undefined,
      numerals: 0,
      wholeNumerals: 0,
      percentages: 0,
      proven: new Set(),
      doubtful: new Set(),
    };
  }

  set(row: number, cell: RawCell): void {
    if (typeof cell === "number") {
      this.#column.numbers[row] = cell;
      if (!Number.isNaN(cell)) this.#column.numerals++;
      if (Number.isInteger(cell)) this.#column.wholeNumerals++;
    } else if (typeof cell !== "string" || !this.#setPlain(row, cell)) {
      this.#setOther(row, cell);
    }
  }

  /** The usual cell: an optional minus, digits and at most one point. */
  #setPlain(row: number, text: string): boolean {
    const start = text.charCodeAt(0) === 45 ? 1 : 0;
    let digits = 0;
    let point = -1;
    for (let i = start; i < text.length; i++) {
      const digit = text.charCodeAt(i) - 48;
      if (digit >= 0 && digit <= 9) digits = digits * 10 + digit;
      else if (digit === -2 && point < 0) point = i;
      else return false;
    }
    const count = text.length - start - (point < 0 ? 0 : 1);
    if (count <= 0) return false;
    const decimals = point < 0 ? 0 : text.length - point - 1;
    const column = this.#column;
    // Up to 15 digits, both operands are exact, so the quotient is correctly rounded (Clinger 1990).
    column.numbers[row] = count > 15 ? Number(text) : (start ? -digits : digits) / powersOfTen[decimals]!;
    column.numerals++;
    if (point < 0) column.wholeNumerals++;
    else if (decimals !== 3 || point === start || point > start + 3 || text.charCodeAt(start) === 48)
      this.#hasPoint = true;
    else {
      this.#hasDoubtfulPoint = true;
      this.#code(row, Code.doubtfulPoint);
    }
    return true;
  }

  #setOther(row: number, cell: RawCell): void {
    const column = this.#column;
    column.numbers[row] = NaN;
    const known = typeof cell === "string" ? this.#seen.get(cell) : undefined;
    if (known !== undefined) return this.#code(row, known);

    const text = cellText(cell);
    const key = text.toLowerCase();
    const numeral = /^[-+−–.,\di∞]/.test(key) ? readNumeral(key) : undefined;
    if (!numeral) {
      const code = isMissing(key) ? 0 : this.#label(text, key);
      if (code === Code.unlistedText)
        (column.fingerprints ??= new Float64Array(column.numbers.length))[row] = fingerprint(key);
      else if (typeof cell === "string" && this.#seen.size < 2 * mostLabels) this.#seen.set(cell, code);
      return this.#code(row, code);
    }
    column.numbers[row] = numeral.value;
    column.numerals++;
    if (numeral.percent) column.percentages++;
    if (numeral.proves) column.proven.add(numeral.proves);
    else if (numeral.doubtful) {
      column.doubtful.add(numeral.doubtful);
      this.#code(row, numeral.doubtful === "point" ? Code.doubtfulPoint : Code.doubtfulComma);
    } else column.wholeNumerals++;
  }

  #label(text: string, key: string): number {
    const { labels, proven, doubtful } = this.#column;
    if (!this.#codeOf.has(key) && labels.length < mostLabels) {
      const limit = readLimit(key);
      if (limit?.proves) proven.add(limit.proves);
      if (limit?.doubtful) doubtful.add(limit.doubtful);
      this.#codeOf.set(key, Code.firstLabel + labels.length);
      // A slice of a string keeps the whole file alive, and a copy does not.
      labels.push({ text: structuredClone(text), limit, blankAmongNumbers: isBlankAmongNumbers(key) });
    }
    return this.#codeOf.get(key) ?? Code.unlistedText;
  }

  #code(row: number, code: number): void {
    if (code !== 0) (this.#column.codes ??= new Uint16Array(this.#column.numbers.length))[row] = code;
  }

  finish(rows: number): Column {
    const column = this.#column;
    if (this.#hasPoint) column.proven.add("point");
    if (this.#hasDoubtfulPoint) column.doubtful.add("point");
    const numbers = column.numbers.subarray(0, rows);
    // Beside both 0 and 1 and nothing else, a dash has no rank left to take.
    const dashes = column.labels.filter(({ text }) => saysNothing(text.toLowerCase()));
    if (dashes.length > 0 && isBinary(numbers)) for (const label of dashes) label.blankAmongNumbers = true;
    return { ...column, numbers, codes: column.codes?.subarray(0, rows) };
  }
}

/** The text of a cell that holds no number, or undefined if it holds one or is missing. */
export function labelAt(column: Column, row: number): Label | undefined {
  const code = column.codes?.[row] ?? 0;
  if (code === Code.unlistedText) return { text: "text", limit: undefined, blankAmongNumbers: false };
  return column.labels[code - Code.firstLabel];
}

/** The same text, in a form that tells the cell from the others when it is read again. */
export function textAt(column: Column, row: number): string | undefined {
  return column.codes?.[row] === Code.unlistedText ? spelled(column.fingerprints![row]!) : labelAt(column, row)?.text;
}

/** A number for each cell that only its like share, or NaN for a missing one. */
export function identitiesOf({ numbers, codes, labels, fingerprints }: Column): Float64Array {
  const identities = numbers.slice();
  if (!codes) return identities;
  const ofLabel = labels.map(({ text }) => fingerprint(text.toLowerCase()));
  codes.forEach((code, row) => {
    if (code >= Code.unlistedText) identities[row] = ofLabel[code - Code.firstLabel] ?? fingerprints![row]!;
  });
  return identities;
}

/** Each cell as a packed date, or else NaN. */
export function datesOf(column: Column): Float64Array {
  const { numbers } = column;
  return identitiesOf(column).map((value, row) =>
    Number.isNaN(numbers[row]) ? (value > 0 ? value : NaN) : (packedNumber(value) ?? NaN),
  );
}

/** The column's numbers, with cells such as 1,250 read by this decimal mark. They may be the column's own array. */
export function numbersOf({ numbers, codes, doubtful }: Column, mark: DecimalMark): Float64Array {
  if (!codes || [...doubtful].every((each) => each === mark)) return numbers;
  const thousands = mark === "point" ? Code.doubtfulComma : Code.doubtfulPoint;
  return numbers.map((value, row) => (codes[row] === thousands ? Math.round(value * 1000) : value));
}

function holdsMostlyNumbers(column: Column): boolean {
  const { labels, numerals, numbers, codes } = column;
  const words = labels.map(
    ({ text, limit, blankAmongNumbers }) => !limit && !blankAmongNumbers && !saysNothing(text.toLowerCase()),
  );
  const kinds = words.filter(Boolean).length;
  if (kinds === 0) return numerals > 0 || labels.some((label) => label.limit);
  // A few words, such as ND, may fill most rows of a measured column.
  const values = new Set<number>();
  let texts = 0;
  for (let row = 0; row < numbers.length; row++) {
    const code = codes![row]!;
    if (code === Code.unlistedText || (code >= Code.firstLabel && words[code - Code.firstLabel])) texts++;
    else if (kinds <= 3 && !Number.isNaN(numbers[row]) && values.add(numbers[row]!).size > 10) return true;
  }
  return texts < numerals;
}

/** Whether the column is one of numbers, perhaps with some words among them, rather than one of labels. */
export const isNumeric = remembered(holdsMostlyNumbers);
