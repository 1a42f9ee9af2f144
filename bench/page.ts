import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { launchBrowser } from "../scripts/browsers.ts";
import { printTable } from "./report.ts";
import { timeSliders } from "./sliders.ts";

export async function benchPage(): Promise<void> {
  const file = resolve("dist/index.html");
  const browser = await launchBrowser();
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(pathToFileURL(file).href);
  const links = await page.$$eval("nav a", (anchors) => anchors.map(({ href }) => href));
  const rows = [];
  for (const link of links) {
    await page.goto("about:blank");
    await page.goto(link);
    await page.waitForSelector("auc-calc >>> canvas[width]");
    rows.push([
      await page.$eval("auc-calc", (element) => Reflect.get(element, "view") as string),
      ...(await timeSliders(page)),
    ]);
  }
  await browser.close();
  printTable("Script per slider step (goal: 7 ms)", ["View", "Median, ms", "Slowest control", "Its median, ms"], rows);
  const size = gzipSync(readFileSync(file), { level: 9 }).length / 1000;
  printTable("Size (goal: 340 kB)", ["File", "Gzipped, kB"], [["dist/index.html", size]]);
}
