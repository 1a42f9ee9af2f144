// Rows with counts, sampling weights and clusters.
import { excerpt, load, readTable } from "aucalc";
import { describe, expect, test } from "vitest";
import reference from "../reference/designs.json" with { type: "json" };
import { expectAlike, expectAll, refusal } from "./expected.mjs";
import { estimatesIn } from "./fields.mjs";
import { generator } from "./oracles.mjs";
import { byRow, repeated } from "./rows.mjs";

const calc = await load();

// See tests/reference/designs.R.
test.each(reference.studies)("R's figures, with weights $weight and clusters $cluster", (study) => {
  const { columns, cutoff } = reference;
  const common = {
    outcome: "y",
    replicates: 0,
    weight: study.weight ? "w" : undefined,
    cluster: study.cluster ? "id" : undefined,
  };
  expectAll(calc.marker(columns, { ...common, marker: "a", cutoff }), study.marker);
  expectAll(calc.compare(columns, { ...common, marker: "a", other: "b" }), study.compare);
  const { models, steps } = calc.models(columns, { ...common, models: [["a"], ["a", "site"]] });
  expectAll(models[1], study.model);
  expectAll(steps[0], study.step);
  expect(steps[0].test).toBe("wald");
});

/** Patients of about three rows each. With few `values`, most rows have copies. */
function visits(seed, { rows = 150, values = 1e6, most = 3 } = {}) {
  const { uniform } = generator(seed);
  const column = (cell) => Array.from({ length: rows }, (_, row) => cell(row));
  const y = column(() => Number(uniform() < 0.4));
  const graded = (effect) =>
    column((row) => Math.floor(((uniform() + effect * y[row]) / (1 + effect)) * values) / values);
  const [a, b] = [graded(0.25), graded(0.1)];
  return {
    y,
    a,
    b,
    r: a.map((value) => 0.05 + 0.8 * value),
    s: b.map((value) => 0.2 + 0.5 * value),
    g: column(() => Number(uniform() < 0.5)),
    n: column(() => Math.floor(uniform() * (most + 1))),
    w: column(() => 1 + Math.floor(uniform() * 4) / 2),
    id: column(() => `P${Math.floor((uniform() * rows) / 3)}`),
  };
}

const analyses = [
  ["marker", { marker: "a", minSensitivity: 0.7 }],
  ["compare", { marker: "a", other: "b" }],
  ["compare", { marker: "a", group: "g" }],
  ["models", { models: [["b"], ["b", "a"], ["a"]], subgroup: "g" }],
  ["models", { models: [["a"]], prevalence: 0.1 }],
  ["models", { risks: ["s", "r"], subgroup: "g" }],
];

describe.each(analyses)("%s with %j", (view, given) => {
  const run = (table, design) => calc[view](table, { outcome: "y", replicates: 40, ...given, ...design });

  test.each([
    ["alone", {}, {}],
    ["so large that each run of copies is drawn at once", { rows: 60, values: 3, most: 400 }, {}],
    ["with weights", { values: 8 }, { weight: "w" }],
    ["with weights, in long runs", { rows: 60, values: 3, most: 400 }, { weight: "w" }],
    ["with clusters", {}, { cluster: "id" }],
  ])("counts equal repeated rows, bootstrap and all: %s", (_, shape, design) => {
    for (const seed of [1, 2, 3]) {
      const table = visits(seed, shape);
      expectAlike(
        run(table, { ...design, count: "n" }),
        run(
          repeated(table, (row) => table.n[row]),
          design,
        ),
      );
    }
  });

  test.each([{}, { cluster: "id" }])("scaling all weights changes nothing: %j", (design) => {
    const table = visits(4, { values: 8 });
    for (const scale of [0.1, 7e150]) {
      const scaled = { ...table, w: table.w.map((weight) => weight * scale) };
      expectAlike(run(scaled, { ...design, weight: "w" }), run(table, { ...design, weight: "w" }));
    }
  });

  test.each([150, 45])("repeating every row within its cluster leaves each interval as it was, in %i rows", (rows) => {
    const table = visits(5, { rows });
    const [once, thrice] = [table, repeated(table, () => 3)].map((each) =>
      estimatesIn(run(each, { cluster: "id", weight: "w" })),
    );
    expectAlike(thrice, once);
  });

  test("the order of the rows changes nothing", () => {
    const table = visits(6, { values: 8 });
    const reversed = byRow(table, [...table.y.keys()].toReversed());
    for (const design of [{ weight: "w", count: "n" }, { cluster: "id" }])
      expectAlike(run(reversed, design), run(table, design));
  });
});

