// Formulas, zones and validation, as a user sets them up.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { figuresInR } from "../page/run-in-r.mjs";
import { eventually } from "./driver.mjs";
import { reportOf } from "./reports.mjs";
import { csvOf, expected, opened, study, studyRows } from "./studies.mjs";

const hash = "view=marker&replicates=0";

test("a column is computed as it is typed, a slip is pointed at, and menus build a condition", async () => {
  const view = await opened(study, hash);
  await view.press("Compute a column");
  await view.type("computed-1", "ca125 / albumen");
  await eventually(() => view.text("#computed-problem")).toMatch(/no column “albumen”.*▸albumen/);
  expect(await view.field("computed-1")).toBe("ca125 / albumen");
  await view.type("computed-1", "ca125 / albumin");
  // 35 / 31, in the first row.
  await eventually(() => view.text("[data-parameter=computed] [role=status]")).toMatch(/^1.129, /);
  await view.choose("marker", "computed1");
  await view.choose("where-column", "site");
  await view.choose("where-value", "north");
  await eventually(() => view.text("[data-parameter=where] [role=status]")).toBe(
    "True in 30 of 60 rows: no, yes, no, yes, no, …",
  );
  const settings = {
    computed: { computed1: "ca125 / albumin" },
    marker: "computed1",
    where: 'site == "north"',
    replicates: 0,
  };
  expect(await view.field("where")).toBe(settings.where);
  expect(await view.settled()).toEqual(await expected(study, settings));

  await view.drop("other.csv", study.replace("site", "ward"));
  await eventually(async () => (await view.result())?.cases).toBe(20);
  expect(await view.field("computed-1")).toBe("ca125 / albumin");
});

test("a grey zone has two handles", async () => {
  const view = await opened(study, hash);
  await view.press("Add a grey zone");
  await eventually(() => view.answer()).toMatch(/rules out.*rules in.*in the grey zone/);
  const [low, high] = (await view.result()).zoneCutoffs;
  const grip = await view.find('.grip[aria-label="Lower cut-off"]');
  await grip.press("ArrowLeft");
  await eventually(async () => (await view.result())?.zoneCutoffs[0]).toBeLessThan(low);
  expect((await view.result()).zoneCutoffs[1]).toBe(high);
});

test("a second file validates the cut-off, and the report's script reads both", async () => {
  const second = csvOf(
    studyRows(90)
      .filter((_, row) => row === 0 || row > 60)
      .map((row) => row.toReversed()),
    ";",
  );
  const folder = mkdtempSync(join(tmpdir(), "aucalc-second-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "later.csv"), second);
  const view = await opened(study, hash);
  await (await view.find("[data-parameter=validateOn] input[type=file]")).uploadFile(join(folder, "later.csv"));
  await eventually(() => view.answer()).toMatch(/^In the validation rows/);
  const { validation } = await view.settled();
  expect(validation.cases).toBe(10);

  const script = (await reportOf(view)).script.replace('"later.csv"', '"second"');
  const found = figuresInR(`writeLines(${JSON.stringify(second)}, "second")\n${script}`, study, "study.csv");
  expect(found.validation_cells).toEqual(Object.values(validation.atCutoff.cells));
});
