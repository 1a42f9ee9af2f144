// The view of several studies: its questions, its figure for any table, and its script in real R.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "../../web/src/params/settings.ts";
import { viewNamed } from "../../web/src/views/index.ts";
import { fuzz, pathTo } from "../library/fuzzing.mjs";
import { outcomeOf } from "./outcome.mjs";
import { figuresInR } from "./run-in-r.mjs";

const view = viewNamed("studies");
const opened = (file, settings) => outcomeOf(view, { example: "", ...settings }, file);

test("unusual headings are asked about, one at a time", async () => {
  const file = "paper,a,b,c,d\nLi,9,3,1,30\nNg,8,5,2,41\n";
  let settings = {};
  for (const answer of ["The four counts of a 2×2 table", "a", "c", "b", "d"]) {
    const { problems } = await opened(file, settings);
    settings = { ...settings, ...problems[0].remedies.find(({ label }) => label === answer).set };
  }
  expect((await opened(file, settings)).result.studies[1].figures).toEqual([8, 2, 5, 41]);
});

test("other views offer a table of studies here, but not patients who have a drug's AUC", async () => {
  const marker = (file) => outcomeOf(viewNamed("marker"), { example: "", replicates: "0" }, file);
  const { problems } = await marker("group,TP,FN,FP,TN\n1,9,1,3,30\n0,8,2,5,41\n1,7,4,8,52\n0,5,5,5,55");
  expect(problems[0].onward).toMatchObject({ view: "studies", entries: { example: "" } });
  expect((await marker("status,AUC\n1,9.5\n0,3.2\n1,7.1\n0,8.4\n1,6.6\n0,2.2")).result.cases).toBe(3);
});

test("the links onward carry the summary and the prevalence on show", async () => {
  const { result, figure } = await outcomeOf(view, { example: "simulated-review", prevalences: "0.05,0.3" });
  for (const link of figure.onward.links) {
    const there = (await outcomeOf(viewNamed(link.view), link.entries)).result;
    expect(there.sensitivity).toBeCloseTo(result.sensitivity.estimate, 3);
    expect(there.ppv).toBeCloseTo(result.findings[0].afterPositive.estimate, 3);
  }
});

describe("R gives the report's figures", () => {
  const few = 'study,tp,fn,fp,tn\n"O""Hara\\",30,10,5,95\nB,45,2,30,70\nC,20,15,12,88\n';
  const mixed =
    "auc,se,low,high,n,events,g\n.7,.02,,,,,a\n.82,,.77,.86,,,a\n.75,,,,900,80,b\n.9,,.8,1,,,b\n.66,.03,,,,,b";
  test.each([
    ["2×2 tables", { example: "simulated-review", group: "setting", omit: "Elm" }, undefined, 9],
    ["three of them", { example: "" }, few, 7],
    ["a rate of 100%", { example: "" }, few.replace(/,(10|2|15),(?=\d+,\d+\n)/g, ",0,"), 2],
    ["AUCs", { example: "", group: "g" }, mixed, 4],
  ])("for %s", { timeout: 600_000 }, async (_, given, file, count) => {
    const { result, settings } = await outcomeOf(view, given, file);
    const { script } = view.data.report(result, { values: parse(view, settings).values });
    const figures = Object.entries(figuresInR(script, ""));
    expect(figures).toHaveLength(count);
    for (const [name, values] of figures) {
      const own = typeof result[name] === "number" ? [result[name]] : Object.values(result[name]);
      values.forEach((value, i) => expect(Math.abs(value / own[i] - 1), name).toBeLessThan(1e-3));
    }
  });
});

const isUnsound = (value) => Number.isNaN(value) || (typeof value === "string" && /NaN|undefined|\[object/.test(value));
const cell = (usual) => fc.oneof({ arbitrary: usual, weight: 30 }, fc.constantFrom("", "0", "NR", "-1", "0.5", "x"));
const [count, share] = [cell(fc.oneof(fc.nat(2), fc.nat(90))), cell(fc.nat(99).map((n) => n / 100))];
const rows = (header, ...cells) =>
  fc
    .array(fc.tuple(fc.constantFrom("Li", "", "7", "Total"), fc.constantFrom("a", "b", ""), ...cells), {
      minLength: 1,
      maxLength: 8,
    })
    .map((all) => [`study,g,${header}`, ...all].join("\n"));
const tables = fc.oneof(
  rows("tp,fn,fp,tn", count, count, count, count),
  rows("auc,n,events", share, cell(fc.constant(99)), count),
);
const choices = {
  group: ["g", "tp"],
  omit: ["Li", "[1"],
  prevalences: ["0.1,0.9", "[]", "0"],
  pool: ["auc", "counts"],
  label: ["g"],
};
const entries = fc.record(
  Object.fromEntries(
    Object.entries(choices).map(([name, texts]) => [name, fc.option(fc.constantFrom(...texts), { freq: 2, nil: "" })]),
  ),
);

fuzz("any table of studies is drawn", 1.5, fc.tuple(tables, entries), async ([table, settings]) => {
  const { result, figure, problems } = await opened(table, settings);
  const report = result && view.data.report(result, { values: settings });
  const path = pathTo({ result, figure, report, messages: problems.map(({ message }) => message) }, isUnsound);
  if (path) throw new Error(path);
  return problems.length === 0;
});
