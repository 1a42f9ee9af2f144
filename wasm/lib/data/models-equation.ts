// A model as a formula that gives its risks.
import type { Core } from "../core.js";
import { InputError } from "../errors.js";
import { formulaLimits, formulaName, formulaText } from "../formula/vocabulary.js";
import type * as C from "../generated/core.js";
import { quoted } from "../spelling.js";
import { grouped } from "../table/limits.js";
import type { Table } from "../table/table.js";
import { measured, type Predictor } from "./predictors.js";
import type { RiskColumn } from "./risks.js";
import type { ReadingRules } from "./schemas.js";

export interface Equations {
  /** For a model fitted here: a formula for its risk, at the prevalence in use or by the horizon. */
  equation: string | undefined;
  /** With `recalibration`: a formula for the mended risk. */
  recalibratedEquation: string | undefined;
  /** Why a formula would be refused, or would give some rows another risk. Usually empty. */
  equationFaults: string[];
}

export interface Quirks {
  levels: string[];
  /** It holds a given risk of 0 or 1, which has no log odds. */
  certain: boolean;
  faults: string[];
}

/** A word such as ND stands for the furthest result among the rows in use, and a formula reads all the rows. */
function standInFaults(core: Core, table: Table, { name, standIns = [] }: Predictor, rules: ReadingRules): string[] {
  if (standIns.every(({ value }) => value === undefined)) return [];
  try {
    const inFormula = measured(core, table, name, "computed", new Uint8Array(table.rowCount), rules).standIns!;
    return standIns.flatMap(({ cell, value }) => {
      const other = inFormula.find((each) => each.cell === cell)!.value;
      return other === value
        ? []
        : `In ${quoted(name)}, the model takes ${quoted(cell)} as ${value}, but a formula reads all the rows and takes it as ${other}. Those rows would get other risks.`;
    });
  } catch (error) {
    if (error instanceof InputError) return [error.message];
    throw error;
  }
}

export function quirksOf(
  core: Core,
  table: Table,
  predictor: Predictor,
  risks: RiskColumn | undefined,
  rules: ReadingRules,
): Quirks {
  const whole = risks?.scale === "percent" ? 100 : 1;
  return {
    levels: predictor.levels ?? [],
    certain: risks !== undefined && predictor.values.some((value) => value <= 0 || value >= whole),
    faults: standInFaults(core, table, predictor, rules),
  };
}

const rounded = (value: number, digits = 12): string => String(Number(value.toPrecision(digits)));
const plus = (value: number, digits?: number): string =>
  ` ${value < 0 ? "-" : "+"} ${rounded(Math.abs(value), digits)}`;

function transformed({ column, transform }: Pick<C.TermLabel, "column" | "transform">): string {
  return transform?.replace("x", () => formulaName(column)) ?? formulaName(column);
}

/** Its cubes stop at the last knot, since beyond it they would cancel each other and lose the digits. */
function bends(spline: C.SplineShape): string {
  const [x, last] = [transformed(spline), spline.knots.at(-1)!];
  const cubes = Array.from(
    spline.cubes,
    (cube, i) => `${plus(cube, 15)} * max(min(${x}, ${rounded(last, 15)})${plus(-spline.knots[i]!, 15)}, 0)^3`,
  );
  return `${cubes.join("")}${plus(spline.tail, 15)} * max(${x}${plus(-last, 15)}, 0)`;
}

function linearPredictor({ intercept, terms, splines }: C.JudgedModel, quirks: Map<string, Quirks>): string {
  // A large intercept cancels against the terms.
  const digits = Math.min(17, 11 + Math.ceil(Math.log10(2 + Math.abs(intercept!))));
  const parts = terms.map((term, i) => {
    const { column, level, reference, splineTerm, coefficient } = term;
    const factor = plus(coefficient.estimate, splineTerm ? Math.max(15, digits) : digits);
    if (splineTerm === 1)
      return `${factor} * ${transformed(term)}${bends(splines.find((each) => each.column === column)!)}`;
    if (level === undefined) return splineTerm ? "" : `${factor} * ${transformed(term)}`;
    const known = [reference, ...terms.filter((each) => each.column === column).map((each) => each.level)];
    // 0 / 0 is missing, so a level that was never fitted gets no risk, where it would get the reference's.
    const unseen =
      terms[i + 1]?.column === column ? [] : quirks.get(column)!.levels.filter((each) => !known.includes(each));
    const guards = unseen.map((each) => ` + 0 / (${formulaName(column)} != ${formulaText(each)})`);
    return `${factor} * (${formulaName(column)} == ${formulaText(level)})${guards.join("")}`;
  });
  return rounded(intercept!, digits) + parts.join("");
}

function recalibrated({ intercept, slope }: C.Recalibration, logOdds: string): string {
  return `logistic(${rounded(intercept)}${slope === 1 ? " + " : `${plus(slope)} * `}${logOdds})`;
}

function formulasOf(
  model: C.JudgedModel,
  inTime: boolean,
  quirks: Map<string, Quirks>,
  mend?: C.Recalibration,
): (string | undefined)[] {
  if (model.intercept === undefined) {
    const name = formulaName(model.columns[0]!);
    const whole = model.riskScale === "percent" ? 100 : 1;
    const mended = mend && recalibrated(mend, `ln(${name} / (${whole} - ${name}))`);
    const { certain } = quirks.get(model.columns[0]!)!;
    return [undefined, mended && certain ? `if(${name} <= 0, 0, if(${name} >= ${whole}, 1, ${mended}))` : mended];
  }
  const sum = linearPredictor(model, quirks);
  // The odds are exp(hazard) - 1, which would overflow.
  if (inTime) return [`1 - exp(-exp(${sum}))`, mend && recalibrated(mend, `ln(exp(min(700, exp(${sum}))) - 1)`)];
  return [`logistic(${sum})`, mend && recalibrated(mend, `(${sum})`)];
}

/** `model` is as it was developed, and `mend` from the rows that judge it. */
export function equationsOf(
  model: C.JudgedModel,
  inTime: boolean,
  quirks: Map<string, Quirks>,
  mend: C.Recalibration | undefined,
): Equations {
  const [equation, recalibratedEquation] = formulasOf(model, inTime, quirks, mend);
  const { length } = recalibratedEquation ?? equation ?? "";
  const equationFaults = length === 0 ? [] : model.columns.flatMap((column) => quirks.get(column)!.faults);
  if (length > formulaLimits.characters)
    equationFaults.push(
      `The equation has ${grouped(length)} characters, and a formula may have ${grouped(formulaLimits.characters)}.`,
    );
  return { equation, recalibratedEquation, equationFaults };
}
