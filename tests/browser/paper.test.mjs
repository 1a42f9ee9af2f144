// A whole biomarker paper in one sitting: five markers, a grey zone and a validation cohort, in one report that R confirms.
import { expect, test } from "vitest";
import { figuresInR } from "../page/run-in-r.mjs";
import { eventually } from "./driver.mjs";
import { reportOf } from "./reports.mjs";
import { calc, csvOf, opened } from "./studies.mjs";

const names = ["alpha", "beta", "gamma", "delta", "epsilon"];
const { outcomes, markers } = calc.simulate({
  aucs: [0.85, 0.8, 0.75, 0.7, 0.65],
  correlation: 0.3,
  cases: 90,
  controls: 150,
});
const file = csvOf([
  ["sample_id", "cohort", "sex", "diagnosis", ...names],
  ...Array.from(outcomes, (ill, row) => [
    `S${row}`,
    row % 3 ? "Cohort1" : "Cohort2",
    row % 2 ? "F" : "M",
    ill ? "case" : "control",
    ...markers.map((values) => (10 + values[row]).toFixed(2)),
  ]),
]);

test("from a file to a report of three views, whose script gives the same figures", async () => {
  const others = encodeURIComponent(JSON.stringify(names.slice(1)));
  const view = await opened(file, `view=compare&example=&outcome=diagnosis&marker=alpha&other=${others}&replicates=0`);
  const go = async (name, question) => {
    await view.page.click(`nav a[href*="view=${name}"]`);
    await eventually(() => view.text("h1")).toContain(question);
    return view.settled();
  };
  await view.choose("validateOn-column", "cohort");
  await view.choose("validateOn-value", "Cohort2");
  await eventually(() => view.text(".basis")).toContain("kept aside for validation");
  const compared = await view.settled();
  const { validation: model } = await go("models", "improve decisions");
  await go("marker", "How well");
  await view.press("Add a grey zone");
  await eventually(() => view.answer()).toMatch(/^In the validation rows.*grey zone/);
  const { validation } = await view.settled();

  const { page, script } = await reportOf(view, "Report all 3 views");
  const texts = (selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent));
  const curves = decodeURIComponent(await page.$eval("img", ({ src }) => src));
  for (const name of names) expect(curves).toContain(name);
  expect((await texts("caption")).join()).toMatch(/participants, by outcome.*Zones.*Development and validation/);
  expect(await texts("h2")).toEqual(expect.arrayContaining(["STARD 2015", "TRIPOD 2015"]));
  expect((await texts(".flow"))[1]).toMatch(/240 records.*Development: 160.*Validation: 80.*30 cases.*50 controls/s);

  const found = figuresInR(`${script}\nfigures <- unlist(figures, recursive = FALSE)`, file, "study.csv");
  const near = (values) => values.map((value) => expect.closeTo(value, 6));
  expect(found["marker.validation_zone_cases"]).toEqual(validation.zones.map(({ cases }) => cases));
  expect([found["marker.validation_auc"][0], found["models.validation_auc"][0]]).toEqual(
    near([validation.auc.estimate, model.models[0].auc.estimate]),
  );
  expect(found["compare.pairs"].slice(-10)).toEqual(near(compared.pairs.map(({ test: judged }) => judged.adjustedP)));
});
