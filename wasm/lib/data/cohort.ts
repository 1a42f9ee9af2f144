// The rows that are complete for every model, ready for the core.
import type { Core } from "../core.js";
import { InputError } from "../errors.js";
import type * as C from "../generated/core.js";
import { quoted } from "../spelling.js";
import { checkSize, grouped } from "../table/limits.js";
import type { Table } from "../table/table.js";
import { categories } from "./categories.js";
import { type Quirks, quirksOf } from "./models-equation.js";
import { assignRoles } from "./outcome.js";
import { leaveOutUnseen, type Predictor, readPredictor } from "./predictors.js";
import { readRisks, type RiskColumn, type RiskRules } from "./risks.js";
import { completeRows, rolesIn, type RowCounts, type Sample } from "./sample.js";
import type { Selection } from "./schemas.js";
import { isSkewed } from "./skew.js";

export const modelLimits = { models: 8, terms: 100, subgroups: 8 };

export interface CohortChoice extends Selection, RiskRules {
  models: string[][] | undefined;
  risks: string[] | undefined;
  subgroup: string | undefined;
  penalty: C.Penalty;
}

export interface ReadCohort {
  rows: C.CohortRows;
  counts: RowCounts;
  /** Empty for fitted models. */
  risks: RiskColumn[];
  cautions: string[];
  /** For each column: what its equation must say, or cannot. */
  quirks: Map<string, Quirks>;
  validation: { counts: RowCounts; cautions: string[] } | undefined;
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

function sharedClusters(development: C.GivenRows, validation: C.GivenRows): string[] {
  const known = new Set(development.clusters);
  const shared = new Set(validation.clusters.filter((cluster) => known.has(cluster))).size;
  return shared === 0
    ? []
    : [
        `${grouped(shared)} of the clusters also ${shared === 1 ? "has" : "have"} development rows, so the validation is not independent, and may flatter the models.`,
      ];
}

export function readCohort(core: Core, table: Table, choice: CohortChoice): ReadCohort {
  const roles = assignRoles(table, choice);
  const models = listedModels(table, choice, roles.outcome);
  const fitted = choice.models !== undefined;
  const used = [...new Set(models.flat())];
  const given = fitted ? [] : readRisks(core, table, used, roles.roles, choice);
  const risks = given.map(({ name, scale }) => ({ name, scale }));
  const developing = roles.validating ? rolesIn(roles, "development") : roles.roles;
  const predictors: Predictor[] = fitted
    ? used.map((name) => readPredictor(core, table, name, developing, choice))
    : given;
  const termCount = predictors.reduce(
    (sum, { levels, spline }) => sum + (levels ? levels.length - 1 : spline ? 3 : 1),
    0,
  );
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
  const carried = split ? [{ name: split.name, values: new Float64Array(split.of), dropped: new Map() }] : [];
  const { counts, rows, columns, notes } = completeRows(core, roles, [...predictors, ...carried]);
  const skewed = predictors
    .filter(
      ({ name, levels, transform, spline }) =>
        fitted && !levels && !transform && !spline && isSkewed(core, table, name),
    )
    .map(
      ({ name }) => `${quoted(name)} is strongly skewed, so its few highest values steer the fit. Take its logarithm.`,
    );
  const subgroupsOf = (kept: Float64Array[]): Uint8Array => new Uint8Array(split ? kept.at(-1)! : []);

  const heldOut = (): Sample => {
    const validating = rolesIn(roles, "validation");
    const read = fitted
      ? predictors.map((each) => readPredictor(core, table, each.name, validating, choice, each))
      : given;
    const unseen = read.flatMap((each, i) => leaveOutUnseen(each, columns[i]!, validating));
    const unshifted = read
      .filter(({ dropped }) => choice.logZero === "add-one" && [...dropped.values()].includes("zero or less"))
      .map(
        ({ name }) =>
          `Whether 1 is added to ${quoted(name)} is settled by the development rows alone, so rows that the fitted logarithm cannot take are left out. To keep a zero, use a computed column that adds 1.`,
      );
    const found = completeRows(core, roles, [...read, ...carried], "validation");
    return { ...found, notes: [...unseen, ...unshifted, ...sharedClusters(rows, found.rows), ...found.notes] };
  };
  const held = roles.validating && heldOut();
  return {
    rows: {
      ...rows,
      predictors: predictors.map(({ name, levels = [], transform, spline = false }, i) => ({
        name,
        values: columns[i]!,
        levels,
        transform,
        spline,
        scale: fitted ? undefined : (risks[i]!.scale ?? "fraction"),
      })),
      models: models.map((names) => Uint32Array.from(names, (name) => used.indexOf(name))),
      fitted,
      subgroups: split?.levels.map(({ label }) => label) ?? [],
      subgroupOf: subgroupsOf(columns),
      penalty: choice.penalty,
      validation: held && {
        ...held.rows,
        values: held.columns.slice(0, used.length),
        subgroupOf: subgroupsOf(held.columns),
      },
    },
    counts,
    risks,
    cautions: [...notes, ...skewed],
    quirks: new Map(predictors.map((each, i) => [each.name, quirksOf(core, table, each, risks[i], choice)])),
    validation: held && { counts: held.counts, cautions: held.notes },
  };
}
