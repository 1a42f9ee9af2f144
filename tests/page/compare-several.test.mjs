// Several markers as a user meets them, and the report's script in real R.
import { describe, expect, test } from "vitest";
import { parse } from "../../web/src/params/settings.ts";
import { furtherIn, settingsFor } from "../../web/src/views/compare/marker-list.ts";
import { outcomeOf } from "./outcome.mjs";
import { viewNamed } from "../../web/src/views/index.ts";
import { figuresInR } from "./run-in-r.mjs";
import { Visit } from "./visit.mjs";

const rows = Array.from({ length: 120 }, (_, row) => row);
const y = rows.map((row) => Number(row % 3 === 0));
const marker = (step, shift) => rows.map((row) => Number((2 + 9 * ((row * step) % 1) + shift * y[row]).toFixed(1)));
const [a, b, c, d] = [marker(0.618034, 6), marker(0.414214, -1.9), marker(0.732051, 1), marker(0.236068, 5)];
const gaps = (cells, every) => cells.map((cell, row) => (row % every === 1 ? "" : cell));
const csv = (columns) =>
  [
    Object.keys(columns).map((name) => `"${name}"`),
    ...rows.map((row) => Object.values(columns).map((cells) => cells[row])),
  ].join("\n");
const plain = (sentence) => sentence.map((part) => part.strong ?? part).join("");
const list = (...names) => JSON.stringify(names);
const visited = (columns, entries) =>
  new Visit("compare", { example: "", outcome: "y", marker: "a", ...entries }).open(csv(columns));

test.each(["CA 19,9", "[Na]", '["odd'])("the column %s is still one second marker", async (other) => {
  const file = csv({ y, a, [other.replaceAll('"', '""')]: gaps(d, 4) });
  const { result, problems } = await outcomeOf(
    viewNamed("compare"),
    { example: "", outcome: "y", other, replicates: "0" },
    file,
  );
  expect([problems, result.second.name]).toEqual([[], other]);
});

test("the rows are asked about first, then each direction", async () => {
  const visit = await visited({ y, a: gaps(a, 4), b, c }, { other: list("c", "b") });
  expect(visit.problem.message).toMatch(/^Only 90 of 120 people have every marker, chiefly because “a” is missing/);
  await visit.answer("own rows");
  expect(visit.problem.question).toBe("Which way does “b” point?");
  await visit.answer("Lower b");
  expect(visit.state.entries).toMatchObject({ complete: "pairs", otherDirection: "higher,lower" });
  expect(visit.figure.tables[0].rows.map((row) => row.slice(0, 2).join(": "))).toEqual([
    "a: 30, 60",
    "c: 40, 80",
    "b: 40, 80",
  ]);
  expect(visit.figure.tables[0].rows[2][3]).toMatch(/^≤/);
  expect(visit.figure.basis).toContain("Lower b points to");
  expect(plain(visit.figure.detail)).toContain("of different people");
});

test("the answer names whom the best marker beats, and whom it does not", async () => {
  const { figure } = await visited({ y, a: c, c: a, d }, { other: list("c", "d") });
  expect(plain(figure.answer)).toMatch(
    /^Of 3 markers, c has the highest AUC: .* It does better than a\. These data show no clear difference between it and d\.$/,
  );
  expect(figure.tables[1].rows.map((row) => row.at(-1))).toEqual(["c", "d", "unclear"]);
  expect(figure.tables[0].note).toContain("These data chose each cut-off");
});

test("a marker keeps its direction and grades as others come and go", async () => {
  const graded = d.map((value) => (value < 6 ? "low" : value < 9 ? "medium" : "high"));
  const visit = await visited({ y, a, b, c, graded }, { other: "graded", otherGrades: "low,medium,high" });
  const further = () => furtherIn(visit.state.settings);
  await visit.set(settingsFor([...further(), { name: "b", direction: "lower" }, { name: "c", direction: "higher" }]));
  expect(visit.result.markers.map(({ direction, grades }) => `${direction} ${grades?.length}`).slice(1, 3)).toEqual([
    "higher 3",
    "lower undefined",
  ]);
  await visit.set({ marker: "c" });
  expect(visit.result.markers.map(({ name }) => name)).toEqual(["c", "graded", "b"]);
  await visit.set(settingsFor(further().slice(0, 1)));
  expect([visit.result.second.name, visit.state.settings.otherGrades]).toEqual(["graded", "low,medium,high"]);
  expect(Object.keys(visit.state.entries)).not.toContain("gradesOf");
});

