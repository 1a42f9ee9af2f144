// Charts hold data. Outlines, tables and legends are made from it.
import { describe, expect, test } from "vitest";
import { chartNumbers } from "../../web/src/figure/chart-table.ts";
import { band, bars, between, box, histogram, line, shade, stepped } from "../../web/src/figure/series.ts";
import { legendOf } from "../../web/src/ui/charts/legend.ts";
import { outlined } from "../../web/src/ui/charts/outline.ts";
import { printThemes } from "../../web/src/ui/export/print-themes.ts";
import { views } from "../../web/src/views/index.ts";
import { outcomeOf } from "./outcome.mjs";

const brief = { replicates: "20", runs: "20" };
async function figureOf(name, settings = {}) {
  const view = views.find((each) => each.name === name);
  const few = Object.entries(brief).filter(([key]) => view.parameters.some((parameter) => parameter.name === key));
  const { figure, result } = await outcomeOf(view, { ...view.example, ...Object.fromEntries(few), ...settings });
  return { result, charts: figure.charts, chart: (id) => figure.charts.find((chart) => chart.id === id) };
}

/** By the shoelace formula. */
function enclosed(series) {
  const { x, y } = outlined(series);
  return Math.abs(x.reduce((sum, at, i) => sum + at * y.at(i - 1) - x.at(i - 1) * y[i], 0)) / 2;
}

describe("an outline encloses the area of", () => {
  const sides = { x: [0, 0.5, 1], y: [0, 0.5, 1] };
  const staircase = { x: [0, 0, 0.25, 0.25, 1], y: [0, 0.5, 0.5, 1, 1] };
  test.each([
    ["a histogram", histogram("", "case", { x: [0, 1, 3], y: [2, 5] }), 12],
    ["bars", bars("", "case", { x: [1, 2], y: [2, 5] }), 0.6 * 7],
    ["a shade", shade("", "case", { x: [1, 3], y: [2, 4] }), 6],
    ["a box", box("", "case", [1, 3], [2, 7]), 10],
    ["a band", band("", "case", [0, 2], [1, 1], [2, 4]), 4],
    ["a stepped band", stepped(band("", "case", [0, 2, 3], [1, 0, 0], [2, 4, 9])), 6],
    ["the space between curves with different corners", between("", "case", staircase, sides), 0.875 - 0.5],
  ])("%s", (_, series, area) => expect(enclosed(series)).toBeCloseTo(area, 12));
});

test("a step line turns its corners when drawn, and its table has the data and the numbers at risk", () => {
  const curve = stepped(line("Low", "model", { x: [0, 2, 5], y: [1, 0.8, 0.6] }));
  expect(outlined(curve)).toMatchObject({ x: [0, 2, 2, 5, 5], y: [1, 1, 0.8, 0.8, 0.6] });
  const atRisk = { x: [0, 4], rows: [{ label: "Low", colour: "model", counts: [10, 7] }] };
  const plot = { kind: "plot", x: { label: "Years" }, y: { label: "Survival" }, series: [curve], atRisk };
  expect(chartNumbers(plot)).toMatchObject({
    columns: ["Series", "Years", "Survival", "Number at risk"],
    rows: [
      ["Low", 0, 1, ""],
      ["Low", 2, 0.8, ""],
      ["Low", 5, 0.6, ""],
      ["Low", 0, "", 10],
      ["Low", 4, "", 7],
    ],
  });
});

test("a forest's table has each row's estimate and limits, in each column", () => {
  const columns = ["A", "B"].map((label) => ({ axis: { label, min: 0, max: 1 } }));
  const rows = [
    { label: "One", cells: [{ estimate: 0.5, low: 0.4, high: 0.7 }, { estimate: 0.2 }] },
    { label: "Range", mark: "range", cells: [{ low: 0.1, high: 0.9 }] },
  ];
  expect(chartNumbers({ kind: "forest", heading: "Study", columns, rows })).toMatchObject({
    columns: ["Study", "A", "A, lower limit", "A, upper limit", "B", "B, lower limit", "B, upper limit"],
    rows: [
      ["One", 0.5, 0.4, 0.7, 0.2, "", ""],
      ["Range", "", 0.1, 0.9, "", "", ""],
    ],
  });
});

