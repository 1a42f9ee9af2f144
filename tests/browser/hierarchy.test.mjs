// One screen, then depth: what is open, how tall it is, and the ways into a section.
import { describe, expect, test } from "vitest";
import { views } from "../../web/src/views/index.ts";
import { eventually, hashOf, open } from "./driver.mjs";
import { host, script, started } from "./hosts.mjs";
import { visit } from "./places.mjs";

const phone = { width: 360, height: 740 };
const panelsOf = (view) =>
  view.inside((root) => [...root.querySelectorAll("[data-panel]")].map(({ dataset }) => dataset.panel));
const topOf = (view, selector) =>
  view.inside((root, each) => root.querySelector(each).getBoundingClientRect().top, selector);

async function laidOut(view, width) {
  const fits = (root, most) =>
    [...root.querySelectorAll(".surface")].every(({ style }) => Number.parseFloat(style.width) <= most);
  await eventually(() => view.inside(fits, width)).toBe(true);
  return view.page.evaluate(() => document.documentElement.scrollHeight);
}

test.each(views.map(({ name }) => name))("%s opens two charts and a table at most, and stays short", async (name) => {
  const view = await open(`view=${name}`);
  expect((await view.texts("figure")).length).toBeLessThanOrEqual(2);
  expect((await view.texts(".table")).length).toBeLessThanOrEqual(1);
  expect(await laidOut(view, 1280)).toBeLessThanOrEqual(1600);
  await view.page.setViewport(phone);
  expect(await laidOut(view, phone.width - 32)).toBeLessThanOrEqual(4 * phone.height);
  expect(await view.text(".example")).toBe("Example");
  expect(await topOf(view, ".example")).toBeLessThan(await topOf(view, ".lead"));
});

test("an example is marked until the user changes it, and on a phone leads to the fields", async () => {
  const view = await open("view=utility", phone);
  await view.press("Use your own");
  await view.page.keyboard.type("0.7\n");
  await eventually(() => view.texts(".example")).toEqual([]);
  expect((await view.result()).auc).toBe(0.7);
});

test("on a phone, the table of predictors shows all its columns", async () => {
  const view = await open("view=predictors", phone);
  const right = await view.inside((root) => root.querySelector("table").getBoundingClientRect().right);
  expect(right).toBeLessThanOrEqual(phone.width - 16);
});

describe("a section", () => {
  test("is drawn only while it is open, and the address keeps which are", async () => {
    const view = await open("view=utility");
    const summary = await view.find('[data-section="trends"] > summary');
    await summary.press("Enter");
    await eventually(() => panelsOf(view)).toEqual(["decision", "risks", "by-auc", "by-slope"]);
    await eventually(() => hashOf(view.page)).toMatch(/&sections=trends$/);
    expect(await panelsOf(await open((await hashOf(view.page)).slice(1)))).toContain("by-auc");
    await view.page.bringToFront();
    await summary.press("Enter");
    await eventually(() => panelsOf(view)).toEqual(["decision", "risks"]);
    await eventually(() => hashOf(view.page)).not.toContain("sections");
  });

  test("has a link that opens on it", async () => {
    const view = await open("view=utility&auc=0.7&sections=trends");
    const link = await (await view.find(".permalink")).evaluate(({ hash }) => hash);
    const reopened = await open(link.slice(1), phone);
    await eventually(async () => Math.abs(await topOf(reopened, '[data-section="trends"]'))).toBeLessThan(2);
    expect((await reopened.result()).auc).toBe(0.7);
  });

  test("is shown by name in an embed, as its panels are, with nothing to unfold", async () => {
    const embed = await started(
      await host(`${script()}<auc-calc view="utility" show="answer trends measures"></auc-calc>`),
    );
    await eventually(() => panelsOf(embed)).toEqual(["by-auc", "by-slope", "measures"]);
    expect(await embed.texts(".section")).toEqual([]);
  });

  test("is open and drawn on paper, and closed again afterwards", async () => {
    const view = await open("view=utility");
    const printed = await view.inside((root) => {
      dispatchEvent(new Event("beforeprint"));
      const canvases = [...root.querySelectorAll("canvas")];
      const inked = canvases.map((each) =>
        each.getContext("2d").getImageData(0, 0, each.width, each.height).data.some(Boolean),
      );
      const closed = root.querySelectorAll(".section:not([open])").length;
      dispatchEvent(new Event("afterprint"));
      return { inked, closed };
    });
    expect(printed).toEqual({ inked: Array(6).fill(true), closed: 0 });
    expect(await panelsOf(view)).toEqual(["decision", "risks"]);
  });
});

describe("on a phone, a link to a figure opens on that figure", () => {
  test("in the whole view", async () => {
    const view = await open("view=marker&replicates=100&at=partial", phone);
    await eventually(async () => Math.abs(await topOf(view, '[data-panel="partial"]'))).toBeLessThan(2);
  });

  test("where it picks the panels", async () => {
    const view = await visit("view=sensitivity&show=title+by-auc+method", phone);
    const canvas = await view.find("canvas[width]");
    expect(await canvas.evaluate((each) => each.getBoundingClientRect().bottom)).toBeLessThan(phone.height);
  });
});
