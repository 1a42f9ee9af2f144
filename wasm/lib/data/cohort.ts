// The rows that are complete for every model, ready for the core.
import type { Core } from "../core.js";
import { InputError } from "../errors.js";
import type * as C from "../generated/core.js";
import { quoted } from "../spelling.js";
import { noLevel } from "../table/levels.js";
import { checkSize } from "../table/limits.js";
import type { Table } from "../table/table.js";
import { categories } from "./categories.js";
import { assignRoles } from "./outcome.js";
import { readPredictor, type Term, termsOf } from "./predictors.js";
import { readRisks, type RiskColumn, type RiskRules } from "./risks.js";
import { completeRows, type RowCounts } from "./sample.js";
import type { Selection } from "./schemas.js";
import { isSkewed } from "./skew.js";

export const modelLimits = { models: 8, terms: 100, subgroups: 8 };

export interface CohortChoice extends Selection, RiskRules {
  models: string[][] | undefined;
  risks: string[] | undefined;
  subgroup: string | undefined;
}

export interface PreparedCohort {
  cohort: C.Cohort;
  counts: RowCounts;
  /** The columns of each model, as the table spells them, and what each of the cohort's columns is. */
  models: string[][];
  terms: Term[];
  /** Empty for fitted models. */
  risks: RiskColumn[];
  subgroups: string[];
  notes: string[];
}

function listedModels(table: Table, { models, risks }: CohortChoice, outcome: string): string[][] {
  if ((models === undefined) === (risks === undefined)) {
    throw new InputError(
      "models",
      "Give either lists of predictors to fit (models), or columns of predicted risks (risks).",
    );
  }
  const parameter = models ? "models" : "risks";
  const lists = models ?? risks!.map((name) => [name]);
  if (lists.length === 0 || lists.length > modelLimits.models)
    throw new InputError(parameter, `Give from 1 to ${modelLimits.models} models, not ${lists.length}.`);
  return lists.map((list, i) => {
    if (list.length === 0 || list.length > modelLimits.terms)
      throw new InputError(parameter, `Model ${i + 1} must have from 1 to ${modelLimits.terms} predictors.`);
    const names = list.map((name) => table.column(name, parameter).name);
    if (names.includes(outcome))
      throw new InputError(parameter, `${quoted(outcome)} is the outcome, so it cannot also predict it.`);
    const twice = names.find((name, place) => names.indexOf(name) < place);
    if (twice !== undefined)
      throw new InputError(parameter, `Model ${i + 1} lists ${quoted(twice)} twice. Remove one.`);
    return names;
  });
}

/** Numbers the subgroups that have both cases and controls. Rows in no such subgroup still count overall. */
function numberSubgroups(
  labels: string[],
  levels: Float64Array,
  outcomes: Uint8Array,
): { codes: Uint8Array; names: string[]; notes: string[] } {
  const seen = new Uint8Array(256);
  levels.forEach((level, row) => (seen[level]! |= 1 << outcomes[row]!));
  const whole = labels.flatMap((_, level) => (seen[level] === 3 ? [level] : []));
  const notes = labels.flatMap((label, level) =>
    seen[level] === 1 || seen[level] === 2
      ? [`The subgroup ${quoted(label)} is not shown, because it has no ${seen[level] === 1 ? "cases" : "controls"}.`]
      : [],
  );
  if (seen[noLevel]) notes.push("Rows whose subgroup is missing count in the overall results only.");
  return {
    codes: Uint8Array.from(levels, (level) => whole.indexOf(level)),
    names: whole.map((level) => labels[level]!),
    notes,
  };
}

export function prepareCohort(core: Core, table: Table, choice: CohortChoice): PreparedCohort {
  const roles = assignRoles(table, choice);
  const models = listedModels(table, choice, roles.outcome);
  const fitted = choice.models !== undefined;
  const used = [...new Set(models.flat())];
  const given = fitted ? [] : readRisks(table, used, roles.roles, choice);
  const risks = given.map(({ name, scale }) => ({ name, scale }));
  const predictors = fitted ? used.map((name) => readPredictor(table, name, roles.roles, choice)) : given;
  const termCount = predictors.reduce((sum, { levels }) => sum + (levels ? levels.length - 1 : 1), 0);
  if (termCount > modelLimits.terms)
    throw new InputError(
      "models",
      `The models have ${termCount} parameters between them, and the limit is ${modelLimits.terms}. Merge categories, or use fewer predictors.`,
    );
  checkSize(table.rowCount, termCount);

  const split = choice.subgroup === undefined ? undefined : categories(table, choice.subgroup, "subgroup", choice);
  if (split && split.levels.length > modelLimits.subgroups)
    throw new InputError(
      "subgroup",
      `${quoted(split.name)} has ${split.levels.length} values, and the limit for subgroups is ${modelLimits.subgroups}.`,
    );
  const carried = split ? [{ name: split.name, values: Float64Array.from(split.of), dropped: new Map() }] : [];
  const { counts, outcomes, columns, notes } = completeRows(core, roles, [...predictors, ...carried]);
  checkSize(outcomes.length, termCount);
  const subgroups = numberSubgroups(
    split?.levels.map(({ label }) => label) ?? [],
    split ? columns.at(-1)! : new Float64Array(),
    outcomes,
  );

  const expanded = predictors.flatMap((predictor, i) => termsOf(predictor, columns[i]!));
  const terms = expanded.map(({ term }) => term);
  const cohort = core.orderCohort({
    outcomes,
    columns: expanded.map(({ term, values }) => (term.transform ? core.logarithms(values) : values)),
    names: terms.map(({ column, level }) => quoted(column) + (level === undefined ? "" : ` (level ${quoted(level)})`)),
    models: models.map((names) =>
      Uint32Array.from(names.flatMap((name) => terms.flatMap(({ column }, index) => (column === name ? [index] : [])))),
    ),
    fitted,
    subgroups: subgroups.codes,
    subgroupCount: subgroups.names.length,
  });
  const skewed = predictors
    .filter(({ name, levels, transform }) => fitted && !levels && !transform && isSkewed(core, table, name))
    .map(
      ({ name }) => `${quoted(name)} is strongly skewed, so its few highest values steer the fit. Take its logarithm.`,
    );
  return {
    cohort,
    counts,
    models,
    terms,
    risks,
    subgroups: subgroups.names,
    notes: [...notes, ...skewed, ...subgroups.notes],
  };
}