test("three weights are three rows", async () => {
  const { chart, result } = await figureOf("predictors");
  const { rows } = chartNumbers(chart("weights"));
  expect(rows.filter(([series]) => series === "Weight")).toEqual(result.weights.map((w, i) => ["Weight", i + 1, w]));
  expect(rows).toHaveLength(6);
});

test("the useful range gives its two ends, and not the height at which it is drawn", async () => {
  const { chart, result } = await figureOf("utility");
  const { columns, rows } = chartNumbers(chart("decision"));
  expect(columns).toEqual(["Series", "Risk threshold", "Net benefit"]);
  expect(rows.filter(([series]) => series === "Clearly useful")).toEqual(
    [result.usefulRange.low, result.usefulRange.high].map((end) => ["Clearly useful", end, ""]),
  );
});

test("a band's rows have named limits, and a histogram's the edges of its bins", async () => {
  const { chart, result } = await figureOf("marker");
  const roc = chartNumbers(chart("roc"));
  expect(roc.columns.slice(2)).toEqual(["Sensitivity", "Sensitivity, lower limit", "Sensitivity, upper limit"]);
  const { low, high } = result.curves.band;
  expect(roc.rows.filter(([series]) => series === "95% band")).toEqual(
    Array.from(low.x, (x, i) => ["95% band", x, "", low.y[i], high.y[i]]),
  );
  const { edges, cases } = result.curves.histogram;
  expect(chartNumbers(chart("distributions")).rows.filter(([series]) => series === "With the disease")).toEqual(
    Array.from(cases, (share, i) => ["With the disease", edges[i], edges[i + 1], share]),
  );
});

test.each(views.map(({ name }) => name))("%s: bands are in order and in the legend", async (name) => {
  const { charts } = await figureOf(name);
  expect(charts.length).toBeGreaterThan(0);
  for (const chart of charts.filter(({ kind }) => kind === "plot")) {
    const said = `${legendOf(chart, printThemes.colour).map(({ label }) => label)}`.toLowerCase();
    for (const { label, x, low, high } of chart.series.filter(({ mark }) => mark === "band")) {
      expect(Array.from(x), label).toEqual(Array.from(x).toSorted((a, b) => a - b));
      expect(said).toContain(label.split(", ").at(-1).toLowerCase());
      expect(
        Array.from(low).filter((limit, i) => limit > high[i] + 1e-9),
        label,
      ).toEqual([]);
    }
  }
});

describe("patient", () => {
  // By hand: 100 of 1,000 are ill. The first test finds 90 and flags 180 others; the second finds 8 in 10, and flags 1 in 10.
  const twoTests = {
    prevalence: "0.1",
    sensitivity: "0.9",
    specificity: "0.8",
    secondSensitivity: "0.8",
    secondSpecificity: "0.9",
  };

  test("the tree divides 1,000 people by disease and by each result", async () => {
    const tree = (await figureOf("patient", twoTests)).chart("tree");
    const { rows } = chartNumbers(tree);
    expect(rows.map(([, count]) => count)).toEqual([1000, 100, 90, 72, 18, 10, 8, 2, 900, 180, 18, 162, 720, 72, 648]);
    expect(rows[10]).toEqual(["Without the disease, test positive, then +", 18]);
    expect(tree.caption).toContain("Of the 270 who test positive, 90 have the disease.");
  });

  test("the nomogram holds each result's ratio and probability", async () => {
    expect(chartNumbers((await figureOf("patient", twoTests)).chart("nomogram")).rows).toEqual([
      ["Positive result", 0.1, expect.closeTo(4.5, 12), expect.closeTo(90 / 270, 12)],
      ["Negative result", 0.1, expect.closeTo(0.125, 12), expect.closeTo(10 / 730, 12)],
    ]);
  });
});
