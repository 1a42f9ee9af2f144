// Charts as files and tables on the clipboard, read back as another program would.
import { crc32 } from "node:zlib";
import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { views } from "../../web/src/views/index.ts";
import { browserName, eventually, newPage, open } from "./driver.mjs";
import { published } from "./hosts.mjs";
import { downloaded, openSave, pasted, saved } from "./outputs.mjs";
import { millimetresOf, pixelsOf, poppler, svgAsPdf, wordsOf } from "./renderers.mjs";

const press = (view, ...labels) =>
  labels.reduce((done, label) => done.then(() => view.press(label, ".save")), Promise.resolve());
const file = (view, format) => downloaded(view.frame, () => press(view, format));
const enter = async (view, label, text) => (await view.find(`.save [aria-label="${label}"]`)).type(text);
const caption = (view) => view.inside((root) => root.querySelector(".save-caption textarea").value);
const textsIn = (svg) => Array.from(svg.matchAll(/<text[^>]*>(.*?)<\/text>/g), ([, text]) => text);

/** Ticks these charts, by their place in the dialog's list. */
async function tick(view, ...places) {
  for (const place of places) {
    const box = await view.find(`.save .tick:has(span):nth-of-type(${place}) input`);
    await box.click();
    await view.find(`.save .tick:nth-of-type(${place}) b`);
  }
}

test.each(views.map(({ name }) => name))(
  "%s: all its charts make one figure, alike in librsvg and poppler",
  async (name) => {
    const few = { power: "&runs=20&replicates=20", models: "&replicates=20" }[name] ?? "";
    const view = await open(`view=${name}${few}`);
    const charts = await view.page.$eval("auc-calc", ({ figure }) =>
      figure.charts.map(({ id, title, x }) => ({ id, title, axis: x?.label })),
    );
    await openSave(view, charts[0].id);
    await press(view, "180 mm");
    await tick(view, ...charts.map((_, i) => i + 1).slice(1));
    const [svg, pdf] = [await file(view, "SVG"), await file(view, "PDF")];
    expect([svg.name, pdf.name]).toEqual([`aucalc-${name}-figure.svg`, `aucalc-${name}-figure.pdf`]);
    expect(svg.text).not.toMatch(/undefined|NaN|-baseline|style=|<image/);
    const letters = charts.map((_, i) => "ABCDEFGHIJKL"[i]);
    expect(textsIn(svg.text)).toEqual(
      expect.arrayContaining([...letters, ...charts.flatMap(({ axis }) => axis ?? [])]),
    );
    for (const [i, { title }] of charts.entries()) expect(await caption(view)).toContain(`(${letters[i]}) ${title}.`);
    expect(await caption(view)).not.toMatch(/drag/i);

    const [width, height] = millimetresOf(pdf.bytes);
    expect(width).toBeCloseTo(180, 1);
    const outside = ({ left, top, right, bottom }) =>
      Math.min(left, top) < 0 || right > (width * 72) / 25.4 || bottom > (height * 72) / 25.4;
    expect(wordsOf(pdf.bytes).filter(outside)).toEqual([]);
    // In coarse pixels, each mark that one program draws shows in the other's picture too.
    const [ours, theirs] = [pdf.bytes, svgAsPdf(svg.bytes)].map((each) => pixelsOf(each, 1200));
    const blocks = new Float64Array(3 * 40 * 40);
    ours.forEach((level, i) => {
      const [row, column] = [Math.floor(i / 3600), Math.floor(i / 3) % 1200].map((at) => Math.floor(at / 30));
      blocks[3 * (40 * row + column) + (i % 3)] += (level - theirs[i]) / 900;
    });
    expect(ours.filter((level) => level < 200).length / ours.length).toBeGreaterThan(0.01);
    expect(Math.max(...blocks.map(Math.abs))).toBeLessThan(25);
  },
);

test.each([85, 180])("at %i mm, type is 8 pt and stands where it does in a browser", async (millimetres) => {
  const view = await open("view=utility");
  await openSave(view, "decision");
  await press(view, `${millimetres} mm`);
  const [svg, pdf] = [await file(view, "SVG"), await file(view, "PDF")];
  expect(String(poppler("pdffonts", pdf.bytes, "-"))).toMatch(/Arimo-Regular +CID TrueType +Identity-H +yes yes yes/);
  const page = await newPage();
  await page.goto(`data:image/svg+xml,${encodeURIComponent(svg.text)}`);
  const middle = await page.$$eval("text", (all) => {
    const { top, bottom } = all.find(({ textContent }) => textContent === "40%").getBoundingClientRect();
    return ((top + bottom) / 2) * (72 / 96);
  });
  for (const each of [pdf.bytes, svgAsPdf(svg.bytes)]) {
    expect(millimetresOf(each)[0]).toBeCloseTo(millimetres, 1);
    const { top, bottom } = wordsOf(each).find(({ text }) => text === "40%");
    expect(Math.abs((top + bottom) / 2 - middle)).toBeLessThan(1);
  }
  // In Arial's metrics, a digit is 0.556 of the type's size, and % is 0.889.
  const { left, right } = wordsOf(pdf.bytes).find(({ text }) => text === "40%");
  expect(right - left).toBeCloseTo(8 * (2 * 0.556 + 0.889), 1);
});

