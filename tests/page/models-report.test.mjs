// Splines, Firth's fit and validation on the page, and in the report's script, which real R runs.
import { expect, test } from "vitest";
import { parse } from "../../web/src/params/settings.ts";
import { viewNamed } from "../../web/src/views/index.ts";
import reference from "../reference/models-splines.json" with { type: "json" };
import { outcomeOf, tableOf } from "./outcome.mjs";
import { figuresInR } from "./run-in-r.mjs";

const view = viewNamed("models");
const { table } = reference;
const columns = {
  ...table,
  site: table.site.with(2, "new"),
  b: table.b.with(5, "<0.02"),
  z: table.y.map((y, row) => Number(y === 1 && table.b[row] > 3)),
  risk: reference.logisticRisks.map((risk) => (risk ** 2).toFixed(4)),
};
const file = [Object.keys(columns), ...table.y.map((_, row) => Object.values(columns).map((cells) => cells[row]))].join(
  "\n",
);
const usual = {
  example: "",
  outcome: "y",
  replicates: "0",
  samplePrevalence: "",
  ordinary: "w,time,id",
  limits: "half",
  validateOn: "held == 1",
};
const curved = { models: "b;b,site,a", log: "b", splines: "a" };

async function shown(given) {
  const { problems, ...outcome } = await outcomeOf(view, { ...usual, ...given }, file);
  expect(problems).toEqual([]);
  return outcome;
}

const three = ({ estimate, low, high }) => [estimate, low, high];
const measuresOf = ({ models }) =>
  models.flatMap((model) =>
    [model.auc, model.slope, model.brier, model.observedToExpected, model.calibrationSlope]
      .concat(
        model.concordance ?? [],
        model.atThreshold.map(({ netBenefit }) => netBenefit),
      )
      .map(({ estimate }) => estimate),
  );
const testsOf = ({ steps }) => steps.flatMap(({ p, evidence }) => [p, evidence.p]);

function figuresOf(result) {
  const { models, validation } = result;
  const splines = models.flatMap((model) => model.splines);
  const ratios = models.flatMap(({ terms }) =>
    terms.flatMap(({ oddsRatio, hazardRatio }) => oddsRatio ?? hazardRatio ?? []),
  );
  return {
    [result.followUp ? "hazard_ratios" : "odds_ratios"]: [0, 1, 2].flatMap((i) =>
      ratios.map((ratio) => three(ratio)[i]),
    ),
    apparent: measuresOf(result),
    p: testsOf(result),
    nonlinearity: splines.flatMap(({ nonlinearity: { p, cautiousP } }) => [p, cautiousP]),
    quartile_ratios: splines.map(({ quartileRatio }) => quartileRatio.estimate),
    validation_auc: validation.models.flatMap(({ aucLogit }) => three(aucLogit)),
    validation: measuresOf(validation),
    validation_p: testsOf(validation),
    recalibration: validation.models.flatMap(({ recalibration }) => Object.values(recalibration ?? {})),
  };
}

test.each([
  ["a stated prevalence", { ...curved, prevalence: "0.2" }],
  ["weights and clusters", { ...curved, weight: "w", cluster: "id" }],
  ["follow-up", { ...curved, time: "time", horizon: "5" }],
  ["Firth's fit", { ...curved, models: "b;b,z,a", penalty: "firth" }],
  ["given risks", { risks: "risk" }],
])("R gives the figures of a validation with %s", async (_, given) => {
  const { settings, result } = await shown(given);
  const context = {
    values: parse(view, settings).values,
    outline: (await tableOf(settings, file)).profile,
    file: "study",
  };
  const found = figuresInR(view.data.report(result, context).script, file);
  for (const [name, numbers] of Object.entries(figuresOf(result))) {
    const relative = (found[name] ?? []).map((value, i) => (value - numbers[i]) / Math.max(1, Math.abs(numbers[i])));
    expect([name, relative]).toEqual([name, numbers.map(() => expect.closeTo(0, 5))]);
  }
});

test("the validation leads, and the development stands beside it", async () => {
  const { result, figure } = await shown(curved);
  const [own, held] = [result, result.validation].map(({ models }) => models[1].auc.estimate.toFixed(3));
  expect(figure.answer.join("")).toMatch(/^In the validation rows/);
  expect(figure.answer).toContainEqual({ strong: held });
  const panel = (id) => [...figure.charts, ...figure.tables].find((each) => each.id === id);
  expect(
    panel("validation")
      .rows[0].slice(-2)
      .map((cell) => cell.split(" ")[0]),
  ).toEqual([own, held]);
  expect(panel("roc").series.at(-1).y).toEqual(result.validation.models[1].curves.roc.y);
  expect(panel("development-roc").series.at(-1).y).toEqual(result.models[1].curves.roc.y);
  expect(panel("odds-ratios").rows.filter(([name]) => name.startsWith("a,"))).toHaveLength(1);
  expect(panel("shape-1").caption).toMatch(/^The fit departs from a straight line/);
  expect(figure.notes.join()).toMatch(/“site” is “new” in none/);
});

test("a model's risks go to the marker view, on the same rows", async () => {
  const { result, figure } = await shown({ ...curved, where: "a > 35", weight: "w" });
  const { entries } = figure.tables
    .find(({ id }) => id === "equations")
    .actions.find((action) => action.view === "marker");
  const { problems, result: marker } = await outcomeOf(viewNamed("marker"), { example: "", ...entries }, file);
  expect([problems, marker.marker]).toEqual([[], "fitted risk, model 2"]);
  expect([marker.auc.estimate, marker.validation.auc.estimate]).toEqual(
    [result, result.validation].map(({ models }) => expect.closeTo(models[1].auc.estimate, 12)),
  );
});

test("a validated model's level is judged only at a known prevalence", async () => {
  const said = async (given) =>
    (await shown({ models: "a,b", ...given })).figure.answer.map((part) => part.strong ?? part).join("");
  expect(await said({})).toMatch(/too high/);
  expect(await said({ samplePrevalence: "unconfirmed" })).not.toMatch(/too (high|low)/);
});
