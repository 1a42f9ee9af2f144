// Charts as files and tables on the clipboard, read back as another program would.
import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { views } from "../../web/src/views/index.ts";
import { eventually, newPage, open } from "./driver.mjs";
import { published } from "./hosts.mjs";
import { pasted, saved } from "./outputs.mjs";

/** Opens the file as a document of its own, and measures what is stroked in it. */
async function inspectSvg(page, text) {
  await page.goto(`data:image/svg+xml,${encodeURIComponent(text)}`);
  return page.evaluate(() => ({
    foreign: document.querySelectorAll("parsererror, image, foreignObject").length,
    texts: [...document.querySelectorAll("text")].map(({ textContent }) => textContent),
    paths: [...document.querySelectorAll("path")].map((path) => ({
      stroked: getComputedStyle(path).stroke !== "none",
      corners: path.getAttribute("d")?.match(/[LA]/g)?.length ?? 0,
    })),
  }));
}

test.each(views.map(({ name }) => name))("%s: every chart's SVG holds its curves and axis titles", async (name) => {
  const view = await open(`view=${name}&sections=all`);
  const charts = await view.page.$eval("auc-calc", ({ figure }) =>
    figure.charts.map(({ id, x, y, series }) => ({
      id,
      titles: [x?.label, y?.label].filter(Boolean),
      curves: series?.filter((each) => each.mark === "line" && each.x.length > 20).length ?? 0,
    })),
  );
  const files = [];
  for (const { id } of charts) files.push(await saved(view, id, "SVG"));
  const page = await newPage();
  for (const [i, { id, titles, curves }] of charts.entries()) {
    expect(files[i].name).toBe(`aucalc-${name}-${id}.svg`);
    const { foreign, texts, paths } = await inspectSvg(page, files[i].text);
    expect(foreign, id).toBe(0);
    expect(texts, id).toEqual(expect.arrayContaining(titles));
    expect(paths.length, id).toBeGreaterThan(3);
    expect(paths.filter(({ stroked, corners }) => stroked && corners > 10).length, id).toBeGreaterThanOrEqual(curves);
  }
});

test("the ROC curve in the SVG encloses the AUC", async () => {
  const view = await open("view=sensitivity&auc=0.8");
  const { text } = await saved(view, "roc", "SVG");
  const page = await newPage();
  await page.goto(`data:image/svg+xml,${encodeURIComponent(text)}`);
  const areas = await page.$$eval("path", (paths) =>
    paths
      .filter((path) => path.getAttribute("d")?.match(/L/g)?.length > 20)
      .map((path) => {
        const { y, width, height } = path.getBBox();
        const points = Array.from({ length: 501 }, (_, i) => path.getPointAtLength((i / 500) * path.getTotalLength()));
        const strips = points
          .slice(1)
          .map((to, i) => Math.abs(to.x - points[i].x) * (y + height - (to.y + points[i].y) / 2));
        return strips.reduce((sum, strip) => sum + strip) / (width * height);
      }),
  );
  expect(areas).toEqual([expect.closeTo(0.8, 2), expect.closeTo(0.8, 2)]);
});

test("the PNG is marked as 300 dpi, has the pixels for it, and is drawn on white", async () => {
  const view = await open("view=utility");
  const { bytes } = await saved(view, "decision", "PNG, 300 dpi");
  const at = bytes.indexOf("pHYs");
  expect(bytes.lastIndexOf("pHYs")).toBe(at);
  expect([4, 8].map((offset) => Math.round(bytes.readUInt32BE(at + offset) * 0.0254))).toEqual([300, 300]);
  expect(bytes.readUInt32BE(at + 13)).toBe(crc32(bytes.subarray(at, at + 13)));
  const { width, white } = await view.page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
    return { width: image.width, white: pixels.filter((pixel) => pixel === 0xffffffff).length / pixels.length };
  }, bytes.toString("base64"));
  expect(width).toBe(5 * 300);
  expect(white).toBeGreaterThan(0.7);
  expect(white).toBeLessThan(0.98);
});

test("the CSV holds the curve's numbers unrounded", async () => {
  const view = await open("view=accuracy&dor=35");
  const { text } = await saved(view, "roc", "CSV");
  expect(text).toMatch(/^\uFEFFSeries,/);
  const curve = [...text.matchAll(/^Constant DOR,(.+),(.+),,\r$/gm)];
  expect(curve.length).toBeGreaterThan(50);
  // Parodi's equation 4.
  for (const [, x, y] of curve) expect(Number(y)).toBeCloseTo((35 * x) / (1 + 34 * x), 12);
});

test("when nothing was saved, the same file can be copied by hand", async () => {
  const view = await open("view=utility");
  const { text } = await saved(view, "decision", "SVG");
  await view.press("Nothing saved? Copy it by hand");
  const offered = await (await view.find(".save textarea")).evaluate((field) => field.value);
  const page = await newPage();
  expect(await inspectSvg(page, offered)).toEqual(await inspectSvg(page, text));
});

test("a table is copied as a table, and as tab-separated text", async () => {
  const view = await published("view=counts&tp=45&fn=5&fp=20&tn=80&sections=all");
  await view.press("Copy", '[data-panel="cells"]');
  await eventually(() => view.text('[data-panel="cells"] [role=status]')).toBe("Copied");
  const { html, text } = await pasted(view.page);
  const cellsOf = (root, markup) => {
    const table = markup
      ? new DOMParser().parseFromString(markup, "text/html")
      : root.querySelector('[data-panel="cells"]');
    return [...table.querySelectorAll("tr")].map((row) => [...row.cells].map((cell) => cell.textContent));
  };
  const shown = await view.inside(cellsOf);
  expect(shown.flat()).toEqual(expect.arrayContaining(["45", "5", "20", "80"]));
  expect(html).toContain("<table");
  expect(await view.inside(cellsOf, html)).toEqual(shown);
  expect(text.split(/\r?\n/, shown.length).map((row) => row.split("\t"))).toEqual(shown);
});