test("names, units and signs reach the PDF as text, and what its font lacks is refused by name", async () => {
  const view = await open("view=marker&replicates=20");
  await openSave(view, "distributions");
  await tick(view, 1);
  await enter(view, "Name for radius", "β₂ (a)\\ Łódź");
  await enter(view, "Unit of radius", "µg/L");
  await enter(view, "Name for With the disease", "Рак");
  await eventually(() => caption(view)).toContain("(A) β₂ (a)\\ Łódź in each group.");
  const text = String(poppler("pdftotext", (await file(view, "PDF")).bytes, "-raw", "-", "-")).replace(/\s+/g, " ");
  for (const part of ["β₂ (a)\\ Łódź (µg/L)", "Cut-off ≥ 15.05 µg/L", "Рак", "(1 − specificity)", "95% band"])
    expect(text).toContain(part);
  expect(text).not.toContain("radius");

  await press(view, "Axis titles and legend");
  await enter(view, "Text for Chance", "偶然");
  await eventually(async () => textsIn((await file(view, "SVG")).text)).toContain("偶然");
  await press(view, "PDF");
  await eventually(() => view.text(".save [role=status]")).toContain("no “偶” (U+5076) or “然” (U+7136)");
});

test("band, cut-off and grid come and go, and the line for dragging is never there", async () => {
  const view = await open("view=marker&replicates=20");
  await openSave(view, "roc");
  const drawn = async () => {
    await eventually(() => view.inside(() => new Promise(requestAnimationFrame))).toBeTruthy();
    const { text } = await file(view, "SVG");
    const uprights = Array.from(text.matchAll(/d="M([\d.]+) ([\d.]+)L\1 ([\d.]+)"/g), ([, , from, to]) => to - from);
    return {
      uprights: uprights.filter((length) => length > 100).length,
      shaded: text.includes("fill-opacity"),
      dotted: text.includes("<circle"),
      named: textsIn(text).filter((each) => /band|Cut-off/.test(each)),
      captioned: (await caption(view)).includes("band"),
    };
  };
  const all = { uprights: 0, shaded: true, dotted: true, named: ["Cut-off ≥ 15.05", "95% band"], captioned: true };
  expect(await drawn()).toEqual(all);
  await press(view, "Bands and shading", "Cut-off or marked point", "Grid");
  expect(await drawn()).toEqual({ uprights: 6, shaded: false, dotted: false, named: [], captioned: false });
});

test("in greyscale, no pixel has a colour and each model has its own dash", async () => {
  const view = await open("view=models&replicates=0");
  await openSave(view, "roc");
  await press(view, "Greyscale");
  await view.inside(() => new Promise(requestAnimationFrame));
  const pixels = pixelsOf((await file(view, "PDF")).bytes, 200);
  expect(pixels.filter((level, i) => level !== pixels[i - (i % 3)])).toHaveLength(0);
  const curves = (await file(view, "SVG")).text.match(/<path d="[^"]{500,}"[^>]*>/g);
  expect(new Set(curves.map((path) => /dasharray="(.*?)"/.exec(path)?.[1])).size).toBe(4);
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

test.each([300, 600])("a PNG of %i dpi says so, has the pixels for it, and is drawn on white", async (dpi) => {
  const view = await open("view=utility");
  const { bytes } = await saved(view, "decision", `PNG, ${dpi} dpi`);
  const at = bytes.indexOf("pHYs");
  expect(bytes.lastIndexOf("pHYs")).toBe(at);
  expect([4, 8].map((offset) => Math.round(bytes.readUInt32BE(at + offset) * 0.0254))).toEqual([dpi, dpi]);
  expect(bytes.readUInt32BE(at + 13)).toBe(crc32(bytes.subarray(at, at + 13)));
  const { width, white } = await view.page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
    return { width: image.width, white: pixels.filter((pixel) => pixel === 0xffffffff).length / pixels.length };
  }, bytes.toString("base64"));
  expect(width).toBe(Math.round((85 / 25.4) * dpi));
  expect(white).toBeGreaterThan(0.7);
  expect(white).toBeLessThan(0.98);
});

