// What can be done with a fitted model: copying it, saving its risks and finding their cut-off.
import { expect, test } from "vitest";
import { eventually } from "./driver.mjs";
import { downloaded, pasted } from "./outputs.mjs";
import { csvOf, opened, study, studyRows } from "./studies.mjs";

const hash = "view=models&replicates=0&sections=take-away";

test("a model is copied, saved with the rows, and taken to a cut-off", async () => {
  const view = await opened(study, hash);
  await view.choose("models-1", "site");
  const [{ equation, auc }] = (await view.settled()).models;
  expect(await view.text('[data-panel="equations"] td')).toBe(equation);
  await view.press("Copy model 1");
  await eventually(() => view.texts('[data-panel="equations"] button')).toContain("Copied");
  expect((await pasted(view.frame)).text).toBe(equation);

  const { text } = await downloaded(view.frame, () => view.press("Save the rows with their risks"));
  const [header, ...rows] = text.trim().split(/\r?\n/);
  expect(header).toMatch(/"fitted risk, model 1"$/);
  // A logistic fit predicts as many cases as there are.
  const cases = studyRows().filter((row) => row[4] === "case").length;
  expect(rows.reduce((sum, row) => sum + Number(row.split(",").at(-1)), 0)).toBeCloseTo(cases, 7);

  await (await view.find('[data-panel="equations"] a')).click();
  await eventually(async () => (await view.result())?.marker).toBe("fitted risk, model 1");
  expect((await view.settled()).auc.estimate).toBeCloseTo(auc.estimate, 12);
});

test("Firth's fit is one click from separation", async () => {
  const view = await opened(
    csvOf([["status", "marker"], ...[1, 2, 3, 4, 5, 6, 7, 8].map((x) => [x > 4 ? "case" : "control", x])]),
    hash,
  );
  await view.press("marker", ".blocked");
  await view.settled();
  expect(await view.text(".blocked")).toMatch(/complete separation/);
  await view.press("Use Firth’s fit, whose odds ratios are finite");
  expect((await view.settled()).penalty).toBe("firth");
});
