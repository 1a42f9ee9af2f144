// Coming back tomorrow: saving the work in one tab, and restoring it in another.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { views } from "../../web/src/views/index.ts";
import { Calculator, eventually, hashOf, newPage, open, pageUrl } from "./driver.mjs";
import { downloaded, pressInDialog } from "./outputs.mjs";
import { expected, opened, study } from "./studies.mjs";

const sample = resolve("tests/reference/work-format-1.json");
const asked = "view=marker&example=&outcome=status&event=case&marker=ca125&direction=higher&replicates=0";

async function go(view, name) {
  await view.page.click(`nav a[href*="view=${name}"]`);
  await eventually(() => view.page.$eval("auc-calc", (element) => element.view)).toBe(name);
  return view.settled();
}

async function save({ page }, withRows) {
  await page.click("header button.work");
  if (withRows) await (await page.waitForSelector("dialog.work [name=rows]")).click();
  return (await downloaded(page, () => pressInDialog(page, "Save the work"))).text;
}

async function atDoor() {
  const page = await newPage();
  await page.goto(pageUrl);
  return new Calculator(page);
}

const dropOnPage = ({ page }, name, text) =>
  page.evaluate(
    (fileName, content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], fileName));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    name,
    text,
  );

const said = ({ page }, selector) => eventually(() => page.$eval(selector, (node) => node.textContent));

/** A day's work: a marker, a comparison, and then a patient. */
async function work() {
  const view = await opened(study, asked);
  await view.type("cutoff", "45");
  const marker = await view.settled();
  await view.page.evaluate(
    (hash) => (location.hash = hash),
    `${asked.replace("marker", "compare")}&other=albumin&otherDirection=lower`,
  );
  await view.find("#other");
  const compare = await view.settled();
  await go(view, "patient");
  await view.type("prevalence", "15");
  return { view, marker, compare, patient: await view.result() };
}

test("work with its rows, dropped on the front door, restores every view", async () => {
  const { view, ...results } = await work();
  const text = await save(view, true);
  const next = await atDoor();
  await dropOnPage(next, "aucalc-work (1).json", text);
  await said(next, ".notice").toBe("Restored the settings of 3 views.");
  expect(await next.settled()).toEqual(results.patient);
  expect(results.marker.auc).toEqual((await expected(study)).auc);
  for (const name of ["compare", "marker"]) expect(await go(next, name)).toEqual(results[name]);
});

test("a change in each of the views comes back", async () => {
  const entries = ({ page }) => page.$eval("auc-calc", (element) => element.entries);
  async function tour(view, atEach = () => {}) {
    const found = {};
    for (const { name } of views) {
      await view.page.click(`nav a[href*="view=${name}"]`);
      await eventually(() => view.page.$eval("auc-calc", (element) => element.view)).toBe(name);
      await view.find(".lead");
      await atEach();
      found[name] = await entries(view);
    }
    return found;
  }
  const view = await open("view=patient");
  await tour(view, async () => {
    const before = await entries(view);
    const slider = await view.find("input[type=range]");
    await slider.evaluate((each) => each.closest("details")?.setAttribute("open", ""));
    await slider.press("PageDown");
    await eventually(() => entries(view)).not.toEqual(before);
  });
  const [left, text] = [await tour(view), await save(view, false)];
  const next = await atDoor();
  await dropOnPage(next, "work.json", text);
  await said(next, ".notice").toBe(`Restored the settings of ${views.length} views.`);
  expect(await tour(next)).toEqual(left);
});

test("work holds no rows unless asked, and its views wait for the table", async () => {
  const { view, ...results } = await work();
  const text = await save(view, false);
  expect(Object.keys(JSON.parse(text).table)).toEqual(["name", "settings"]);
  expect(text.length).toBeLessThan(4000);
  const next = await open("view=marker&replicates=0");
  await next.drop("work.json", text);
  await said(next, ".notice").toContain("open or drop “study.csv”");
  await go(next, "compare");
  expect(await next.text(".blocked")).toContain("These settings are for “study.csv”");
  await go(next, "patient");
  await dropOnPage(next, "study.csv", study);
  await eventually(() => next.result()).toEqual(results.marker);
  expect(await go(next, "compare")).toEqual(results.compare);
});

test("a damaged file says why, and changes nothing", async () => {
  const view = await opened(study, asked);
  await eventually(() => hashOf(view.page)).toContain("marker=ca125");
  const before = await view.settled();
  await view.drop("work.json", readFileSync(sample, "utf8").slice(0, -40));
  await said(view, "dialog[open] [role=alert]").toMatch(/^“work.json” was not opened, and nothing .* cut short\.$/);
  await view.page.keyboard.press("Escape");
  expect(await view.settled()).toEqual(before);
});

test("the keyboard alone saves the work, and picks a saved file", async () => {
  const view = await open("view=patient");
  const { page } = view;
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.focus("header button.work");
  expect((await downloaded(page, () => press("Enter", "Tab", "Enter"))).name).toBe("aucalc-work.json");
  await press("Tab");
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Open saved work");
  await (await page.$("dialog.work [type=file]")).uploadFile(sample);
  await eventually(() => view.field("prevalence")).toBe("15");
  expect(
    await page.evaluate(() => [document.querySelector("dialog[open]"), document.activeElement === document.body]),
  ).toEqual([null, false]);
});
