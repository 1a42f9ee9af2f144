// A formula's value in every row. NaN is a missing value, and so is whatever is not finite.
import { type Formula, Slip } from "./syntax.js";
import type { Operation } from "./vocabulary.js";

type Named = Extract<Formula, { text: string }>;

/** A table, as a formula reads it. */
export interface Cells {
  rows: number;
  /** It is not written to. */
  numbers(column: Named): Float64Array;
  /** 1 where a column holds that text, or what another column holds. Undefined if both hold numbers. */
  matches(column: Named, other: Named): Float64Array | undefined;
}

/** Rows are taken this many at a time, so that a long formula needs little memory and stays in the cache. */
const block = 4096;

/** A comparison, which is missing if either side is. */
const truth = (holds: boolean, x: number, y: number): number =>
  Number.isNaN(x) || Number.isNaN(y) ? NaN : Number(holds);

type Loop = (into: Float64Array, x: Float64Array, y: Float64Array, z: Float64Array) => void;

// Each has a loop of its own: one loop around many functions would call them, where these are inlined.
// prettier-ignore
const loops: Record<Operation, Loop> = {
  "+": (r, x, y) => { for (let i = 0; i < block; i++) r[i] = x[i]! + y[i]!; },
  "-": (r, x, y) => { for (let i = 0; i < block; i++) r[i] = x[i]! - y[i]!; },
  "*": (r, x, y) => { for (let i = 0; i < block; i++) r[i] = x[i]! * y[i]!; },
  "/": (r, x, y) => { for (let i = 0; i < block; i++) r[i] = x[i]! / y[i]!; },
  "^": (r, x, y) => { for (let i = 0; i < block; i++) r[i] = power(x[i]!, y[i]!); },
  minus: (r, x) => { for (let i = 0; i < block; i++) r[i] = 0 - x[i]!; },
  "==": (r, x, y) => { for (let i = 0; i < block; i++) r[i] = truth(x[i] === y[i], x[i]!, y[i]!); },
  "!=": (r, x, y) => { for (let i = 0; i < block; i++) r[i] = truth(x[i] !== y[i], x[i]!, y[i]!); },
  "<": (r, x, y) => { for (let i = 0; i < block; i++) r[i] = truth(x[i]! < y[i]!, x[i]!, y[i]!); },
  "<=": (r, x, y) => { for (let i = 0; i < block; i++) r[i] = truth(x[i]! <= y[i]!, x[i]!, y[i]!); },
  ">": (r, x, y, z) => loops["<"](r, y, x, z),
  ">=": (r, x, y, z) => loops["<="](r, y, x, z),
  "&": (r, x, y) => { for (let i = 0; i < block; i++) r[i] = Math.abs(Math.sign(x[i]!) * Math.sign(y[i]!)); },
  "|": (r, x, y) => { for (let i = 0; i < block; i++) r[i] = Math.sign(Math.abs(x[i]!) + Math.abs(y[i]!)); },
  not: (r, x) => { for (let i = 0; i < block; i++) r[i] = 1 - Math.abs(Math.sign(x[i]!)); },
  ln: (r, x) => { for (let i = 0; i < block; i++) r[i] = Math.log(x[i]!); },
  log2: (r, x) => { for (let i = 0; i < block; i++) r[i] = Math.log2(x[i]!); },
  log10: (r, x) => { for (let i = 0; i < block; i++) r[i] = Math.log10(x[i]!); },
  exp: (r, x) => { for (let i = 0; i < block; i++) r[i] = Math.exp(x[i]!); },
  sqrt: (r, x) => { for (let i = 0; i < block; i++) r[i] = Math.sqrt(x[i]!); },
  abs: (r, x) => { for (let i = 0; i < block; i++) r[i] = Math.abs(x[i]!); },
  logistic: (r, x) => { for (let i = 0; i < block; i++) r[i] = 1 / (1 + Math.exp(-x[i]!)); },
  min: (r, x, y) => { for (let i = 0; i < block; i++) r[i] = Math.min(x[i]!, y[i]!); },
  max: (r, x, y) => { for (let i = 0; i < block; i++) r[i] = Math.max(x[i]!, y[i]!); },
  if: (r, x, y, z) => { for (let i = 0; i < block; i++) r[i] = x[i] ? y[i]! : x[i] === 0 ? z[i]! : NaN; },
};

/** Squares and cubes are the usual powers, and products are several times faster. JavaScript takes NaN⁰ for 1. */
const power = (x: number, y: number): number =>
  y === 2 ? x * x : y === 3 ? x * x * x : Number.isNaN(x) ? NaN : x ** y;

/** These can leave the real numbers, and a later step could hide that. */
const partial = new Set<Operation>(["/", "^", "ln", "log2", "log10", "exp"]);

/** x − x is 0 for a finite number, and otherwise NaN. */
function keepFinite(values: Float64Array): void {
  for (let i = 0; i < block; i++) values[i] = values[i]! + (values[i]! - values[i]!);
}

/** Fills a part's block for the rows from `first`. */
type Step = (first: number) => void;

function compile(part: Formula, cells: Cells, steps: Step[]): Float64Array {
  const values = new Float64Array(block);
  const copying = (column: Float64Array): Float64Array => {
    steps.push((first) => values.set(column.subarray(first, first + block)));
    return values;
  };
  const applying = (name: Operation, [x, y = x, z = x]: Float64Array[]): void => {
    steps.push(() => loops[name](values, x!, y!, z!));
    if (partial.has(name)) steps.push(() => keepFinite(values));
  };
  if (part.kind === "number") return values.fill(Number.isFinite(part.value) ? part.value : NaN);
  if (part.kind === "column") return copying(cells.numbers(part));
  if (part.kind !== "operation") throw new Slip(part.at, 'Text can only be compared with a column, as in sex == "F".');

  const { name, of } = part;
  const [one, other] = (of[0]!.kind === "text" ? of.toReversed() : of) as [Formula, Formula];
  const isNaming = (name === "==" || name === "!=") && one.kind === "column" && "text" in other;
  const matches = isNaming ? cells.matches(one, other) : undefined;
  if (matches) {
    copying(matches);
    if (name === "!=") applying("not", [values]);
    return values;
  }
  const operands = of.map((each) => compile(each, cells, steps));
  applying(name, operands);
  if (name !== "if") for (const further of operands.slice(2)) applying(name, [values, further]);
  return values;
}

export function evaluate(formula: Formula, cells: Cells): Float64Array {
  const steps: Step[] = [];
  const values = compile(formula, cells, steps);
  const all = new Float64Array(cells.rows);
  for (let first = 0; first < cells.rows; first += block) {
    for (const step of steps) step(first);
    keepFinite(values);
    all.set(values.subarray(0, cells.rows - first), first);
  }
  return all;
}
