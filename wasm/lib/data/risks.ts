// Columns of risks predicted elsewhere.
import { InputError } from "../errors.js";
import { quoted } from "../spelling.js";
import type { Table } from "../table/table.js";
import { measured, type Predictor, type PredictorRules } from "./predictors.js";

export function readRisks(table: Table, name: string, roles: Uint8Array, rules: PredictorRules): Predictor {
  const { where, ...scores } = measured(table, name, "risks", roles, rules);
  const { values } = scores;
  const asPercent = rules.riskScale === "percent" && table.column(name, "risks").percentages === 0;
  const bad = values.findIndex((value) => value < 0 || value > (asPercent ? 100 : 1));
  if (bad >= 0) {
    const couldBePercent = !values.some((value) => value < 0 || value > 100);
    const advice = couldBePercent
      ? "If these are percentages, read them as such."
      : "If it is a score or a linear predictor, fit it as a model instead.";
    throw new InputError(
      "risks",
      `${where(bad)} is ${values[bad]}, and a risk must be from 0 to ${asPercent ? 100 : 1}. ${advice}`,
      couldBePercent ? [{ label: "Read as percentages", set: { riskScale: "percent" } }] : [],
    );
  }
  if (asPercent && !values.some((value) => value > 1) && values.some((value) => value > 0)) {
    throw new InputError(
      "risks",
      `No value of ${quoted(scores.name)} is above 1, so it may hold fractions, not percentages. Put all the risks on one scale, as fractions.`,
    );
  }
  // Rounded, so that 6.5% meets a threshold of 0.065 exactly.
  return asPercent ? { ...scores, values: values.map((value) => Number((value / 100).toPrecision(15))) } : scores;
}
