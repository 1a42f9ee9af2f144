// The page while it is still arriving, and the element's script, which unpacks only what is used.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { catalogue, isPacked } from "../../web/src/views/catalogue.ts";
import { asJson, Calculator, eventually, newPage } from "./driver.mjs";
import { host, hostFile, script, started } from "./hosts.mjs";
import { saved, share, sharedText } from "./outputs.mjs";
import { follow } from "./places.mjs";
import { calc, expected, study } from "./studies.mjs";

const firstBytes = 200_000;
const markup = readFileSync("dist/index.html", "utf8");
const gzipped = gzipSync(markup);

/** Opens the page from a server that sends its first bytes and stalls, until `finish` or `hangUp`. */
async function arriving(hash, headers) {
  const { promise: stalled, resolve } = Promise.withResolvers();
  const server = createServer((_, response) => {
    response.writeHead(200, { "content-type": "text/html", "content-encoding": "gzip", ...headers });
    response.write(gzipped.subarray(0, firstBytes), () => resolve(response));
  });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await newPage();
  await page.evaluate(
    (address) => void (location.href = address),
    `http://127.0.0.1:${server.address().port}/#${hash}`,
  );
  const response = await stalled;
  const says = (words) => eventually(() => page.$eval("main", (main) => main.textContent)).toMatch(words);
  await eventually(() => page.$("main").catch(() => null)).toBeTruthy();
  return { page, says, finish: () => response.end(gzipped.subarray(firstBytes)), hangUp: () => response.destroy() };
}

const drawn = async (view) => {
  const panel = await (await view.find("figure:has(canvas[width])")).evaluate((figure) => figure.dataset.panel);
  await eventually(async () => (await view.pixels(panel)).inked).toBeGreaterThan(0.02);
};

test("the whole page is within 700 kB, gzipped", () => {
  expect(gzipped.length).toBeLessThanOrEqual(700_000);
});

describe("with only its first 200 kB, the page", () => {
  test("draws each view of published figures, and takes input", async () => {
    const { page } = await arriving("view=sensitivity");
    const view = await started(page);
    await drawn(view);
    await view.type("auc", "0.7");
    expect(await view.result()).toEqual(asJson(calc.sensitivity({ auc: 0.7, specificity: 0.9 })));
    for (const { name } of catalogue.filter((each) => !isPacked(each.name))) {
      await follow(page, `view=${name}`);
      await drawn(view);
    }
    expect(await page.evaluate(() => document.readyState)).toBe("loading");
  });

  test("offers to save and to share as soon as it can", async () => {
    const { page, finish } = await arriving("view=utility");
    const view = await started(page);
    await view.type("auc", "0.7");
    await view.press("Save");
    await eventually(() => view.text("figure [role=status]")).toContain("still loading");
    expect(await page.$eval("header .primary", (button) => button.disabled && button.title)).toContain("still loading");
    finish();
    await view.find(".save");
    expect((await saved(view, "decision", "SVG")).text).toContain("<svg");
    await share(page);
    expect(await sharedText(page)).toContain("auc=0.7&");
  });

  test.each([
    ["view=marker&replicates=0", "AUC"],
    ["view=marker&replicates=0&embed=1", "AUC"],
    ["view=lessons&lesson=2", "false alarms"],
  ])("says that %s is still loading, and then opens it", async (hash, words) => {
    const { page, says, finish } = await arriving(hash);
    await says(/still loading/);
    expect(await page.evaluate(() => location.hash)).toBe(`#${hash}`);
    finish();
    expect(await (await started(page)).text(".answer")).toContain(words);
  });

  test("keeps a dropped file until it can read it", async () => {
    const { page, says, finish } = await arriving("view=utility");
    await (await started(page)).drop("study.csv", study, "footer");
    await says(/still loading/);
    finish();
    await eventually(() => new Calculator(page).settled()).toEqual(await expected(study));
  });

  test("still has its first views if the rest never comes", async () => {
    const { page, says, hangUp } = await arriving("view=marker");
    hangUp();
    await says(/reload the page/);
    await follow(page, "view=counts");
    await drawn(new Calculator(page));
  });
});

const hashes = [...markup.matchAll(/<script.*?>(.*?)<\/script>/gs)].map(
  ([, text]) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`,
);

test.each([
  ["as such", "'unsafe-inline'"],
  ["by their hashes", hashes.join(" ")],
])("the page unpacks under a policy that allows its inline scripts %s", async (_, allowed) => {
  const policy = `default-src 'none'; img-src data:; script-src ${allowed} 'wasm-unsafe-eval'; require-trusted-types-for 'script'`;
  const { page, finish } = await arriving("view=marker&replicates=0", { "content-security-policy": policy });
  finish();
  expect((await (await started(page)).result()).cases).toBe(212);
});

test("the page runs no pack until it is used", async () => {
  const { page, finish } = await arriving("view=utility");
  finish();
  await page.waitForSelector("header .primary:enabled");
  await drawn(await started(page));
  const unpacked = () => page.$$eval("script[id]:not([type])", (blocks) => blocks.map(({ id }) => id).join());
  expect(await unpacked()).toBe("");
  await follow(page, "view=marker&replicates=0");
  expect(await unpacked()).toMatch(/data-views/);
  expect(await unpacked()).not.toMatch(/engine|lessons|exports|share\.pack/);
});

test("the element starts the heavy core only once a view needs it, and only in a worker", async () => {
  const page = await host(`${script()}<auc-calc view="utility" auc="0.8"></auc-calc>`, {
    prepare: () => {
      const { compile } = WebAssembly;
      window.started = [];
      WebAssembly.compile = (bytes) => (window.started.push("core"), compile(bytes));
      window.Worker = new Proxy(Worker, {
        construct: (real, args) => (window.started.push("worker"), new real(...args)),
      });
    },
  });
  const embed = await started(page);
  expect(await page.evaluate("started")).toEqual(["core"]);
  // A pack opens at once, so a view's properties are there as soon as it is set.
  const marker = await page.$eval(
    "auc-calc",
    (element) => Object.assign(element, { view: "marker", replicates: 0 }).marker,
  );
  expect(marker).toBe("radius");
  expect((await embed.settled()).cases).toBe(212);
  expect(await page.evaluate("started")).toEqual(["core", "worker"]);
});

test("the element's text survives a host that names another encoding", async () => {
  hostFile("aucalc.js", readFileSync("dist/aucalc.js"), "text/javascript; charset=windows-1252");
  const embed = await started(await host('<script src="aucalc.js"></script><auc-calc view="none"></auc-calc>'));
  expect(await embed.text(".blocked")).toContain("no view “none”");
});
