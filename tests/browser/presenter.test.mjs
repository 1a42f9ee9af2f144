// One large chart, its sentence and its sliders.
import { expect, test } from "vitest";
import { views } from "../../web/src/views/index.ts";
import { eventually, hashOf, open } from "./driver.mjs";

const shownChart = (view) => view.inside((root) => root.querySelector(".stage figure")?.dataset.panel);
const focused = (view) => view.inside((root) => root.activeElement?.className);

test.each(views.map(({ name, data }) => [name, data && name !== "studies" ? "&replicates=100" : ""]))(
  "%s fills the screen with each of its charts in turn, and nothing scrolls",
  async (name, more) => {
    const view = await open(`view=${name}${more}&present=`);
    const ids = await view.page.$eval("auc-calc", ({ figure }) => figure.charts.map(({ id }) => id));
    for (const id of ids) {
      await eventually(() => shownChart(view)).toBe(id);
      const canvas = await view.find("canvas[width]");
      expect((await canvas.boundingBox()).height, id).toBeGreaterThan(440);
      const size = await view.page.$eval("html", ({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight]);
      expect(size, id).toEqual([1280, 720]);
      await view.page.keyboard.press("PageDown");
    }
    expect(await view.answer()).toMatch(/\d/);
    expect(await view.page.$eval("nav", (nav) => nav.checkVisibility())).toBe(false);
  },
);

test("by keyboard: in, a slider, the next chart, its link, and out", async () => {
  const view = await open("view=sensitivity");
  const { keyboard } = view.page;
  await (await view.find(".present")).press("Enter");
  await eventually(() => focused(view)).toBe("stage");
  expect(await view.inside((root) => [...root.querySelectorAll("input.number")].map(({ id }) => id))).toEqual([
    "auc",
    "specificity",
    "prevalence",
  ]);
  await keyboard.press("ArrowRight");
  await eventually(() => shownChart(view)).toBe("roc");
  const before = await view.answer();
  await (await view.find('[name="auc-slider"]')).press("PageUp");
  await eventually(() => view.answer()).not.toBe(before);
  await (await view.find(".grip:not([hidden])")).press("ArrowRight");
  await eventually(() => hashOf(view.page)).toMatch(/present=roc$/);
  const result = await view.result();
  await keyboard.press("Escape");
  await eventually(() => focused(view)).toBe("present");
  expect(await view.result()).toEqual(result);
  await eventually(() => hashOf(view.page)).not.toContain("present");
  await eventually(() => view.page.evaluate(() => document.fullscreenElement)).toBeNull();
});
