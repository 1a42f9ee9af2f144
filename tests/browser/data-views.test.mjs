// Working with one marker, and comparing two.
import { expect, test } from "vitest";
import { eventually, open } from "./driver.mjs";
import { downloaded } from "./outputs.mjs";
import { csvOf, expected, opened, study, studyRows } from "./studies.mjs";

/** The study's 2×2 table at a cut-off, counted row by row. */
function cellsAt(cutoff) {
  const count = (status, positive) =>
    studyRows().filter((row) => row[4] === status && row[2] >= cutoff === positive).length;
  return { tp: count("case", true), fn: count("case", false), fp: count("control", true), tn: count("control", false) };
}

test.each(["distributions", "roc"])("the cut-off is dragged on %s, and moved by keyboard", async (panel) => {
  const view = await opened();
  const before = (await view.result()).cutoff;
  await view.drag(panel, panel === "roc" ? 60 : -60);
  const { cutoff, atCutoff } = await view.settled();
  expect(cutoff).toBeLessThan(before);
  expect(Number(await view.field("cutoff"))).toBe(cutoff);
  expect(atCutoff.cells).toEqual(cellsAt(cutoff));
  expect(await view.text(".detail")).not.toContain("These data chose");
  await (await view.find(`[data-panel="${panel}"] .grip`)).press(panel === "roc" ? "ArrowLeft" : "ArrowRight");
  expect((await view.settled()).cutoff).toBeGreaterThan(cutoff);
});

test("each rule's printed cut-off gives its printed table, and is labelled as chosen from the data", async () => {
  const view = await opened(study, "view=marker&sections=other-cutoffs");
  const rules = await view.texts('[data-panel="rules"] tbody th');
  expect(rules).toHaveLength(5);
  for (const rule of rules) {
    const [printed, cells] = await view.row(rule, "rules");
    expect(Object.values(cellsAt(Number(printed.slice(2)))).join(", "), rule).toBe(cells);
    await view.press(rule, '[data-panel="rules"]');
    expect(Object.values((await view.settled()).atCutoff.cells).join(", "), rule).toBe(cells);
    expect(await view.text(".detail")).toMatch(/These data chose the cut-off .* expect about \d/);
  }
});

test("the table of cut-offs turns its pages, sets the cut-off, and is saved whole", async () => {
  const view = await opened(study, "view=marker&sections=other-cutoffs");
  const within = '[data-panel="cutoffs"]';
  const [first] = await view.texts(`${within} tbody th`);
  await view.press("More lenient", within);
  await view.settled();
  const [printed] = await view.texts(`${within} tbody th`);
  expect(Number(printed.slice(2))).toBeLessThan(Number(first.slice(2)) || Infinity);
  await view.press(printed, within);
  expect((await view.settled()).atCutoff.cells).toEqual(cellsAt(Number(printed.slice(2))));
  expect(await view.text(`${within} [aria-current] th`)).toBe(printed);

  const { text } = await downloaded(view.frame, () => view.press("Save all as CSV"));
  const rows = text.trim().split("\r\n").slice(1);
  expect(rows).toHaveLength(60);
  for (const [cutoff, tp, fn, fp, tn] of rows.map((row) => row.split(",").map(Number)))
    expect({ tp, fn, fp, tn }).toEqual(cellsAt(cutoff));
});

test("among 2,000 genes, the list finds the best, sorts, and picks the marker", async () => {
  const genes = Array.from({ length: 2000 }, (_, j) => j);
  const level = (i, j) => (j === 1234 ? i % 2 : j === 77 && i > 1 ? -(i % 2) : 0) * 200 + ((i * i * (j + 7) + j) % 101);
  const rows = Array.from({ length: 40 }, (_, i) => [i % 2 ? "case" : "control", ...genes.map((j) => level(i, j))]);
  const view = await opened(csvOf([["status", ...genes.map((j) => `gene${j}`)], ...rows]));
  await view.openSections();
  const within = '[data-panel="columns"]';
  await view.find(within);
  const names = () => view.texts(`${within} tbody th`);
  expect((await names()).slice(0, 2)).toEqual(["gene1234", "gene77"]);
  await view.press("gene1234", within);
  expect(await view.settled()).toMatchObject({ marker: "gene1234", auc: { estimate: 1 } });
  await view.press("Column", within);
  await eventually(async () => (await names()).slice(0, 3)).toEqual(["gene0", "gene1", "gene2"]);
  await view.press("Show more of the 2,000");
  await eventually(names).toHaveLength(115);
});

test.each([
  ["Sensitivity", "sensitivity"],
  ["Accuracy", "accuracy"],
  ["Net benefit", "utility"],
])("one click carries the AUC to %s", async (label, name) => {
  const view = await opened();
  const { auc } = await view.result();
  await view.press("Yes, use 33.3%");
  await view.settled();
  await view.press(label, ".basis");
  expect(Number(await view.field("auc"))).toBeCloseTo(auc.estimate, 4);
  expect(await view.page.$eval("auc-calc", (element) => element.view)).toBe(name);
  expect(await view.settled()).not.toBeNull();
});

test("compare takes two markers, each with its direction, or two groups", async () => {
  const view = await opened(study, "view=compare");
  expect([await view.answer(), await view.result()]).toEqual(["Which way does “albumin” point?", null]);
  await view.press("Lower albumin means ill");
  expect(await view.settled()).toEqual(await expected(study, { other: "albumin", otherDirection: "lower" }, "compare"));
  await view.press("Another group");
  expect(await view.settled()).toEqual(await expected(study, { group: "site" }, "compare"));
  expect(await view.answer()).toMatch(/(?=.*site = north)(?=.*site = south)/);
  expect(await view.text('[data-panel="tests"]')).toContain("Metz and Kronman");
});

test.each([
  ["marker", {}],
  ["compare", { other: "albumin", otherDirection: "lower" }],
])("%s takes a partial range of specificity or of sensitivity", async (name, settings) => {
  const view = await opened(study, `view=${name}&sections=areas`);
  if (settings.other) await view.press("Lower albumin means ill");
  await view.press("More options");
  await view.type("maxFpr", "30%");
  expect(await view.settled()).toEqual(await expected(study, { ...settings, maxFpr: 0.3 }, name));
  expect(await view.text(".output")).toContain("specificity 70% to 100%");
  await view.press("Sensitivity", ".controls");
  await view.type("minSensitivity", "0.8");
  expect(await view.settled()).toEqual(await expected(study, { ...settings, minSensitivity: 0.8 }, name));
  expect(await view.text(".output")).toContain("sensitivity 80% to 100%");
});

test("each example opens with its own columns and credit", async () => {
  const view = await open("view=marker");
  expect(await view.text(".credit")).toContain("CC BY 4.0");
  await view.choose("example", "hanley-mcneil");
  expect(await view.settled()).toMatchObject({ marker: "rating", cases: 51, controls: 58 });
  expect(await view.text(".credit")).toContain("Radiology 1982");
});
