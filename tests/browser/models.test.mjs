// Building, validating and mending risk models.
import { readTable } from "aucalc";
import { expect, test } from "vitest";
import { asJson, eventually, open } from "./driver.mjs";
import { calc, csvOf, opened, study, studyRows } from "./studies.mjs";

const hash = "view=models&replicates=0";
const columnsOf = ({ models }) => models.map(({ columns }) => columns);

/** The study with one more column, made from each row. */
function studyWith(name, make) {
  const [header, ...rows] = studyRows();
  const cell = ([id, , ca125, , status]) => make({ id, ca125, ill: status === "case" });
  return csvOf([[...header, name], ...rows.map((row) => [...row, cell(row)])]);
}

test("one pick adds a marker to the last model, and the result is the library's", async () => {
  const view = await opened(study, hash);
  await view.choose("models-next", "albumin");
  await view.settled();
  await view.choose("models-2", "site");
  const found = await view.settled();
  const models = [["ca125"], ["ca125", "albumin", "site"]];
  const settings = { outcome: "status", event: "case", models, replicates: 0 };
  expect(found).toEqual(asJson(calc.models(await readTable(study), settings)));
  expect(await view.answer()).toMatch(/^Adding albumin and site takes the AUC/);
});

test("given risks in per cent are named, and read as such on request", async () => {
  const view = await opened(
    studyWith("risk", ({ ca125 }) => ca125),
    hash,
  );
  await view.press("Given as risks");
  await view.settled();
  expect(await view.text(".blocked")).toMatch(/“risk” is 35, and a risk must be from 0 to 1/);
  await view.press("Read as percentages");
  const { fitted, models } = await view.settled();
  const errors = studyRows()
    .slice(1)
    .map((row) => (row[2] / 100 - Number(row[4] === "case")) ** 2);
  expect(fitted).toBe(false);
  expect(models[0].brier.estimate).toBeCloseTo(errors.reduce((a, b) => a + b) / 60, 12);
});

test.each([
  ["has complete separation", ({ id, ill }) => id + 100 * ill],
  ["quasi-complete separation", ({ id, ill }) => Number(ill && id < 20)],
  ["constant predictor", () => 7],
  ["collinear predictors", ({ ca125 }) => 2 * ca125],
])("“%s” names its column, which one click removes", async (fault, make) => {
  const view = await opened(studyWith("extra", make), hash);
  await view.choose("models-next", "extra");
  await view.settled();
  expect(await view.text(".blocked")).toMatch(new RegExp(`${fault}.*“extra”`));
  await view.press("extra");
  expect(columnsOf(await view.settled())).toEqual([["ca125"]]);
});

test("a zero before a logarithm offers a way on", async () => {
  const view = await opened(
    studyWith("extra", ({ id }) => id - 1),
    hash,
  );
  await view.choose("models-next", "extra");
  await view.settled();
  await view.press("extra", '[data-parameter="log"]');
  await view.press("Leave those rows out");
  expect((await view.settled()).excluded).toBe(1);
});

test("subgroups get their tables, and each scale its own decision curves", async () => {
  const view = await opened(study, hash);
  await view.press("Yes, use 33.3%");
  await view.settled();
  const digests = new Set();
  const drawn = async () => (await view.pixels("decision")).digest;
  await view.press("More options");
  for (const scale of ["relative-utility", "interventions-avoided"]) {
    digests.add(await drawn());
    await view.choose("decisionScale", scale);
    await (await view.find('[data-panel="decision"]')).scrollIntoView();
    await eventually(async () => digests.has(await drawn())).toBe(false);
  }
  await view.choose("subgroup", "site");
  await view.settled();
  await view.openSections();
  expect(await view.text('[data-panel="subgroup-1"]')).toContain("north");
  expect(await view.text('[data-panel="subgroup-2"]')).toContain("south");
});

test("on a phone, the buttons leave the introduction its width", async () => {
  const view = await opened(study, hash);
  await view.page.setViewport({ width: 360, height: 720 });
  await eventually(() => view.inside((root) => root.querySelector(".title p").offsetWidth)).toBeGreaterThan(280);
});

test("a skewed marker comes in with its logarithm, which the user can take off", async () => {
  const view = await opened(
    studyWith("skewed", ({ id }) => 1.2 ** ((id * 37) % 60)),
    hash,
  );
  const transforms = async () => (await view.settled()).models[1].terms.map(({ transform }) => transform ?? "");
  await view.choose("models-next", "skewed");
  expect(await transforms()).toEqual(["", "log2(x)"]);
  await (await view.find('[name="log"][value="skewed"]')).click();
  await view.settled();
  await view.choose("models-2", "albumin");
  expect(await transforms()).toEqual(["", "", ""]);
  expect(await view.texts(".note")).toContainEqual(expect.stringContaining("“skewed” is strongly skewed"));
});

test("the summary names the models, and the first threshold is dragged and carried on", async () => {
  const view = await open(`${hash}&at=summary&thresholds=0.1,0.2&modelNames=Base,Pressure,Age,Peptide`);
  expect(await view.texts('[data-panel="summary"] thead th')).toEqual(["Measure", "Age", "Peptide", "Difference"]);
  await view.drag("decision", -30);
  const [first, second] = (await view.settled()).models[0].atThreshold.map(({ threshold }) => threshold);
  expect(first).toBeLessThan(0.08);
  expect(second).toBe(0.2);
  await view.press("Gain in AUC");
  await eventually(() => view.field("threshold")).toBe(String(Number((100 * first).toPrecision(12))));
});

test("a model that is removed takes its name with it", async () => {
  const view = await open(
    `${hash}&at=summary&example=wisconsin&outcome=diagnosis&models=texture;radius&modelNames=Grain,Size`,
  );
  await (await view.find('[aria-label="Remove texture from model 1"]')).click();
  await eventually(() => view.texts('[data-panel="summary"] thead th')).toEqual(["Measure", "Size"]);
});
