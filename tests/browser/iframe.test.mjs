// The page inside an iframe on another origin.
import { load } from "aucalc";
import { beforeEach, describe, expect, test } from "vitest";
import { asJson, browserName, eventually } from "./driver.mjs";
import { framed, host, sites } from "./hosts.mjs";

const calc = await load();
const settings = "v=1&view=utility&auc=0.85&aucLow=&aucHigh=&prevalence=0.1&threshold=0.2&varianceRatio=1&margin=0.01";
const listener = `<script>const heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>`;

const iframe = (attributes, show = "answer+decision") =>
  `<iframe src="${sites.aucalc}index.html#${settings}&controls=auc&show=${show}&embed=1" width="800" style="border: 0" ${attributes}></iframe>`;
const contentHeight = ({ frame }) => frame.evaluate(() => Math.ceil(document.body.getBoundingClientRect().height));
const lastHeight = (page) => page.evaluate("heard.findLast(({ type }) => type === 'aucalc:height')?.height");

async function naturalHeight(page) {
  const embed = await framed(page);
  await embed.find("canvas[width]");
  await eventually(async () => (await lastHeight(page)) === (await contentHeight(embed))).toBe(true);
  return lastHeight(page);
}

test.each(["", 'sandbox="allow-scripts"'])("works, resets and leaves the focus alone with [%s]", async (sandbox) => {
  const page = await host(`<input autofocus>${iframe(`height="650" ${sandbox}`)}`);
  const embed = await framed(page);
  expect(await embed.result()).toEqual(asJson(calc.utility({ auc: 0.85 })));
  await eventually(async () => (await embed.pixels("decision")).inked).toBeGreaterThan(0.02);
  expect(await embed.frame.$("nav")).toBeNull();
  expect(await page.evaluate(() => document.activeElement.localName)).toBe("input");
  await embed.type("auc", "0.7");
  await eventually(() => embed.result()).toEqual(asJson(calc.utility({ auc: 0.7 })));
  await embed.press("Reset");
  await eventually(() => embed.field("auc")).toBe("0.85");
});

test("reports its height, to Canvas too, and again when it grows", async () => {
  const page = await host(listener + iframe('height="650" sandbox="allow-scripts"'));
  const height = await naturalHeight(page);
  await eventually(() => page.evaluate("heard.at(-1)")).toEqual({ subject: "lti.frameResize", height });
  await (await framed(page)).press("Numbers");
  await eventually(() => lastHeight(page)).toBeGreaterThan(height + 50);
});

test.each([800, 360])(
  "%i px wide, fits a fixed height by shortening its plot, and still asks for its natural one",
  async (width) => {
    const page = await host(listener + iframe('height="1000"').replace('"800"', width), { viewport: { height: 1100 } });
    const height = await naturalHeight(page);
    const embed = await framed(page);
    await page.$eval("iframe", (frame, pixels) => (frame.height = pixels), height - 60);
    await eventually(() => contentHeight(embed)).toBe(height - 60);
    expect(await lastHeight(page)).toBe(height);
    await page.$eval("iframe", (frame) => (frame.height = 1000));
    await eventually(() => contentHeight(embed)).toBe(height);
  },
);

test("a shortened calculator that grows says so, and fits again", async () => {
  const tall = await host(listener + iframe('height="700"'));
  const height = await naturalHeight(tall);
  const page = await host(listener + iframe(`height="${height - 80}" sandbox="allow-scripts"`));
  const embed = await framed(page);
  await eventually(() => contentHeight(embed)).toBe(height - 80);
  await embed.press("Open in aucalc");
  await eventually(() => lastHeight(page)).toBeGreaterThan(height);
  await eventually(() => contentHeight(embed)).toBe(height - 80);
});

test("opens the full page in a new tab, at the present settings", async () => {
  const page = await host(iframe('height="650" sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"'));
  const embed = await framed(page);
  await embed.type("auc", "0.7");
  await embed.press("Open in aucalc");
  const address = `${sites.aucalc}index.html#${settings.replace("0.85", "0.7")}`;
  const tab = await (await page.browser().waitForTarget((target) => target.url() === address)).page();
  await tab.waitForSelector("nav");
  await tab.close();
});

describe("a bare sandbox gets something to select in place of", () => {
  let embed;
  const offered = async (within) => (await embed.find(`${within} textarea`)).evaluate((field) => field.value);

  beforeEach(async () => {
    const frame = iframe('height="2000" sandbox="allow-scripts"', "answer+decision+measures");
    embed = await framed(await host(frame, { viewport: { height: 2100 } }));
    await embed.find("canvas[width]");
  });

  test("a new window", async () => {
    await embed.press("Open in aucalc");
    expect(await offered("footer")).toBe(`${sites.aucalc}index.html#${settings}`);
  });

  test("the clipboard, which only Firefox leaves open to it", async () => {
    await embed.press("Copy");
    if (browserName === "firefox") await eventually(() => embed.text(".table [role=status]")).toBe("Copied");
    else expect(await offered(".table")).toMatch(/^Net benefit\t0\.\d+/m);
  });

  test("downloads", async () => {
    await embed.press("Save");
    await embed.press("CSV");
    expect(await offered(".by-hand")).toMatch(/^Series,/);
    await embed.press("SVG");
    await eventually(() => offered(".by-hand")).toMatch(/^<svg/);
    await embed.press("PNG, 300 dpi");
    expect(await (await embed.find(".by-hand canvas")).evaluate((canvas) => canvas.width)).toBe(1004);
  });
});
