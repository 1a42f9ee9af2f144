// A table's columns as a model's predictors: numbers, numbers to take the logarithm of, or categories.
import type { Core } from "../core.js";
import { InputError, type Remedy } from "../errors.js";
import type { LimitRule, Transform } from "../generated/core.js";
import { quoted } from "../spelling.js";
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
  logZero: "add-one" | "exclude" | undefined;
}

/** With `levels`, the values are indices into them. The core applies any `transform`. */
export type Predictor = Scores & { levels?: string[]; transform?: Transform };

/** Results at a detection limit have the number that the user chose. */
export function measured(
  core: Core,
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
  for (const { row, limit } of atLimits) {
    if (!standIns.has(limit))
      standIns.set(limit, core.standInForLimit(limit.value, limit.side === "low", rules.limits as LimitRule));
    values[row] = standIns.get(limit)!;
  }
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
  if (bad >= 0 && rule === "add-one") return { ...scores, transform: "log2(x + 1)" };
  for (let row = bad; row >= 0 && row < values.length; row++) {
    if (!(values[row]! <= 0)) continue;
    dropped.set(row, "zero or less");
    values[row] = NaN;
  }
  return { ...scores, transform: "log2(x)" };
}

export function readPredictor(
  core: Core,
  table: Table,
  name: string,
  roles: Uint8Array,
  rules: PredictorRules,
): Predictor {
  const column = table.column(name, "models");
  const listed = (parameter: "log" | "categorical"): boolean =>
    rules[parameter]?.some((each) => table.column(each, parameter) === column) ?? false;
  if (isNumeric(column) && !listed("categorical")) {
    const others = rules.log?.filter((each) => table.column(each, "log") !== column) ?? [];
    const scores = measured(core, table, name, "models", roles, rules, () => ({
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