test("the CSV holds the curve's numbers unrounded", async () => {
  const view = await open("view=accuracy&dor=35");
  const { text } = await saved(view, "roc", "CSV");
  expect(text).toMatch(/^\uFEFFSeries,/);
  const curve = [...text.matchAll(/^Constant odds ratio,(.+),(.+),,\r$/gm)];
  expect(curve.length).toBeGreaterThan(50);
  // Parodi's equation 4.
  for (const [, x, y] of curve) expect(Number(y)).toBeCloseTo((35 * x) / (1 + 34 * x), 12);
});

test("when nothing was saved, the same file can be copied by hand", async () => {
  const view = await open("view=utility");
  await openSave(view, "decision");
  const { text } = await file(view, "SVG");
  await press(view, "Nothing saved? Copy it by hand");
  expect(await (await view.find(".by-hand textarea")).evaluate((field) => field.value)).toBe(text);
});

describe("the dialog", () => {
  const focused = (view) =>
    view.inside(({ activeElement: each }) => each && (each.ariaLabel ?? (each.labels?.[0] ?? each).textContent.trim()));

  test("works by keyboard alone, and gives the focus back", async () => {
    const view = await open("view=utility");
    const { keyboard } = view.page;
    const tabTo = async (name) => {
      for (let tabs = 0; tabs < 30 && (await focused(view)) !== name; tabs++) await keyboard.press("Tab");
      expect(await focused(view)).toBe(name);
    };
    await (await view.find('[aria-label="Save Decision curve"]')).press("Enter");
    await eventually(() => focused(view)).toBe("Close");
    await tabTo("85 mm");
    await keyboard.press("ArrowRight");
    await eventually(() => view.text(".save-preview p")).toMatch(/^180 × /);
    await tabTo("SVG");
    expect((await downloaded(view.frame, () => keyboard.press("Enter"))).text).toContain('width="180mm"');
    await keyboard.press("Escape");
    await eventually(() => view.texts(".save")).toEqual([]);
    expect(await focused(view)).toBe("Save Decision curve");
  });

  test.runIf(browserName === "chromium").each([
    ["light", 1280],
    ["dark", 360],
  ])("has no violation by axe, and nothing out of reach: %s, %i px", async (value, width) => {
    const view = await open("view=marker&replicates=20", { width });
    await view.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    await openSave(view, "roc");
    await tick(view, 2);
    await press(view, "Axis titles and legend");
    await view.page.evaluate(axe.source);
    const faults = await view.inside(async (root) => {
      const dialog = root.querySelector(".save");
      const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
      const { violations } = await window.axe.run(dialog, { runOnly, resultTypes: ["violations"] });
      const wide = [dialog, ...dialog.children].filter((each) => each.scrollWidth > each.clientWidth);
      return [...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), ...wide.map((each) => each.className)];
    });
    expect(faults).toEqual([]);
  });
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
  const [title, ...rows] = text.trimEnd().split(/\r?\n/);
  expect(title).toBe(await view.text('[data-panel="cells"] h2'));
  expect(rows.map((row) => row.split("\t"))).toEqual(shown);
});

async function copiedLines(view, panel) {
  await view.press("Copy", `[data-panel="${panel}"]`);
  await eventually(() => view.text(`[data-panel="${panel}"] [role=status]`)).toBe("Copied");
  return (await pasted(view.page)).text.trimEnd().split(/\r?\n/);
}

test("a table is copied as it is sorted, with its note", async () => {
  const view = await published("view=marker&replicates=0&sections=all");
  await view.find('[data-panel="columns"] tbody tr + tr');
  await view.press("Column", '[data-panel="columns"]');
  await view.find('[data-panel="columns"] th:first-child[aria-sort=ascending]');
  const lines = await copiedLines(view, "columns");
  const names = await view.texts('[data-panel="columns"] tbody th');
  expect(names).toEqual(names.toSorted());
  expect(lines.slice(2, -1).map((line) => line.split("\t")[0])).toEqual(names);
  expect(lines.at(-1)).toBe(await view.text('[data-panel="columns"] .caption'));
});

test("every page of the cut-offs is copied", async () => {
  const view = await published("view=marker&replicates=0&sections=all");
  const { total, pages } = (await view.settled()).cutoffs;
  expect(pages).toBeGreaterThan(1);
  const lines = await copiedLines(view, "cutoffs");
  expect(lines).toHaveLength(total + 3);
  expect(lines.at(-1)).toMatch(/^TP and FP/);
  const shown = await view.texts('[data-panel="cutoffs"] tbody th');
  expect(lines.map((line) => line.split("\t")[0]).join()).toContain(shown.join());
});
