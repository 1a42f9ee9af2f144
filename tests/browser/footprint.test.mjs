// What aucalc leaves behind: no memory once removed, and no request ever.
import { expect, test } from "vitest";
import { browserName, Calculator, eventually, newPage } from "./driver.mjs";
import { host, script, sites, started } from "./hosts.mjs";
import { pressInDialog, share } from "./outputs.mjs";
import { follow, readingLinks, unfold, viewLinks } from "./places.mjs";

// Only Chromium lets a test collect garbage and count what is left.
test.runIf(browserName === "chromium")("memory stays flat over 1,000 elements added and removed", async () => {
  const page = await host(`<div id="stage"></div>${script()}<auc-calc show="answer"></auc-calc>`);
  await started(page);
  const protocol = await page.createCDPSession();
  const churn = (batches) =>
    page.evaluate(async (count) => {
      const stage = document.querySelector("#stage");
      const markup = `<auc-calc view="counts" loading="eager" controls="tp" show="answer people"></auc-calc>`;
      window.made ??= [];
      for (let batch = 0; batch < count; batch++) {
        stage.innerHTML = markup.repeat(50);
        const elements = [...stage.children];
        window.made.push(...elements.map((each) => new WeakRef(each)));
        // The first has drawn its chart; those out of sight are still waiting to.
        while (!elements[0].shadowRoot.querySelector("canvas[width]")) await new Promise(requestAnimationFrame);
        stage.replaceChildren();
      }
    }, batches);
  const alive = async () => {
    await protocol.send("HeapProfiler.collectGarbage");
    return page.evaluate(() => window.made.filter((each) => each.deref()).length);
  };
  const measure = async (batches) => {
    await churn(batches);
    await eventually(alive).toBe(0);
    await page.evaluate(() => (window.made = []));
    await alive();
    return page.metrics();
  };
  const before = await measure(2);
  const after = await measure(20);
  expect(after.JSEventListeners).toBeLessThanOrEqual(before.JSEventListeners);
  expect(after.Nodes).toBeLessThanOrEqual(before.Nodes);
  // Compiled code still grows a little. A leak of 1 kB an element would exceed this.
  expect(after.JSHeapUsedSize - before.JSHeapUsedSize).toBeLessThan(1_000_000);
});

test("no request leaves the page in any view, lesson or dialog", async () => {
  const page = await newPage();
  const requested = [];
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || requested.push(request.url().split("#")[0]));
  await page.goto(sites.aucalc);
  for (const hash of [...readingLinks, ...viewLinks]) {
    await follow(page, hash);
    if (viewLinks.includes(hash)) await unfold(new Calculator(page));
  }
  await share(page);
  await pressInDialog(page, "Embed as an element");
  await page.waitForNetworkIdle({ idleTime: 200 });
  expect(requested).toEqual([sites.aucalc]);
  expect(sites.requests).toEqual(["/"]);
});