test("with a cluster for each row and equal weights, the intervals are those of plain rows", () => {
  const table = {
    ...visits(7),
    id: Array.from({ length: 150 }, (_, row) => row),
    w: Array.from({ length: 150 }, () => 2.3),
  };
  const figures = (design) => {
    const { auc, logit, atCutoff, chosen } = calc.marker(table, {
      outcome: "y",
      marker: "a",
      replicates: 0,
      ...design,
    });
    return { auc, logit, atCutoff, chosen };
  };
  expectAlike(figures({ weight: "w", cluster: "id" }), figures({}));
});

test("a table that counts hundreds of millions has the AUC of its proportions", () => {
  // Hanley and McNeil, Radiology 1982, table 1: the area is 0.893.
  const n = [33, 6, 6, 11, 2, 3, 2, 2, 11, 33].map((count) => count * 5e6);
  const table = { y: n.map((_, row) => Number(row > 4)), x: n.map((_, row) => row % 5), n };
  const { auc, partialAuc, design, cases } = calc.marker(table, { outcome: "y", marker: "x", count: "n", maxFpr: 1 });
  expect({ design, cases }).toMatchObject({ design: { rows: 10, people: 545e6 }, cases: 255e6 });
  expect(auc.estimate).toBeCloseTo(0.893, 3);
  // From 2,000 draws, an SD has an error of 1.6%.
  expect(Math.abs(partialAuc.se / auc.se - 1)).toBeLessThan(0.06);
});

describe("what cannot be analysed", () => {
  const table = visits(8);
  const marker = (changes, design) =>
    calc.marker({ ...table, ...changes }, { outcome: "y", marker: "a", replicates: 40, ...design });

  test.each([
    [{ w: table.w.with(3, -1) }, { weight: "w" }, "weight", /Row 4 of “w” is −1.*not negative/],
    [{ w: table.w.with(3, "heavy") }, { weight: "w" }, "weight", /Row 4 of “w” is “heavy”/],
    [{ w: table.w.with(3, 1e-12) }, { weight: "w" }, "weight", /times the smallest/],
    [{ n: table.n.with(3, 1.5) }, { count: "n" }, "count", /Row 4 of “n” is 1.5.*whole number/],
    [{ n: table.n.with(3, 1e9) }, { count: "n" }, "count", /1,000,000,000, which is the limit/],
    [{ id: table.id.map(() => "A") }, { cluster: "id" }, "cluster", /single cluster/],
    [{ id: table.id.with(3, "123456789012345678") }, { cluster: "id" }, "cluster", /too many digits/],
    [{}, { cluster: "y" }, "cluster", /another part/],
  ])("is named: %#", (changes, design, parameter, words) => {
    expect(() => marker(changes, design)).toThrow(refusal(parameter, words));
  });

  test("a row with no weight or no cluster is left out, and counted", () => {
    const { exclusions } = marker(
      { w: table.w.with(0, 0).with(1, null), id: table.id.with(2, "") },
      { weight: "w", cluster: "id" },
    );
    expect(exclusions.map(({ reason }) => reason)).toEqual(["“w” is 0", "“w” is missing", "“id” is missing"]);
  });

  test("the shape fit is left out, with the reason", () => {
    const { fit, notes } = marker({}, { weight: "w" });
    expect([fit, notes]).toEqual([undefined, [expect.stringContaining("only for independent people")]]);
  });

  test("five clusters get Student's t, and no bootstrap", () => {
    const { auc, partialAuc, design, notes } = marker({ id: table.y.map((_, row) => row % 5) }, { cluster: "id" });
    expect([design.degreesOfFreedom, partialAuc.low]).toEqual([4, undefined]);
    // R: qt(0.975, 4)
    expect((auc.estimate - auc.low) / auc.se).toBeCloseTo(2.776445105, 8);
    expect(notes).toContainEqual(expect.stringContaining("at least ten clusters"));
  });
});

test("thousands of identifiers in text are told apart, in an excerpt too", async () => {
  const table = visits(9, { rows: 6000 });
  const numbered = { ...table, id: table.id.map((id) => Number(id.slice(1))) };
  const mixed = { ...table, id: table.id.map((id, row) => (row % 2 ? ` ${id.toLowerCase()}` : id)) };
  const run = (each, replicates) => calc.marker(each, { outcome: "y", marker: "a", cluster: "id", replicates });
  expect(run(mixed, 0).design.clusters).toBe(new Set(table.id).size);
  expectAlike(run(mixed, 0), run(numbered, 0));
  expectAlike(run(await readTable(excerpt(mixed, ["y", "a", "id"])), 20), run(mixed, 20));
});
