// A reviewer's way through the view of several studies.
import { load, readTable } from "aucalc";
import { expect, test } from "vitest";
import { asJson, Calculator, eventually, hashOf, open, openDoor } from "./driver.mjs";
import { downloaded, saved } from "./outputs.mjs";
import { wordsOf } from "./renderers.mjs";
import { study } from "./studies.mjs";

const calc = await load();
const review = [
  "Author\tTN\tFalse positives\tFN\ttp",
  "Ærø <b>\t95\t5\t10\t30",
  "Baker\t70\t30\t2\t45",
  "Chen\t88\t12\t15\t20",
  "Diaz\t60\t3\t0\t50",
  "Evans\t140\t22\t9\t61",
].join("\n");
const pooled = async (text, parameters) => asJson(calc.studies(await readTable(text), parameters));
const cell = (view, label) => view.find(`.study-grid [aria-label="${label}"]`);
const paste = (field, text) =>
  field.evaluate((input, content) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    input.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => content } }));
  }, text);

test("a pasted table is pooled, ticked, linked and saved as a forest plot", async () => {
  const view = await open("view=studies");
  await view.press("Paste");
  await paste(await view.find(".paste textarea"), review);
  await eventually(() => view.result()).toEqual(await pooled(review));

  await (await cell(view, "Include Chen")).click();
  const expected = await pooled(review, { omit: ["Chen"] });
  await eventually(() => view.result()).toEqual(expected);
  expect(await view.answer()).toMatch(/^Across 4 studies.*In a new setting/);

  // Baker's 45 of 47, with Wilson's interval from R's prop.test.
  const svg = await saved(view, "forest", "SVG");
  expect(svg.text).toMatch(/Ærø &lt;b&gt;/);
  expect(svg.text).toContain("96 (86–99)");
  expect(wordsOf((await saved(view, "forest", "PDF")).bytes).map(({ text }) => text)).toContain("Baker");
  expect((await saved(view, "forest", "CSV")).text).toContain(`Summary,${expected.sensitivity.estimate},`);
  const report = await downloaded(view.frame, () => view.press("Save a report"));
  expect(report.text).toMatch(/Left out by choice: Chen.*glmer/s);

  await eventually(() => hashOf(view.page)).toMatch(/rows=.*omit=Chen/);
  const hash = await hashOf(view.page);
  await view.press("One patient’s result");
  await eventually(async () => (await view.result())?.afterPositive).toBeCloseTo(
    expected.findings[0].afterPositive.estimate,
    3,
  );
  expect(await (await open(hash.slice(1))).result()).toEqual(expected);
});

test("studies are typed by keyboard, and a wrong count is named and mended in place", async () => {
  const view = await open("view=studies");
  await view.press("Type 2×2 tables");
  await eventually(() => view.inside((root) => root.activeElement?.ariaLabel)).toBe("Study of a new study");
  for (const text of ["Li", "30", "10", "-5", "95"]) {
    await view.page.keyboard.type(text);
    await view.page.keyboard.press("Tab");
  }
  await eventually(() => view.text(".blocked .detail")).toMatch(/^Row 2 \(Li\): the false positives/);
  await (await cell(view, "FP of Li")).evaluate((input) => (input.focus(), input.select()));
  await view.page.keyboard.type("5\n");
  await paste(await cell(view, "Study of a new study"), "Ng\t45\t2\t30\t70\nWu\t20\t15\t12\t88\n");
  const expected = await pooled("study,tp,fn,fp,tn\nLi,30,10,5,95\nNg,45,2,30,70\nWu,20,15,12,88");
  await eventually(() => view.result()).toEqual(expected);
});

test("a file of studies dropped at the door is offered here", async () => {
  const page = await openDoor();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "review.tsv"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, review);
  await page.waitForSelector("auc-calc");
  const view = new Calculator(page);
  await view.press("Pool these studies");
  await eventually(() => view.result()).toEqual(await pooled(review));
});

test("typed studies and an open file of patients each keep to their own views", async () => {
  const view = await open("view=marker&replicates=0");
  const go = async (name) => (await view.page.$(`nav a[href*="view=${name}"]`)).evaluate((link) => link.click());
  await view.drop("patients.csv", study);
  await eventually(() => hashOf(view.page)).toMatch(/example=&/);
  const own = await view.settled();
  await go("studies");
  await paste(await cell(view, "Study of Alder"), review);
  await eventually(() => view.result()).toEqual(await pooled(review));
  await go("marker");
  await eventually(() => view.result()).toEqual(own);
  await go("studies");
  await eventually(() => view.result()).toEqual(await pooled(review));
});
