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
} from "./cell.js";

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
  /** How many cells hold a number, and how many of those have no decimal mark or have a percent sign. */
  numerals: number;
  wholeNumerals: number;
  percentages: number;
  /** The decimal marks that its cells prove, and those that they leave in doubt. */
  proven: Set<DecimalMark>;
  doubtful: Set<DecimalMark>;
}

const powersOfTen = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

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
      if (typeof cell === "string" && this.#seen.size < 2 * mostLabels) this.#seen.set(cell, code);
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
    return { ...column, numbers: column.numbers.subarray(0, rows), codes: column.codes?.subarray(0, rows) };
  }
}

/** The text of a cell that holds no number, or undefined if it holds one or is missing. */
export function labelAt(column: Column, row: number): Label | undefined {
  const code = column.codes?.[row] ?? 0;
  if (code === Code.unlistedText) return { text: "text", limit: undefined, blankAmongNumbers: false };
  return column.labels[code - Code.firstLabel];
}

/** Whether the column is one of numbers, perhaps with a few slips, rather than one of labels. */
export function isNumeric(column: Column): boolean {
  const words = column.labels.filter((label) => !label.limit && !label.blankAmongNumbers).length;
  if (words === 0) return column.numerals > 0 || column.labels.some((label) => label.limit);
  let texts = 0;
  for (let row = 0; row < column.numbers.length && texts < column.numerals; row++) {
    const label = column.codes![row]! < Code.unlistedText ? undefined : labelAt(column, row)!;
    if (label && !label.limit && !label.blankAmongNumbers) texts++;
  }
  return texts < column.numerals;
}
