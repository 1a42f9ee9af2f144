// Text from a link is only ever text: never markup, a formula or an address to fetch.
import { expect, test } from "vitest";
import { views } from "../../web/src/views/index.ts";
import { eventually, newPage } from "./driver.mjs";
import { framed, host, published, script, sites, started } from "./hosts.mjs";
import { pasted, pressInDialog, saved, share, sharedText } from "./outputs.mjs";

// If it ever ran, the handler's error would fail the test.
const markup = `"'><img src=x onerror=ran()></script>&amp;`;
const labels = { caseLabel: markup, controlLabel: "=1+1", markerLabel: "@SUM(1,2)" };
const hash = (view) => new URLSearchParams({ view, ...labels }).toString();

async function expectText(calculator) {
  expect(await calculator.answer()).toContain(markup);
  expect(await calculator.texts("img, script")).toEqual([]);
  expect(await calculator.frame.$("img")).toBeNull();
}

test("labels stay text in the page, the preview and both embeds", async () => {
  const view = await published(hash("sensitivity"));
  await expectText(view);
  await share(view.page, "Embed as an iframe");
  await expectText(await started(view.page, "dialog auc-calc"));
  const iframe = await sharedText(view.page);
  await pressInDialog(view.page, "Embed as an element");
  const page = await host(iframe + (await sharedText(view.page)));
  await expectText(await framed(page));
  await expectText(await started(page));
});

test("labels stay text in SVG and CSV", async () => {
  const view = await published(hash("sensitivity"));
  const svg = await saved(view, "distributions", "SVG");
  const csv = await saved(view, "distributions", "CSV");
  expect(csv.text).toContain("\r\n'=1+1,");
  expect(csv.text).toContain(`\r\n"${markup.replace('"', '""')}",`);
  expect(csv.text).toContain(`Series,"'@SUM(1,2) (standardised)",`);
  await view.page.goto(`data:image/svg+xml,${encodeURIComponent(svg.text)}`);
  expect(await view.page.$$eval("text", (all) => all.map(({ textContent }) => textContent))).toEqual(
    expect.arrayContaining([markup, "=1+1"]),
  );
  expect(await view.page.$("img, script, parsererror")).toBeNull();
});

test("labels stay text in a copied table", async () => {
  const view = await published(`${hash("counts")}&sections=all`);
  await view.press("Copy", '[data-panel="cells"]');
  await eventually(() => view.text('[data-panel="cells"] [role=status]')).toBe("Copied");
  const { html, text } = await pasted(view.page);
  expect(text).toContain("'=1+1");
  expect(html).toMatch(/mso-number-format[^>]*>=1\+1</);
  expect(html).not.toContain("<img");
});

test("a link causes no request, whatever its settings say", async () => {
  const page = await newPage();
  const requested = [];
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || requested.push(request.url().split("#")[0]));
  const bait = `${sites.host}bait`;
  await page.goto(sites.aucalc);
  for (const { name, parameters } of views) {
    const names = [...parameters.map((each) => each.name), ...Object.keys(labels), "data", "src", "url", "page"];
    for (const embed of ["0", "1"]) {
      const link = new URLSearchParams([["view", name], ["embed", embed], ...names.map((each) => [each, bait])]);
      await page.evaluate(
        (next) => new Promise((resolve) => (addEventListener("hashchange", () => resolve()), (location.hash = next))),
        link.toString(),
      );
      expect(await (await started(page)).text(".blocked")).toContain("no answer");
    }
  }
  await page.waitForNetworkIdle({ idleTime: 200 });
  expect(requested).toEqual([sites.aucalc]);
  expect(sites.requests).toEqual(["/"]);
});

test("a link cannot ask for unbounded work", async () => {
  const view = await published(`view=predictors&effects=${Array(20_000).fill(1)}`);
  expect(await view.text(".blocked")).toContain("20");
  expect((await view.texts("input")).length).toBeLessThan(500);
});

test("the page attribute cannot make a script of the link", async () => {
  const embed = await started(await host(`${script()}<auc-calc page="javascript:ran()" show="answer"></auc-calc>`));
  expect(await embed.texts("footer > *")).toEqual(["Reset"]);
});
