// A table's columns as a model's predictors: numbers, numbers to take the logarithm or a spline of, or categories.
import type { Core } from "../core.js";
import { InputError, type Remedy } from "../errors.js";
import type { LimitRule, Transform } from "../generated/core.js";
import { listed as inWords, quoted } from "../spelling.js";
import type { Limit } from "../table/cell.js";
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
  splines: string[] | undefined;
  logZero: "add-one" | "exclude" | undefined;
}

/** With `levels`, the values are indices into them. The core applies any `transform`. */
export type Predictor = Scores & { levels?: string[]; transform?: Transform; spline?: boolean };

/** Results at a detection limit have the number that the user chose, or else the one that they had in `fitted`. */
export function measured(
  core: Core,
  table: Table,
  name: string,
  parameter: string,
  roles: Uint8Array,
  rules: ReadingRules,
  asLabels?: () => Remedy,
  fitted?: Scores,
): Scores & { where(row: number): string } {
  const column = table.column(name, parameter);
  const { atLimits, ...scores } = readNumbers(table, column, parameter, roles, rules, asLabels);
  const where = (row: number): string => table.place(column, row);
  const [first] = atLimits;
  if (first && rules.limits === undefined) {
    throw new InputError(
      "limits",
      `${where(first.row)} holds ${quoted(first.text)}, and ${parameter === "computed" ? "a formula" : "a model"} needs a number. ${grouped(atLimits.length)} of its rows are beyond a detection limit, which is taken to be ${first.limit.value}.`,
      [
        { label: "Use half of a lower limit", set: { limits: "half" } },
        { label: "Use the limit itself", set: { limits: "tie" } },
        leaveOut,
        ...(first.limit.side === "low" ? [{ label: "Use 0", set: { limits: "zero" } }] : []),
      ],
      `What number should stand for ${quoted(first.text)}?`,
    );
  }
  const values = scores.values.slice();
  for (let row = 0; row < values.length; row++) if (roles[row]! > Role.case) values[row] = NaN;
  const standIns = new Map<Limit, number>();
  for (const { row, text, limit } of atLimits) {
    if (!standIns.has(limit)) {
      const known = fitted?.standIns?.find(({ cell }) => cell === text)?.value;
      standIns.set(limit, known ?? core.standInForLimit(limit.value, limit.side === "low", rules.limits as LimitRule));
    }
    values[row] = standIns.get(limit)!;
  }
  return { ...scores, values, standIns: [...scores.standIns, ...standInsOf(atLimits, values)], where };
}

function logged(
  { where, ...scores }: ReturnType<typeof measured>,
  rule: PredictorRules["logZero"],
  others: string[],
  fixed: Transform | undefined,
): Predictor {
  const { values, dropped } = scores;
  const floor = fixed === "log2(x + 1)" ? -1 : 0;
  const bad = values.findIndex((value) => value <= floor);
  const canShift = !fixed && !values.some((value) => value < 0);
  if (bad >= 0 && (rule === undefined || (rule === "add-one" && !canShift && !fixed))) {
    const count = values.reduce((sum, value) => sum + Number(value <= 0), 0);
    throw new InputError(
      "log",
      `${where(bad)} is ${values[bad]}, and the model takes that column’s logarithm, which needs values above zero.${count > 1 ? ` ${grouped(count)} of its rows are zero or less.` : ""}`,
      [
        ...(canShift ? [{ label: "Add 1 to that column first", set: { logZero: "add-one" } }] : []),
        { label: "Leave those rows out", set: { logZero: "exclude" } },
        { label: "Use it without a logarithm", set: { log: others } },
      ],
      `How should the logarithm of ${quoted(scores.name)} be taken?`,
    );
  }
  if (bad >= 0 && rule === "add-one" && !fixed) return { ...scores, transform: "log2(x + 1)" };
  for (let row = bad; row >= 0 && row < values.length; row++) {
    if (!(values[row]! <= floor)) continue;
    dropped.set(row, "zero or less");
    values[row] = NaN;
  }
  return { ...scores, transform: fixed ?? "log2(x)" };
}

/** For validation rows, `fitted` is the same predictor in the development rows, which settle how it is read. */
export function readPredictor(
  core: Core,
  table: Table,
  name: string,
  roles: Uint8Array,
  rules: PredictorRules,
  fitted?: Predictor,
): Predictor {
  const column = table.column(name, "models");
  const listed = (parameter: "log" | "categorical" | "splines"): boolean =>
    rules[parameter]?.some((each) => table.column(each, parameter) === column) ?? false;
  const others = (parameter: "log" | "splines"): string[] =>
    rules[parameter]?.filter((each) => table.column(each, parameter) !== column) ?? [];
  if (isNumeric(column) && !listed("categorical")) {
    const asLabels = (): Remedy => ({
      label: "Its values are categories",
      set: {
        categorical: [...(rules.categorical ?? []), column.name],
        log: others("log"),
        ...(listed("splines") && { splines: others("splines") }),
      },
    });
    const scores = measured(core, table, name, "models", roles, rules, asLabels, fitted);
    const read = listed("log") ? logged(scores, rules.logZero, others("log"), fitted?.transform) : scores;
    return { ...read, spline: listed("splines") };
  }
  if (listed("splines")) {
    throw new InputError("splines", `${quoted(column.name)} holds categories, which have no spline.`, [
      { label: "Use it without a spline", set: { splines: others("splines") } },
    ]);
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

/** Leaves out the rows in use whose level is not among the `fitted` values, and says so. */
export function leaveOutUnseen(
  { name, levels, values, dropped }: Predictor,
  fitted: Float64Array,
  roles: Uint8Array,
): string[] {
  if (!levels) return [];
  const [seen, unseen] = [new Set(fitted), new Set<string>()];
  values.forEach((level, row) => {
    if (roles[row]! > Role.case || Number.isNaN(level) || seen.has(level)) return;
    unseen.add(quoted(levels[level]!));
    dropped.set(row, `${quoted(levels[level]!)}, which no development row has`);
    values[row] = NaN;
  });
  if (unseen.size === 0) return [];
  return [
    `${quoted(name)} is ${inWords([...unseen], "disjunction")} in none of the rows that were fitted, so no model gives such people a risk, and they are left out.`,
  ];
}
