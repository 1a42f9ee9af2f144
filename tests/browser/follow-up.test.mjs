// From a file with censored follow-up to a report that R confirms.
import { expect, test } from "vitest";
import { figuresInR } from "../page/run-in-r.mjs";
import reference from "../reference/follow-up.json" with { type: "json" };
import { eventually, open } from "./driver.mjs";
import { reportOf } from "./reports.mjs";
import { csvOf, opened } from "./studies.mjs";

const { time, status, a, b } = reference.columns;
const file = csvOf([
  ["status", "followup_years", "a", "b"],
  ...status.map((ending, row) => [["alive", "relapse", "died"][ending], time[row], a[row], b[row]]),
]);

test("a dropped file is asked about, modelled, and confirmed by its report's script", async () => {
  const view = await opened(file, "view=models&replicates=0");
  await view.press("“relapse” marks the cases, and all the rest the controls");
  await view.press("Yes, and some were followed for less time than others");
  await view.press("Yes, “died”, with “alive” censored");
  await view.press("Within 5 years");
  await view.find(".lead");
  await view.type("horizon", "5.2");
  await eventually(() => view.answer()).toContain("for the event within 5.2 years");
  const { models, regression } = await view.settled();
  expect(regression).toBe("fine-gray");

  const { methods, script } = await reportOf(view);
  expect(methods).toMatch(/horizon of 5.2 years.*competing event \(died\).*Fine and Gray/s);
  const found = figuresInR(script, file, "study.csv");
  const [{ terms, auc }] = models;
  expect([found.hazard_ratios[0], found.risk_regression_auc[0]]).toEqual(
    [terms[0].hazardRatio.estimate, auc.estimate].map((value) => expect.closeTo(value, 7)),
  );
});

test("the horizon can be dragged, and a competing event can be made a censoring", async () => {
  const view = await open("view=marker&example=simulated-follow-up&replicates=0");
  await view.drag("incidence", -120);
  await eventually(async () => Number(await view.field("horizon"))).toBeLessThan(8);
  const { followUp } = await view.settled();
  expect(await view.answer()).toContain(`within ${followUp.horizon} years`);
  await view.choose("event-3", "control");
  await eventually(async () => (await view.result())?.followUp.competing).toBe(0);
  // Kaplan and Meier's curve takes the dead to be still at risk.
  expect((await view.result()).followUp.risk).toBeGreaterThan(followUp.risk);
});
