import { load } from "aucalc";
import { describe, expect, test } from "vitest";
import { views } from "../../web/src/views/index.ts";
import { asJson, eventually, hashOf, newPage, open, pageUrl } from "./driver.mjs";

const calc = await load();

describe.each(views.map(({ name }) => name))("%s", (name) => {
  test("opens on a worked example whose controls, answer and main chart fit 1280 × 720", async () => {
    const view = await open(`view=${name}`);
    await view.find("canvas[width]");
    const bottoms = await view.inside((root) =>
      [".lead", ".controls .control", "canvas"].map((each) => root.querySelector(each).getBoundingClientRect().bottom),
    );
    expect(Math.max(...bottoms)).toBeLessThanOrEqual(720);
    expect(await view.texts(".blocked")).toEqual([]);
    expect((await view.texts("tbody tr")).length).toBeGreaterThan(2);
    expect((await view.texts(".method math")).length).toBeGreaterThan(0);
    for (const id of await view.inside((root) =>
      [...root.querySelectorAll("figure")].map((each) => each.dataset.panel),
    )) {
      await eventually(async () => (await view.pixels(id)).inked).toBeGreaterThan(0.02);
    }
  });

  test("needs no sideways scrolling at 360 px", async () => {
    const view = await open(`view=${name}`, { width: 360 });
    await view.find("canvas[width]");
    expect(await view.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  });
});

test("answers in a clinician's sentence, with the library's result", async () => {
  const view = await open();
  // Phi(sqrt(2) Phi^-1(0.8) - Phi^-1(0.9)) = 0.4636, by Pencina's equation 21.
  expect(await view.answer()).toBe(
    "Of 1,000 people, 100 have the disease. The test finds 46 of them and raises 90 false alarms.",
  );
  expect(await view.result()).toEqual(asJson(calc.sensitivity({ auc: 0.8, specificity: 0.9 })));
});

test.each(["0.065", "0,065", "6.5%", "6,5 %", "13 in 200"])(
  "a field reads %s unrounded, and keeps the spelling",
  async (text) => {
    const view = await open();
    await view.type("prevalence", text);
    expect((await view.result()).ppv).toBe(calc.sensitivity({ auc: 0.8, specificity: 0.9, prevalence: 0.065 }).ppv);
    expect(await view.field("prevalence")).toBe(text);
    await eventually(() => hashOf(view.page)).toContain("prevalence=0.065");
  },
);

test("a slider moves the field, the answer and every chart, in sight or not", async () => {
  const view = await open("view=utility");
  await eventually(async () => (await view.pixels("by-auc-unequal")).inked).toBeGreaterThan(0);
  const panels = ["decision", "risks", "by-auc-unequal"];
  const before = await Promise.all(panels.map((id) => view.pixels(id)));
  await (await view.find('[name="prevalence-slider"]')).press("Home");
  expect(await view.field("prevalence")).toBe("0.00001");
  expect(await view.answer()).toContain("Of 1,000,000 people, 10 have the disease");
  for (const [i, id] of panels.entries())
    await eventually(async () => (await view.pixels(id)).digest).not.toBe(before[i].digest);
});

test("the cut-off moves by mouse and by keyboard, and the ROC chart follows", async () => {
  const view = await open();
  await eventually(async () => (await view.pixels("roc")).inked).toBeGreaterThan(0);
  const roc = await view.pixels("roc");
  await view.drag("distributions", -50);
  const dragged = Number(await view.field("specificity"));
  expect(dragged).toBeGreaterThan(0.4);
  expect(dragged).toBeLessThan(0.7);
  expect((await view.pixels("roc")).digest).not.toBe(roc.digest);
  await (await view.find('[data-panel="distributions"] .grip')).press("ArrowRight");
  expect(Number(await view.field("specificity"))).toBeGreaterThan(dragged);
});

test("ROC plots are square", async () => {
  const view = await open("", { width: 360 });
  const grip = await view.find('[data-panel="roc"] .grip:not([hidden])');
  await grip.press("Home");
  const left = await grip.boundingBox();
  await grip.press("End");
  // The grip runs from 12 px above the plot to its foot.
  expect(Math.abs((await grip.boundingBox()).x - left.x - (left.height - 12))).toBeLessThan(1);
});

test("switching the unknown starts from the present answer", async () => {
  const view = await open();
  await view.press("AUC", ".segments");
  expect(await view.field("sensitivity")).toBe("0.4636");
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

describe("the address", () => {
  test("restores the state", async () => {
    const view = await open("view=utility");
    await view.press("Cost ratio");
    await view.type("costRatio", "1:9");
    await eventually(() => hashOf(view.page)).toContain("costRatio=0.111");
    const reopened = await open((await hashOf(view.page)).slice(1));
    expect(await reopened.result()).toEqual(await view.result());
  });

  test("moves between views with Back and Forward, each as it was left", async () => {
    const view = await open();
    const { page } = view;
    await view.type("auc", "0.7");
    await view.type("auc", "0.75");
    await page.click('nav a[href*="view=counts"]');
    await view.type("tp", "1,250");
    await eventually(() => hashOf(page)).toContain("tp=1250");
    await page.evaluate(() => history.back());
    expect(await view.field("auc")).toBe("0.75");
    await page.evaluate(() => history.forward());
    expect(await view.field("tp")).toBe("1250");
  });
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

test("from an abstract, on a phone, to whether the test helps", async () => {
  const view = await open("", { width: 360 });
  const auc = await view.find("#auc");
  await auc.click();
  await view.page.keyboard.type("0.78\n");
  await view.type("aucLow", "0.72");
  expect(await view.texts(".blocked")).toEqual([]);
  await view.type("aucHigh", "0.84");
  const place = () => auc.evaluate((field) => Math.round(field.getBoundingClientRect().top + scrollY));
  const before = await place();
  await view.type("prevalence", "4");
  expect(await place()).toBe(before);
  await view.press("Use 4%");
  await view.press("Next: does the test help?");
  const abstract = { auc: 0.78, aucLow: 0.72, aucHigh: 0.84, prevalence: 0.04 };
  await eventually(() => view.result()).toEqual(asJson(calc.utility({ ...abstract, threshold: 0.04 })));
  expect(await view.answer()).toContain("the test helps.");
  // At 20% it helps at an AUC of 0.78, and not at 0.72.
  await view.type("threshold", "20%");
  expect(await view.answer()).toContain("the test may help.");
});

test("a test with a fixed cut-off is judged at that cut-off, and outlasts a paper's figure", async () => {
  const view = await open();
  await view.press("AUC", ".segments");
  for (const entry of Object.entries({ sensitivity: "0.95", specificity: "0.40", prevalence: "0.15" }))
    await view.type(...entry);
  await view.press("Next: does the test help?");
  await view.type("threshold", "0.3");
  const answer = await view.answer();
  expect(answer).toContain("the test does harm: it is worse than treating no one.");
  // 0.15 × 0.95 − 0.85 × 0.6 × 3/7 = −0.07607.
  expect(await view.text(".detail")).toContain("the net loss equals 76 missed cases");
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
  await eventually(async () => (await view.field(field)) - sample).toSatisfy((step) => step > 0 && step < 0.02);
});

test("an emptied count of controls is still that after a reload", async () => {
  const view = await open("view=power&runs=20");
  await view.type("controls", "");
  await eventually(() => hashOf(view.page)).not.toMatch(/controls=\d/);
  const reloaded = await open((await hashOf(view.page)).slice(1));
  expect(await reloaded.text("#controls-problem")).toContain("Enter a value");
  expect(await reloaded.texts(".control label")).toEqual(await view.texts(".control label"));
});

test("Back undoes a reset", async () => {
  const view = await open("view=utility");
  await view.type("auc", "0.7");
  await view.press("Reset to the example");
  await eventually(() => view.field("auc")).toBe("0.8");
  await view.page.evaluate(() => history.back());
  await eventually(() => view.field("auc")).toBe("0.7");
});

test("a chart fills its box after the box changes shape", async () => {
  const view = await open("view=utility");
  await view.find("canvas[width]");
  await view.page.$eval("auc-calc", (element) => (element.plotHeight = 150));
  const sizes = () =>
    view.inside((root) =>
      [".surface", "canvas"].map((each) => root.querySelector(each)).map((box) => [box.offsetWidth, box.offsetHeight]),
    );
  await eventually(async () => (await sizes())[1][1]).toBe(208);
  const [box, canvas] = await sizes();
  expect(canvas).toEqual(box);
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
    expect([await view.field("auc"), await view.field("specificity")]).toEqual([text, "0.85"]);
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

test.each([
  ["auc=0.5&specificity=0.9", "The test finds 10 of them and raises 90 false alarms."],
  ["auc=1&specificity=0.9", "The test finds 100 of them and raises 90 false alarms."],
  ["auc=1&sensitivity=0.9", "The test finds 90 of them and raises 0 false alarms."],
  [
    "auc=0.8&specificity=0.9&prevalence=0.00001",
    "10 have the disease. The test finds 5 of them and raises 99,999 false alarms.",
  ],
])("the edge %s has its answer", async (settings, sentence) => {
  expect(await (await open(`view=sensitivity&${settings}`)).answer()).toContain(sentence);
});
