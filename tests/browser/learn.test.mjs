// The lessons, and the links to the papers' figures.
import { expect, test } from "vitest";
import { readLink } from "../../web/src/params/link.ts";
import { kebabCase } from "../../web/src/params/presentation.ts";
import { lessons, papersPage } from "../../web/src/shell/learn/articles.ts";
import { Calculator, newPage, open, pageUrl } from "./driver.mjs";
import { host, published, started } from "./hosts.mjs";
import { pressInDialog, sharedText } from "./outputs.mjs";

const otherPanels = { title: ".title", answer: ".lead", "key-figures": ".key-figures", method: ".method" };

async function expectPanels(view, show = "answer") {
  expect(await view.texts(".blocked")).toEqual([]);
  for (const name of show === "all" ? Object.keys(otherPanels) : show.split(" "))
    expect(await view.texts(otherPanels[name] ?? `[data-panel="${name}"]`), name).toHaveLength(1);
}

/** A figure's link may leave out the answer, which `settled` waits for. */
async function finished(page) {
  await page.waitForFunction(() => document.querySelector("auc-calc")?.busy === false, { polling: 30 });
  return new Calculator(page);
}

const linksOf = ({ html }) => [...html.matchAll(/href="#([^"]+)"/g)].map(([, hash]) => hash.replaceAll("&amp;", "&"));

test.each(lessons.map((_, i) => i + 1))("lesson %i shows its panels, and its embed code works", async (lesson) => {
  const view = await published(`view=lessons&lesson=${lesson}`, { height: 1100 });
  const { page } = view;
  const entries = await page.$eval("auc-calc", (element) => element.entries);
  await expectPanels(view, entries.show);
  const controls = await view.inside((root) =>
    [...root.querySelectorAll("[data-parameter]")].map((each) => each.dataset.parameter),
  );
  expect(controls.map(kebabCase)).toEqual((entries.controlList ?? entries.controls).split(" "));
  expect(await page.$eval("article", (article) => article.textContent)).not.toMatch(/\{\{|undefined|NaN/);

  const result = await view.result();
  await page.click(".embed-this");
  await pressInDialog(page, "Embed as an element");
  const embedded = await started(await host(await sharedText(page)));
  await expectPanels(embedded, entries.show);
  expect(await embedded.result()).toEqual(result);
});

test.each([papersPage, ...lessons].flatMap(linksOf))("%s shows the panels that it names", async (hash) => {
  const page = await newPage();
  await page.goto(`${pageUrl}#${hash}`);
  await expectPanels(await finished(page), readLink(hash).entries.show);
});

test("the papers' page lists every figure, and a link leads to its view", async () => {
  const page = await newPage();
  await page.goto(`${pageUrl}#v=1&view=papers`);
  const link = await page.waitForSelector("article li a");
  const names = await page.$$eval("article li", (items) => items.map((item) => item.textContent.split(":")[0]));
  const figures = Array.from({ length: 7 }, (_, i) => `Figure ${i + 1}`);
  expect(names).toEqual([...figures.slice(0, 6), "Table 1", ...figures]);
  await link.click();
  await expectPanels(await finished(page), "by-auc");
});

test("a prediction is taken by keyboard, and answered with the reason that fits it", async () => {
  const { page } = await open("view=lessons&lesson=7");
  const told = () => page.$eval(".predict [role=status]", (status) => status.textContent.trim());
  expect(await page.$eval(".predict", (step) => step.textContent)).not.toMatch(/47|odds/);
  await page.type(".guess input", "\n");
  expect(await told()).toBe("Enter a number from 0 to 100.");
  await page.keyboard.type("80");
  for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
  expect(await told()).toMatch(/it is 47%. That is 33 percentage points too high.*tempting.*multiplies the odds/s);
  await page.click(".guess input", { count: 3 });
  await page.keyboard.type("45\n");
  expect(await told()).toMatch(/Close: 2 percentage points too low\.\s*The ratio multiplies/);
});

test("the sixth lesson's exception to Parodi's rule is one that the view confirms", async () => {
  const view = await open(linksOf(lessons[5]).at(-1));
  expect(await view.text(".detail")).toContain("Here the partial test wins");
});
