// Getting a table in, and settling the questions that it raises.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { eventually, open } from "./driver.mjs";
import { published } from "./hosts.mjs";
import { saved } from "./outputs.mjs";
import { csvOf, expected, opened, study, studyRows } from "./studies.mjs";

const folder = mkdtempSync(join(tmpdir(), "aucalc-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function pick(view, name, content) {
  writeFileSync(join(folder, name), content);
  await (await view.find("input[type=file]")).uploadFile(join(folder, name));
  await eventually(() => view.text("#example option:checked")).toBe(name);
  return view.settled();
}

const workbook = () =>
  writeXlsxFile([
    { sheet: "Pilot", data: studyRows(30) },
    { sheet: "Main", data: studyRows(60) },
  ]).toBuffer();

/** A table of cases' and controls' results. */
const results = (cases, controls) =>
  csvOf([["status", "ca125"], ...cases.map((x) => ["case", x]), ...controls.map((x) => ["control", x])]);

test("a dropped file is previewed, its suggestions are stated, and its figure is saved", async () => {
  const view = await opened(`${study}61,north,NA,40,case\n62,north,30,40,\n`);
  await view.openSections();
  expect(await view.text(".preview h2")).toBe("study.csv: 62 rows, 5 columns");
  expect(await view.row("1", "preview")).toEqual(["south", "35", "31", "case"]);
  expect([await view.field("outcome"), await view.field("marker")]).toEqual(["status", "ca125"]);
  const basis = await view.text(".basis");
  expect(basis).toContain(
    "20 cases (status is “case”) and 40 controls (“control”). 2 rows (1 case, 0 controls) were left out:",
  );
  expect(basis).toContain("1 where “status” is missing; 1 where “ca125” is missing.");
  expect(basis).toContain("Higher ca125 points to disease.");
  expect((await view.result()).auc).toEqual((await expected(study)).auc);
  const { name, text } = await saved(view, "roc", "SVG");
  expect(name).toBe("aucalc-marker-roc.svg");
  expect(text).toContain(">ca125, AUC 0.");
  expect(text).toContain(">95% band<");
});

test.each(["marker", "utility"])("a file dropped beside the calculator of %s is opened too", async (name) => {
  const view = await open(`view=${name}`);
  await view.drop("study.csv", study, "footer");
  await eventually(() => view.settled()).toEqual(await expected(study));
});

test("a picked file in UTF-16 with semicolons and decimal commas reads as a clean one", async () => {
  const text = `\uFEFF${csvOf(studyRows(), ";").replaceAll(".", ",")}`;
  expect(await pick(await open("view=marker"), "export.csv", Buffer.from(text, "utf16le"))).toEqual(
    await expected(study),
  );
});

test("cells pasted from a spreadsheet are read at once", async () => {
  const view = await published("view=marker");
  await view.press("Paste");
  await view.find("textarea:focus");
  await view.page.evaluate((text) => navigator.clipboard.writeText(text), csvOf(studyRows(), "\t"));
  await view.page.keyboard.down("Control");
  await view.page.keyboard.press("v", { commands: ["Paste"] });
  await view.page.keyboard.up("Control");
  await eventually(() => view.settled()).toEqual(await expected(study));
});

test("a workbook opens at its first sheet, and another can be chosen", async () => {
  const view = await open("view=marker");
  expect((await pick(view, "study.xlsx", await workbook())).cases).toBe(10);
  expect(await view.texts("#sheet option")).toEqual(["Pilot", "Main"]);
  await view.choose("sheet", "Main");
  expect(await view.settled()).toEqual(await expected(study));
});

test("a link's sheet that the workbook lacks can be given up, and the other settings stay", async () => {
  const view = await open("view=marker&example=&sheet=Final&outcome=status&marker=albumin");
  await pick(view, "study.xlsx", await workbook());
  expect(await view.text(".blocked")).toContain("no sheet “Final”");
  await view.press("Use its first table");
  expect(await view.settled()).toMatchObject({ cases: 10, marker: "albumin" });
});

test("a file that is no table is refused, and the next one works", async () => {
  const view = await opened("Dear colleague\nPlease find the data attached\n");
  expect(await view.text(".blocked")).toContain("A table needs a column for the outcome");
  await view.drop("study.csv", study);
  expect(await view.settled()).toEqual(await expected(study));
});

test("the user assigns a third outcome value", async () => {
  const view = await opened(`${study}61,north,30,40,unsure\n62,north,50,40,unsure\n`);
  expect(await view.text(".blocked")).toContain("“unsure” (2)");
  expect(await (await view.find("#cutoff")).evaluate((field) => field.placeholder)).toBe("by rule");
  const assign = async (value, role) => {
    await (await view.find(`[aria-label="Rows with ${value}"]`)).select(role);
    return view.settled();
  };
  expect(await assign("control", "control")).toBeNull();
  expect(await assign("unsure", "control")).toMatchObject({ cases: 20, controls: 42, excluded: 0 });
  expect(await assign("unsure", "case")).toMatchObject({ cases: 22, controls: 40, excluded: 0 });
  expect(await assign("unsure", "out")).toMatchObject({ cases: 20, controls: 40, excluded: 2 });
});

test("a third outcome value can be left out first", async () => {
  const view = await opened(`${study}61,north,30,40,unsure\n`);
  await (await view.find('[aria-label="Rows with unsure"]')).select("out");
  expect(await view.settled()).toMatchObject({ cases: 20, controls: 40, excluded: 1 });
});

test("the user orders text grades", async () => {
  const view = await opened(results(["high", "high", "medium", "low"], ["low", "low", "medium"]));
  expect(await view.text(".blocked")).toContain("put them in order");
  const order = () => view.texts('[data-parameter="grades"] .level span');
  expect(await order()).toEqual(["low", "medium", "high"]);
  for (const grade of ["medium", "low"]) {
    await (await view.find(`[aria-label="Move up: ${grade}"]`)).click();
    await view.settled();
    expect((await order())[0]).toBe(grade);
  }
  // Of 12 pairs, the case is higher in 8 and tied in 3.
  expect((await view.result()).auc.estimate).toBeCloseTo(9.5 / 12, 12);
  expect(await view.answer()).toContain("≥ high");
  await view.type("cutoff", "Medium");
  expect((await view.settled()).atCutoff.cells).toMatchObject({ tp: 3, fp: 1 });
  await view.type("cutoff", "2");
  await view.settled();
  expect(await view.text(".blocked")).toContain("no value “2”");
});

test("a cell that is no number is named, and its row is left out on request", async () => {
  const view = await opened(`${study}61,north,haemolysed,40,case\n`);
  expect(await view.text(".blocked")).toMatch(/(?=.*“haemolysed”)(?=.*ow 62)(?=.*“ca125”)/);
  expect(await view.result()).toBeNull();
  await view.press("Leave such rows out");
  expect(await view.settled()).toMatchObject({ excluded: 1, auc: (await expected(study)).auc });
  expect(await view.text(".basis")).toMatch(/1 row \(1 case, 0 controls\) was left out, because .*not a number/);
});

test("results under a detection limit tie at the low end", async () => {
  const view = await opened(results(["<0.5", 2, 3, 4], ["<0.5", "<0.5", 1]));
  // Of 12 pairs, the case is higher in 9 and tied in 2.
  expect((await view.result()).auc.estimate).toBeCloseTo(10 / 12, 12);
});

test("a value below the detection limit raises a question, with its remedies", async () => {
  const view = await opened(results(["<0.5", 2, 3, 4], ["<0.5", 0.2, 1]));
  expect(await view.result()).toBeNull();
  await view.press("Tie everything <0.5");
  expect((await view.settled()).auc.estimate).toBeCloseTo(10 / 12, 12);
});

test("a marker that is lower in disease is flipped only on request", async () => {
  const view = await opened();
  await view.choose("marker", "albumin");
  const { auc } = await view.settled();
  expect(auc.estimate).toBeLessThan(0.3);
  expect(await view.text(".basis")).toContain("Higher albumin points to disease.");
  await view.press("Lower albumin means ill");
  expect((await view.settled()).auc.estimate).toBeCloseTo(1 - auc.estimate, 12);
  expect(await view.text(".basis")).toContain("Lower albumin points to disease.");
  await view.choose("marker", "ca125");
  expect(await view.settled()).toEqual(await expected(study));
});
