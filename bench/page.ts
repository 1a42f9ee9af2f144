// Each view on its example, through the page and through the element.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { addressOf, visit, withPage } from "./browser.ts";
import { calc } from "./inputs.ts";
import { median, printTable } from "./report.ts";
import { timeSliders } from "./sliders.ts";

export async function benchPage(): Promise<void> {
  const rows: (string | number)[][] = [];
  await withPage("sensitivity", async (page) => {
    for (const view of [...Object.keys(calc.curves), ...Object.keys(calc.plan)]) {
      const opening = median([
        await visit(page, addressOf(view)),
        await visit(page, addressOf(view)),
        await visit(page, addressOf(view)),
      ]);
      const inPage = await timeSliders(page);
      const embedded = await visit(page, addressOf(view, "element"));
      rows.push([view, opening, embedded, ...inPage, (await timeSliders(page))[2]]);
    }
  });
  printTable(
    "Opening (goal: 300 ms) and script per slider step (goal: 7 ms)",
    [
      "View",
      "Page opens, ms",
      "Element opens, ms",
      "Median step, ms",
      "Slowest control",
      "Its step, ms",
      "Longest wait, ms",
      "Element's slowest step, ms",
    ],
    rows,
  );
  const size = (file: string): (string | number)[] => [file, gzipSync(readFileSync(file), { level: 9 }).length / 1000];
  printTable(
    "Size (goal for the page: 340 kB)",
    ["File", "Gzipped, kB"],
    ["dist/index.html", "dist/aucalc.js"].map(size),
  );
}
