// Each view on its example, through the page and through the element.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "puppeteer-core";
import { addressOf, visit, withPage } from "./browser.ts";
import { calc } from "./inputs.ts";
import { median, printTable } from "./report.ts";
import { timeSliders } from "./sliders.ts";

async function opening(page: Page, view: string): Promise<number> {
  const address = addressOf(view);
  return median([await visit(page, address), await visit(page, address), await visit(page, address)]);
}

export async function benchPage(): Promise<void> {
  const rows: (string | number)[][] = [];
  await withPage("sensitivity", async (page) => {
    for (const view of [...Object.keys(calc.curves), ...Object.keys(calc.plan)]) {
      await page.emulateCPUThrottling(4);
      const slowed = await opening(page, view);
      await page.emulateCPUThrottling(null);
      const usual = await opening(page, view);
      const inPage = await timeSliders(page);
      const embedded = await visit(page, addressOf(view, "element"));
      rows.push([view, usual, slowed, embedded, ...inPage, (await timeSliders(page))[2]]);
    }
  });
  printTable(
    "Opening (goal: 300 ms) and script per slider step (goal: 7 ms)",
    [
      "View",
      "Page opens, ms",
      "Slowed 4×, ms",
      "Element opens, ms",
      "Median step, ms",
      "Slowest control",
      "Its step, ms",
      "Longest wait, ms",
      "Element's slowest step, ms",
    ],
    rows,
  );
  const page = readFileSync("dist/index.html", "utf8");
  const texts = {
    "dist/index.html, to the end of its first script (budget: 200)": page.slice(0, page.indexOf("</script>")),
    "dist/index.html (budget: 700)": page,
    "dist/aucalc.js": readFileSync("dist/aucalc.js"),
  };
  printTable(
    "Size",
    ["File", "Gzipped, kB"],
    Object.entries(texts).map(([name, text]) => [name, gzipSync(text).length / 1000]),
  );
}
