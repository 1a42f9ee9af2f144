// Cells such as <0.01. They tie at their end of the scale, and the user is asked wherever that is not enough.
import { InputError, type Remedy } from "../errors.js";
import { quoted } from "../spelling.js";
import type { Limit } from "../table/cell.js";
import { grouped } from "../table/limits.js";

export type LimitRule = "tie" | "half" | "zero" | "exclude";

export interface LimitCell {
  row: number;
  limit: Limit;
  text: string;
}

/** The value that stands for all results beyond a limit, and how to print it. */
export interface Censored {
  side: Limit["side"];
  value: number;
  label: string;
}

/** The nearest double on that side. */
function justBeyond(value: number, side: Limit["side"]): number {
  if (value === 0) return side === "low" ? -Number.MIN_VALUE : Number.MIN_VALUE;
  const bits = new BigInt64Array(Float64Array.of(value).buffer);
  bits[0]! += value > 0 === (side === "high") ? 1n : -1n;
  return new Float64Array(bits.buffer)[0]!;
}

/** A word such as ND names no limit, and takes the furthest that is known at its end: a measured value, or another cell's limit. */
export function placeWords(values: Float64Array, cells: LimitCell[]): void {
  const limits = [...new Set(cells.map(({ limit }) => limit))];
  for (const word of limits.filter(({ value }) => Number.isNaN(value))) {
    const further = word.side === "low" ? Math.min : Math.max;
    const outermost = (known: number, value: number): number =>
      Number.isFinite(value) ? further(known, value) : known;
    const stated = limits.filter(({ side }) => side === word.side).map(({ value }) => value);
    const end = stated.reduce(outermost, values.reduce(outermost, further()));
    word.value = Number.isFinite(end) ? end : 0;
    // No amount is less than none.
    word.inclusive = word.side === "low" && end === 0;
  }
}

export const leaveOut: Remedy = { label: "Leave those rows out", set: { limits: "exclude" } };

/** Gives the cells beyond one side's limit a common value in `values`, in which rows that are not in use are NaN. */
export function tieAtLimit(
  values: Float64Array,
  cells: LimitCell[],
  rule: LimitRule | undefined,
  where: (row: number) => string,
): Censored {
  const { side } = cells[0]!.limit;
  const beyond = (value: number, limit: number): boolean => (side === "low" ? value < limit : value > limit);
  const valueOf = ({ limit }: LimitCell): number => (limit.inclusive ? limit.value : justBeyond(limit.value, side));
  const innermost = cells.reduce((found, cell) =>
    cell.limit !== found.limit && beyond(valueOf(found), valueOf(cell)) ? cell : found,
  );
  const value = valueOf(innermost);
  const measured = values.findIndex((each) => beyond(each, innermost.limit.value));
  if (measured >= 0 && rule !== "tie") {
    const message = `${where(innermost.row)} holds ${quoted(innermost.text)}, but ${where(measured)
      .replace(/ of .*/s, "")
      .toLowerCase()} has the measured value ${values[measured]}, so their order is unknown. ${grouped(cells.length)} of the rows are beyond a limit.`;
    const tie: Remedy = { label: `Tie everything ${innermost.text}`, set: { limits: "tie" } };
    throw new InputError("limits", message, [tie, leaveOut], "How do results beyond the detection limit rank?");
  }
  if (measured >= 0) {
    for (let row = measured; row < values.length; row++) if (beyond(values[row]!, value)) values[row] = value;
  }
  for (const { row } of cells) values[row] = value;
  return { side, value, label: innermost.text };
}
