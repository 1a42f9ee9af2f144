// What is entered in the views of published figures: how it is read, carried on, and refused.
import { load } from "aucalc";
import { describe, expect, test } from "vitest";
import { asJson, eventually, hashOf, newPage, open, pageUrl } from "./driver.mjs";

const calc = await load();

test("answers in a clinician's sentence, with the library's result", async () => {
  const view = await open();
  // Phi(sqrt(2) Phi^-1(0.8) - Phi^-1(0.9)) = 0.4636, by Pencina's equation 21.
  expect(await view.answer()).toBe(
    "Of 1,000 people, 100 have the disease. The test finds 46 of them and raises 90 false alarms.",
  );
  expect(await view.result()).toEqual(asJson(calc.sensitivity({ auc: 0.8, specificity: 0.9 })));
});

test.each([
  ["6.5", "6.5", "%"],
  ["6,5 %", "6,5", "%"],
  ["13 in 200", "13 in 200", undefined],
])("a field reads %s unrounded, and keeps the spelling", async (text, kept, sign) => {
  const view = await open();
  await view.type("prevalence", text);
  expect((await view.result()).ppv).toBe(calc.sensitivity({ auc: 0.8, specificity: 0.9, prevalence: 0.065 }).ppv);
  expect([await view.field("prevalence"), await view.text("#prevalence + :not([hidden])")]).toEqual([kept, sign]);
  expect(await view.texts(".taken button, .blocked")).toEqual([]);
  await eventually(() => hashOf(view.page)).toContain("prevalence=0.065");
});

describe("a number up to 1 in a field of percentages", () => {
  const taken = (view, name) => view.text(`[data-parameter="${name}"] .taken`);

  test("is a percentage for a prevalence, and the other reading is one key away", async () => {
    const view = await open("view=patient");
    await view.type("prevalence", "0.5");
    expect([(await view.result()).prevalence, await taken(view, "prevalence")]).toEqual([
      0.005,
      "Taken as 0.5%. I meant 50%",
    ]);
    for (const key of ["Tab", "Tab", "Enter"]) await view.page.keyboard.press(key);
    expect([(await view.result()).prevalence, await view.field("prevalence")]).toEqual([0.5, "50"]);
    expect(await view.inside((root) => root.activeElement.textContent)).toBe("I meant 0.5%");
    await (await view.find('[name="prevalence-slider"]')).press("ArrowRight");
    await eventually(() => taken(view, "prevalence")).toBe("");
  });

  test("is a fraction for a sensitivity, and is not rewritten while it is typed", async () => {
    const view = await open("view=patient");
    await (await view.find("#sensitivity")).type("0.9");
    await eventually(() => taken(view, "sensitivity")).toBe("Taken as 90%. I meant 0.9%");
    await view.page.keyboard.type("5\n");
    expect([(await view.result()).sensitivity, await view.field("sensitivity")]).toEqual([0.95, "95"]);
  });
});

test("a link's bare 4 is no percentage, until the reader says so", async () => {
  const view = await open("view=patient&prevalence=4");
  expect(await view.text("#prevalence-problem")).toContain("must be above 0% and below 100%, not 400%.");
  expect([await view.field("prevalence"), await view.text("#prevalence + :not([hidden])")]).toEqual(["4", undefined]);
  await view.press("Use 4%");
  expect((await view.result()).prevalence).toBe(0.04);
});

test("switching the unknown starts from the present answer", async () => {
  const view = await open();
  await view.press("AUC", ".segments");
  expect(await view.field("sensitivity")).toBe("46.36");
  expect((await view.result()).auc).toBeCloseTo(0.8, 4);
});

test("predictors can be added, and the correlations grow with them", async () => {
  const view = await open("view=predictors");
  await view.press("Add predictor");
  await view.type("correlations-1-4", "0,25");
  const correlations = [
    [1, 0.3, 0.1, 0.25],
    [0.3, 1, -0.2, 0],
    [0.1, -0.2, 1, 0],
    [0.25, 0, 0, 1],
  ];
  expect((await view.result()).auc).toBe(calc.predictors({ effects: [0.8, 0.5, 0.2, 0.5], correlations }).auc);
});

test("a published AUC and prevalence follow the reader, and an interval stays with its own AUC", async () => {
  const view = await open();
  const go = async (name) => {
    await view.page.click(`nav a[href*="view=${name}"]`);
    await eventually(() => view.page.$eval("auc-calc", (element) => element.view)).toBe(name);
  };
  await view.type("auc", "0.78");
  await view.type("prevalence", "4%");
  await go("accuracy");
  await view.type("aucLow", "0.72");
  await view.type("aucHigh", "0.84");
  expect((await view.result()).auc).toEqual({ estimate: 0.78, low: 0.72, high: 0.84 });
  await go("utility");
  expect(await view.result()).toEqual(
    asJson(calc.utility({ auc: 0.78, aucLow: 0.72, aucHigh: 0.84, prevalence: 0.04, threshold: 0.04 })),
  );
  await go("sensitivity");
  expect([await view.field("aucLow"), await view.field("aucHigh")]).toEqual(["0.72", "0.84"]);
  await view.page.evaluate(() => (location.hash = "view=utility&auc=0.9"));
  await eventually(async () => (await view.result()).auc).toBe(0.9);
  await go("accuracy");
  expect((await view.result()).auc).toEqual({ estimate: 0.9 });
});

