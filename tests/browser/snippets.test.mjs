// Runs the snippets of docs/embedding.md as they are printed, but for the address of aucalc.
import { readFileSync } from "node:fs";
import { load } from "aucalc";
import { marked } from "marked";
import { expect, test } from "vitest";
import { asJson, eventually } from "./driver.mjs";
import { framed, host, sites, started } from "./hosts.mjs";

const calc = await load();
const blocks = marked.lexer(readFileSync("docs/embedding.md", "utf8"));

function snippet(heading) {
  const start = blocks.findIndex(({ type, text }) => type === "heading" && text === heading);
  const { text } = blocks.slice(start).find(({ type }) => type === "code");
  return text.replaceAll("https://example.org/aucalc/", sites.aucalc);
}

test("HTML", async () => {
  const embed = await started(await host(snippet("HTML")));
  expect(await embed.result()).toEqual(asJson(calc.increment({ auc: 0.8, newAuc: 0.82 })));
  await eventually(async () => (await embed.pixels("decision")).inked).toBeGreaterThan(0.02);
});

test("the iframe for Moodle and Canvas, in a plain page", async () => {
  const page = await host(snippet("Moodle and Canvas"));
  const expected = asJson(calc.utility({ auc: 0.85 }));
  expect(await (await framed(page)).result()).toEqual(expected);
  await page.goto(await page.$eval("a", (link) => link.href));
  expect(await (await started(page)).result()).toEqual(expected);
});

test("reveal.js: the calculator fits its scaled slide, and its keys do not turn the page", async () => {
  const page = await host(snippet("reveal.js"), { viewport: { width: 800, height: 500 } });
  await page.waitForSelector(".reveal.ready");
  await page.evaluate("Reveal.configure({ transition: 'none' })");
  await page.keyboard.press("ArrowRight");
  const embed = await started(page);
  await eventually(async () => (await embed.pixels("decision")).inked).toBeGreaterThan(0.02);
  expect(await page.evaluate("Reveal.getScale()")).toBeLessThan(0.8);
  expect(await page.$eval("auc-calc", (element) => element.getBoundingClientRect().bottom)).toBeLessThan(500);
  expect(await embed.texts(".calculator.dark")).toHaveLength(1);

  await (await embed.find('[name="auc-slider"]')).focus();
  await page.keyboard.press("ArrowRight");
  expect(await embed.result()).toEqual(asJson(calc.utility({ auc: 0.851 })));
  await embed.drag("decision", 60);
  expect((await embed.result()).threshold).toBeGreaterThan(0.22);
  await page.keyboard.press("ArrowRight");
  expect(await page.evaluate("Reveal.getIndices().h")).toBe(1);
});

test("a frame follows its content's height", async () => {
  const page = await host(snippet("Following its height") + snippet("Moodle and Canvas"), { viewport: { width: 360 } });
  const { frame } = await framed(page);
  await eventually(() =>
    frame.evaluate(() => innerHeight > 640 && document.documentElement.scrollHeight - innerHeight),
  ).toBe(0);
});
