// A column read as categories. Letter case, spacing and the spelling of a number do not tell two apart.
import { cellText, type RawCell, readNumeral } from "./cell.js";
import { Code, type Column, isNumeric, remembered } from "./column.js";

export const mostLevels = 50;
/** In `Levels.of`: a missing value. */
export const noLevel = 255;

export interface Level {
  label: string;
  count: number;
}

export interface Levels {
  /** Numbers in order, then text in alphabetical order. */
  levels: Level[];
  /** Each row's index into `levels`. */
  of: Uint8Array;
}

function tally(column: Column): Levels | undefined {
  const { numbers, codes, labels } = column;
  const skipsBlanks = labels.length > 0 && isNumeric(column);
  const of = new Uint8Array(numbers.length);
  const values: (number | string)[] = [];
  const counts: number[] = [];
  for (let row = 0; row < numbers.length; row++) {
    const code = codes ? codes[row]! : 0;
    if (code === Code.unlistedText) return undefined;
    const label = code >= Code.firstLabel ? labels[code - Code.firstLabel]! : undefined;
    const value = label ? label.text : numbers[row]!;
    if (label ? skipsBlanks && label.blankAmongNumbers : Number.isNaN(value)) {
      of[row] = noLevel;
      continue;
    }
    let index = 0;
    while (index < values.length && values[index] !== value) index++;
    if (index === mostLevels) return undefined;
    if (index === values.length) {
      values.push(value);
      counts.push(0);
    }
    counts[index]!++;
    of[row] = index;
  }
  const order = values.map((_, index) => index).toSorted((a, b) => compare(values[a]!, values[b]!));
  const place = new Uint8Array(256).fill(noLevel);
  order.forEach((index, sorted) => (place[index] = sorted));
  for (let row = 0; row < of.length; row++) of[row] = place[of[row]!]!;
  return { levels: order.map((index) => ({ label: String(values[index]), count: counts[index]! })), of };
}

function compare(a: number | string, b: number | string): number {
  if (typeof a === "number") return typeof b === "number" ? a - b : -1;
  return typeof b === "number" ? 1 : a.localeCompare(b, "en", { numeric: true });
}

/** Undefined if there are more than `mostLevels`. */
export const levelsOf = remembered(tally);

/** What two spellings of one level have in common. */
export function levelKey(label: RawCell): string {
  const key = cellText(label).toLowerCase();
  return String(readNumeral(key)?.value ?? key);
}