test("a test with a fixed cut-off is judged at that cut-off, and outlasts a paper's figure", async () => {
  const view = await open();
  await view.press("AUC", ".segments");
  for (const entry of Object.entries({ sensitivity: "0.95", specificity: "0.40", prevalence: "15" }))
    await view.type(...entry);
  await view.press("Next: does the test help?");
  await view.type("threshold", "30");
  const answer = await view.answer();
  expect(answer).toContain("the test does harm: it is worse than treating no one.");
  // 0.15 × 0.95 − 0.85 × 0.6 × 3/7 = −0.07607.
  expect(await view.text(".detail")).toContain("the net loss equals 76 missed cases");
  await view.openSections();
  expect(await view.row("Net benefit")).toEqual(["−0.0761"]);

  await view.page.click('nav a[href*="view=papers"]');
  await view.page.locator("::-p-text(Figure 5)").click();
  await view.find(".title");
  await view.press("Show the whole view");
  await view.find("#auc");
  await view.page.click('nav a[href*="view=utility"]');
  await eventually(() => view.answer()).toBe(answer);
});

test("a second paper's AUC is carried on, though it was at fault on the way", async () => {
  const view = await open("view=sensitivity&auc=0.75&aucLow=0.7&aucHigh=0.8&specificity=0.9");
  await view.type("auc", "0.9");
  await view.type("aucHigh", "0.95");
  await view.page.click('nav a[href*="view=accuracy"]');
  await eventually(async () => (await view.result()).auc).toEqual({ estimate: 0.9, low: 0.7, high: 0.95 });
});

test.each([
  ["counts", "prevalence", 50 / 150],
  ["counts", "threshold", 50 / 150],
  ["marker&replicates=0", "prevalence", 212 / 569],
])("in %s, the empty %s slider moves from the sample's prevalence", async (name, field, sample) => {
  const view = await open(`view=${name}`);
  await view.press("More options");
  await (await view.find(`[name="${field}-slider"]`)).press("ArrowRight");
  await eventually(async () => (await view.field(field)) / 100 - sample).toSatisfy((step) => step > 0 && step < 0.02);
});

test("an emptied count of controls is still that after a reload", async () => {
  const view = await open("view=power&runs=20");
  await view.type("controls", "");
  await eventually(() => hashOf(view.page)).not.toMatch(/controls=\d/);
  const reloaded = await open((await hashOf(view.page)).slice(1));
  expect(await reloaded.text("#controls-problem")).toContain("Enter a value");
  expect(await reloaded.texts(".control label")).toEqual(await view.texts(".control label"));
});

describe("bad input", () => {
  test.each([
    ["80", "For 80%, enter 0.8"],
    ["0.3", "enter 0.7"],
    ["high", "is not a number"],
    ["O.8", "Did you mean 0.8?"],
    ["", "Enter a value: 0.5 to 1"],
  ])("an AUC of “%s” gets a message at the field, and no answer", async (text, message) => {
    const view = await open("view=sensitivity&auc=0.8&specificity=0.85");
    await view.type("auc", text);
    await eventually(() => view.text("#auc-problem")).toContain(message);
    expect([await view.field("auc"), await view.field("specificity")]).toEqual([text, "85"]);
    expect(await view.result()).toBeNull();
    expect(await view.texts(".key-figures, tbody")).toEqual([]);
    expect(
      await view.inside((root) => root.querySelector("canvas").checkVisibility({ visibilityProperty: true })),
    ).toBe(false);
    await view.type("auc", "0.9");
    expect((await view.result()).auc).toBe(0.9);
  });

  test.each([
    [
      "view=predictors&effects=1,1,1&correlations=1,0.9,-0.9;0.9,1,0.9;-0.9,0.9,1",
      "#correlations-problem",
      "predictors 2 and 3 must lie between",
    ],
    ["view=utility&prevalance=0.02", "#prevalence-problem", "Did you mean “prevalence”?"],
    ["view=utility&auc=0.7&auc=0.8", "#auc-problem", "is not a number"],
    ["view=utility&auc=%E0%A4%A", "#auc-problem", "is not a number"],
    ["view=utility&varianceRatio=-1", "details[open] #varianceRatio-problem", "from 0.01 to 100"],
    ["view=utilty", ".blocked", "Did you mean “utility”?"],
  ])("the link %s says what is wrong", async (hash, where, message) => {
    const view = await open(hash);
    expect(await view.text(where)).toContain(message);
    expect(await view.result()).toBeNull();
  });

  test("a link of a later format is refused, and left in the address bar", async () => {
    const page = await newPage();
    await page.goto(`${pageUrl}#v=2&view=utility`);
    expect(await page.$eval("main", (main) => main.textContent)).toContain("needs a newer copy");
    expect(await hashOf(page)).toBe("#v=2&view=utility");
  });
});
