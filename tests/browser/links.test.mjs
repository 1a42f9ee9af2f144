// Stored links keep their results, and every way in gives the same numbers.
import { expect, test } from "vitest";
import { readLink } from "../../web/src/params/link.ts";
import { kebabCase, separate } from "../../web/src/params/presentation.ts";
import { viewNamed, views } from "../../web/src/views/index.ts";
import { outcomeOf } from "../page/outcome.mjs";
import stored from "../reference/links.json" with { type: "json" };
import { asJson, open } from "./driver.mjs";
import { framed, host, script, sites, started } from "./hosts.mjs";

test("every view has a stored link", () => {
  const covered = new Set(stored.links.map(({ link }) => readLink(link).view));
  expect(covered).toEqual(new Set(views.map(({ name }) => name)));
});

test.each(stored.links)("$link opens to its results in page, iframe, element and library", async ({ link, result }) => {
  const page = await open(link.slice(1));
  const found = await page.result();
  for (const [path, expected] of Object.entries(result)) {
    const value = path.split(".").reduce((part, key) => part[key], found);
    expect(Math.abs(value / expected - 1), path).toBeLessThan(1e-9);
  }

  const { view, entries, embedded } = readLink(link);
  expect((await page.page.$("nav")) === null).toBe(embedded);
  expect(found).toEqual(asJson((await outcomeOf(viewNamed(view), separate(viewNamed(view), entries).settings)).result));
  const attributes = Object.entries({ view, ...entries }).map(
    ([name, text]) => `${kebabCase(name)}="${text.replaceAll('"', "&quot;")}"`,
  );
  const lesson = await host(
    `<iframe src="${sites.aucalc}${link}&embed=1"></iframe>${script()}<auc-calc ${attributes.join(" ")}></auc-calc>`,
  );
  expect(await (await framed(lesson)).result()).toEqual(found);
  expect(await (await started(lesson)).result()).toEqual(found);
});
