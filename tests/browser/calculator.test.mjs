import { load } from "aucalc";
import { describe, expect, test } from "vitest";
import { views } from "../../web/src/views/index.ts";
import { asJson, eventually, hashOf, open } from "./driver.mjs";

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
    await view.openSections();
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

test("a slider moves the field, the answer and every chart, in sight or not", async () => {
  const view = await open("view=utility&sections=all");
  await eventually(async () => (await view.pixels("by-auc-unequal")).inked).toBeGreaterThan(0);
  const panels = ["decision", "risks", "by-auc-unequal"];
  const before = await Promise.all(panels.map((id) => view.pixels(id)));
  await (await view.find('[name="prevalence-slider"]')).press("Home");
  expect(await view.field("prevalence")).toBe("0.001");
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
  expect(dragged).toBeGreaterThan(40);
  expect(dragged).toBeLessThan(70);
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
  await view.type("prevalence", "400");
  expect(await place()).toBe(before);
  await view.type("prevalence", "4");
  await view.press("Next: does the test help?");
  const abstract = { auc: 0.78, aucLow: 0.72, aucHigh: 0.84, prevalence: 0.04 };
  await eventually(() => view.result()).toEqual(asJson(calc.utility({ ...abstract, threshold: 0.04 })));
  expect(await view.answer()).toContain("the test helps.");
  // At 20% it helps at an AUC of 0.78, and not at 0.72.
  await view.type("threshold", "20%");
  expect(await view.answer()).toContain("the test may help.");
});

test("the four counts are entered as a 2×2 table", async () => {
  const view = await open("view=counts");
  const [tp, fp, fn, tn] = await Promise.all(
    ["tp", "fp", "fn", "tn"].map(async (id) => (await view.find(`#${id}`)).boundingBox()),
  );
  expect([tp.y, fn.y, tp.x, fp.x]).toEqual([fp.y, tn.y, fn.x, tn.x]);
  expect(tp.x < fp.x && tp.y < fn.y).toBe(true);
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

test.each([
  [0.9, "rgba(0, 0, 0, 0)"],
  [0.3, "rgb(255, 255, 255)"],
])("at a specificity of %d, the cut-off's line does not strike through the legend", async (specificity, backing) => {
  const view = await open(`view=sensitivity&specificity=${specificity}`);
  const legend = await view.find(".surface .legend");
  expect(await legend.evaluate((each) => getComputedStyle(each).backgroundColor)).toBe(backing);
});
