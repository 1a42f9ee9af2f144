// A table's columns as a model's terms: numbers, logarithms or categories.
import { InputError, type Remedy } from "../errors.js";
import { quoted } from "../spelling.js";
import { isNumeric } from "../table/column.js";
import { noLevel } from "../table/levels.js";
import { grouped } from "../table/limits.js";
import type { Table } from "../table/table.js";
import { leaveOut } from "./detection-limits.js";
import { categories } from "./categories.js";
import { Role } from "./outcome.js";
import type { ReadingRules } from "./schemas.js";
import { readNumbers, type Scores, standInsOf } from "./scores.js";

export interface PredictorRules extends ReadingRules {
  log: string[] | undefined;
  categorical: string[] | undefined;
  logZero: "add-one" | "exclude" | undefined;
}

/** With `levels`, the values are indices into them. With `transform`, their logarithm has yet to be taken. */
export type Predictor = Scores & { levels?: string[]; transform?: Term["transform"] };

export interface Term {
  column: string;
  /** For a category: this level, against the reference. */
  level?: string;
  reference?: string;
  /** Logarithms are to base 2, so that an odds ratio is per doubling. */
  transform?: "log2(x)" | "log2(x + 1)";
}

/** A copy that may be changed, in which results at a detection limit have the number that the user chose. */
export function measured(
  table: Table,
  name: string,
  parameter: string,
  roles: Uint8Array,
  rules: ReadingRules,
  asLabels?: () => Remedy,
): Scores & { where(row: number): string } {
  const column = table.column(name, parameter);
  const { atLimits, ...scores } = readNumbers(table, column, parameter, roles, rules, asLabels);
  const where = (row: number): string => table.place(column, row);
  const [first] = atLimits;
  if (first && rules.limits === undefined) {
    throw new InputError(
      "limits",
      `${where(first.row)} holds ${quoted(first.text)}, and a model needs a number. ${grouped(atLimits.length)} of its rows are beyond a detection limit, which is taken to be ${first.limit.value}.`,
      [
        { label: "Use half of a lower limit", set: { limits: "half" } },
        { label: "Use the limit itself", set: { limits: "tie" } },
        leaveOut,
        ...(first.limit.side === "low" ? [{ label: "Use 0", set: { limits: "zero" } }] : []),
      ],
      `What number should stand for ${quoted(first.text)}?`,
    );
  }
  const values = scores.values.map((value, row) => (roles[row]! > Role.case ? NaN : value));
  const lowShare = rules.limits === "half" ? 0.5 : rules.limits === "zero" ? 0 : 1;
  for (const { row, limit } of atLimits) values[row] = limit.value * (limit.side === "low" ? lowShare : 1);
  return { ...scores, values, standIns: [...scores.standIns, ...standInsOf(atLimits, values)], where };
}

function logged(
  { where, ...scores }: ReturnType<typeof measured>,
  rule: PredictorRules["logZero"],
  others: string[],
): Predictor {
  const { values, dropped } = scores;
  const bad = values.findIndex((value) => value <= 0);
  const canShift = !values.some((value) => value < 0);
  if (bad >= 0 && (rule === undefined || (rule === "add-one" && !canShift))) {
    const count = values.reduce((sum, value) => sum + Number(value <= 0), 0);
    throw new InputError(
      "log",
      `${where(bad)} is ${values[bad]}, and the model takes that column’s logarithm, which needs values above zero. ${grouped(count)} of its rows ${count === 1 ? "is" : "are"} zero or less.`,
      [
        ...(canShift ? [{ label: "Add 1 to that column first", set: { logZero: "add-one" } }] : []),
        { label: "Leave those rows out", set: { logZero: "exclude" } },
        { label: "Use it without a logarithm", set: { log: others } },
      ],
      `How should the logarithm of ${quoted(scores.name)} be taken?`,
    );
  }
  const shift = bad >= 0 && rule === "add-one" ? 1 : 0;
  values.forEach((value, row) => {
    if (value + shift <= 0) dropped.set(row, "zero or less");
    values[row] = value + shift > 0 ? value + shift : NaN;
  });
  return { ...scores, transform: shift ? "log2(x + 1)" : "log2(x)" };
}

export function readPredictor(table: Table, name: string, roles: Uint8Array, rules: PredictorRules): Predictor {
  const column = table.column(name, "models");
  const listed = (parameter: "log" | "categorical"): boolean =>
    rules[parameter]?.some((each) => table.column(each, parameter) === column) ?? false;
  if (isNumeric(column) && !listed("categorical")) {
    const others = rules.log?.filter((each) => table.column(each, "log") !== column) ?? [];
    const scores = measured(table, name, "models", roles, rules, () => ({
      label: "Its values are categories",
      set: { categorical: [...(rules.categorical ?? []), column.name], log: others },
    }));
    return listed("log") ? logged(scores, rules.logZero, others) : scores;
  }
  if (listed("log")) throw new InputError("log", `${quoted(column.name)} holds categories, which have no logarithm.`);
  const { levels, of } = categories(table, name, "models", rules);
  return {
    name: column.name,
    values: Float64Array.from(of, (level) => (level === noLevel ? NaN : level)),
    dropped: new Map(),
    censored: [],
    levels: levels.map(({ label }) => label),
  };
}

/** The columns that a predictor adds to a model. A category gets one for each level in use after the first. */
export function termsOf(
  { name, levels, transform }: Predictor,
  values: Float64Array,
): { term: Term; values: Float64Array }[] {
  if (!levels) return [{ term: { column: name, transform }, values }];
  const [reference = 0, ...others] = [...new Set(values)].toSorted((a, b) => a - b);
  // With one level, the constant column is left for the fit to name.
  if (others.length === 0) return [{ term: { column: name }, values }];
  return others.map((level) => ({
    term: { column: name, level: levels[level]!, reference: levels[reference]! },
    values: values.map((each) => Number(each === level)),
  }));
}
