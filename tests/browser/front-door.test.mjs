// The page without a link, and the navigation.
import { load } from "aucalc";
import { expect, test } from "vitest";
import { asJson, Calculator, eventually, hashOf, open, openDoor } from "./driver.mjs";
import { expected, study } from "./studies.mjs";

const calc = await load();
const door = (page, words) => page.waitForSelector(`.door a ::-p-text(${words})`);

test("each door is one click from a live answer, and Back returns", async () => {
  const page = await openDoor();
  const links = await page.$$eval(".door a", (all) => all.map(({ hash }) => hash));
  expect(links.length).toBeGreaterThanOrEqual(5);
  for (const [i, link] of links.entries()) {
    await (await page.$$(".door a"))[i].click();
    await eventually(() => new Calculator(page).answer().catch(() => ""), 60_000).toMatch(/\d/);
    expect(await new Calculator(page).texts(".blocked"), link).toEqual([]);
    await page.evaluate(() => history.back());
    await page.waitForSelector(".door");
  }
  expect(await hashOf(page)).toBe("");
});

test("on a phone, two taps and three numbers give one patient's answer", async () => {
  const page = await openDoor({ width: 360, height: 740, hasTouch: true, isMobile: true });
  const view = new Calculator(page);
  const inSight = (handle) =>
    handle.evaluate(
      (each) => each.getBoundingClientRect().top >= 0 && each.getBoundingClientRect().bottom <= innerHeight,
    );
  for (const find of [() => door(page, "sensitivity and specificity"), () => view.find("#prevalence")]) {
    const target = await find();
    expect(await inSight(target)).toBe(true);
    await target.tap();
  }
  await page.keyboard.type("20\n95\n80\n");
  await eventually(() => view.result()).toEqual(
    asJson(calc.patient({ prevalence: 0.2, sensitivity: 0.95, specificity: 0.8 })),
  );
  // 0.19 / (0.19 + 0.16), and 0.01 / (0.01 + 0.64).
  expect(await view.answer()).toMatch(/54% after a positive.* 1\.5% after a negative/);
  expect(await inSight(await view.find(".lead"))).toBe(true);
  expect(await view.inside((root) => root.activeElement)).toBeNull();
});

test.each(["drop", "pick"])("a file can come in at the door, by a %s", async (way) => {
  const page = await openDoor();
  await page.evaluate(
    (text, dropped) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "study.csv"));
      const input = Object.assign(document.querySelector(".door input"), !dropped && { files: dataTransfer.files });
      const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      if (dropped) document.querySelector(".door").dispatchEvent(drop);
      else input.dispatchEvent(new Event("change"));
    },
    study,
    way === "drop",
  );
  await eventually(() => new Calculator(page).settled()).toEqual(await expected(study));
});

test("the name leads to the door, and the door back to the user's figures", async () => {
  const view = await open("view=sensitivity");
  await view.type("auc", "0.7");
  await view.page.click(".brand");
  await (await door(view.page, "A published AUC")).click();
  await eventually(() => view.field("auc")).toBe("0.7");
});

test("a link without a view still opens the first", async () => {
  expect((await (await open("v=1&auc=0.7")).result()).auc).toBe(0.7);
});

test("at 1280 px the navigation is one row, in which a tab says ROC", async () => {
  const { page } = await open("view=sensitivity");
  expect(await page.$eval("#page > header", (header) => header.offsetHeight)).toBeLessThan(60);
  expect(await page.$eval('nav a[href*="view=marker"]', (tab) => tab.textContent)).toContain("ROC");
});

test.each([
  ["sensitivity&sensitivity=0.7&specificity=0.85", 0.7, 0.85],
  ["utility&sensitivity=0.7&specificity=0.85", 0.7, 0.85],
  ["counts&tp=70&fn=30&fp=15&tn=85", 0.7, 0.85],
  // With a constant odds ratio of 16, the best cut-off has odds of 4 either way.
  ["accuracy&dor=16&model=constant-dor", 0.8, 0.8],
])("the cut-off of %s leads to one patient, at the user's prevalence", async (link, sensitivity, specificity) => {
  const view = await open("view=sensitivity&prevalence=0.03");
  await view.page.evaluate(
    (hash) => (location.hash = hash),
    `view=${link}${link.startsWith("accuracy") ? "" : "&prevalence=0.03"}`,
  );
  await eventually(() => view.page.$eval("auc-calc", (element) => element.view)).toBe(link.split("&")[0]);
  await view.press("One patient’s result");
  await eventually(() => view.result()).toMatchObject({
    afterPositive: calc.patient({ prevalence: 0.03, sensitivity, specificity }).afterPositive,
  });
});