test("the markers go to one model, of the same rows, with the logarithm of a skewed one", async () => {
  const columns = {
    y: y.map((each, row) => (row % 10 === 4 ? "unsure" : ["well", "ill"][each])),
    a: c,
    "b, raw": b,
    skewed: d.map(Math.exp),
  };
  const given = {
    event: "ill",
    nonevent: "well",
    other: list("b, raw", "skewed"),
    otherDirection: "lower,higher",
    prevalence: "0.1",
  };
  const { figure, result } = await visited(columns, given);
  const [{ view, entries }] = figure.onward.links;
  const model = await outcomeOf(viewNamed(view), { ...entries, replicates: "0" }, csv(columns));
  expect(entries).toMatchObject({ example: "", log: "skewed", prevalence: "0.1" });
  expect([model.result.cases, model.result.controls, model.result.models[0].terms.length]).toEqual([
    result.cases,
    result.controls,
    3,
  ]);
});

describe("the script gives the tables", () => {
  const w = rows.map((row) => 1 + ((row * 7) % 5));
  const t = rows.map((row) => 1 + Math.round((y[row] ? 12 : 20) * ((row * 0.5698403) % 1)));
  const limited = c.map((value) => (value < 3 ? "<3" : value));
  const columns = {
    y,
    a: gaps(d, 7),
    b: gaps(b, 5),
    'c""$': limited,
    w,
    t,
    id: rows.map((row) => row % 29),
    n: rows.map((row) => row % 4),
  };
  const three = ({ estimate, low, high }) => [estimate, low, high];
  /** R lists a matrix by columns. */
  const byColumn = (table) => table[0].flatMap((_, i) => table.map((row) => row[i]));

  test.each([
    ["shared rows", { complete: "all" }],
    ["each pair's own, with counts", { complete: "pairs", count: "n" }],
    ["weights and clusters", { complete: "pairs", weight: "w", cluster: "id" }],
    [
      "a computed marker, in some rows",
      {
        complete: "pairs",
        marker: "made",
        computed: '{"made":"a / w + b"}',
        where: "id > 1",
        validateOn: "t > 17",
        keptDirections: "made",
      },
    ],
    ["follow-up", { complete: "pairs", time: "t", horizon: "9.5" }],
  ])("for %s", async (_, design) => {
    const [view, file] = [viewNamed("compare"), csv(columns)];
    const given = {
      example: "",
      outcome: "y",
      marker: "a",
      other: list("b", 'c"$'),
      otherDirection: "lower,higher",
      ordinary: "w,t,id,n",
    };
    const { settings, outline, result, problems } = await outcomeOf(view, { ...given, ...design }, file);
    expect(problems).toEqual([]);
    const context = {
      values: parse(view, settings).values,
      outline,
      file: "study",
    };
    const { script, methods } = view.data.report(result, context);
    const markers = result.markers.map(({ cases, controls, logitAuc, atCutoff: at }) => [
      cases,
      controls,
      ...[logitAuc, at.sensitivity, at.specificity].flatMap(three),
      ...[at.positiveLikelihoodRatio, at.negativeLikelihoodRatio].flatMap((ratio) =>
        at.halfAdded ? [Number.isFinite(ratio.estimate) ? ratio.estimate : "Inf", "NA", "NA"] : three(ratio),
      ),
    ]);
    const pairs = result.pairs.map(({ test: { difference, p, adjustedP } }) => [...three(difference), p, adjustedP]);
    const near = (table) =>
      byColumn(table).map((value) => (typeof value === "number" ? expect.closeTo(value, 8) : value));
    expect(figuresInR(script, file)).toEqual({ markers: near(markers), pairs: near(pairs) });
    expect(methods.join(" ")).toMatch(/lower values of b, and higher values of the rest.*Holm’s method/);
  });
});

test("the script for two markers leaves out the rows that are kept for validation", async () => {
  const [view, file] = [viewNamed("compare"), csv({ y, a, d, c })];
  const given = { example: "", outcome: "y", marker: "a", other: "d", validateOn: "c > 9", replicates: "0" };
  const { settings, outline, result } = await outcomeOf(view, given, file);
  const context = {
    values: parse(view, settings).values,
    outline,
    file: "study",
  };
  expect(result.cases + result.controls).toBe(c.filter((value) => value <= 9).length);
  expect(figuresInR(view.data.report(result, context).script, file).difference[3]).toBeCloseTo(result.tests.auc.p, 8);
});
