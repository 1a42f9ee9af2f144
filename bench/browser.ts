// Opens the built page, or a plain page with one element, in a fresh Chromium at 1280 × 720.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Estimate } from "aucalc";
import type { ElementHandle, Page } from "puppeteer-core";
import { launchBrowser } from "../scripts/browsers.ts";
import { folder } from "./inputs.ts";

/** What the benchmark uses of <auc-calc>. */
type Calculator = HTMLElement & { busy: boolean; result?: { auc: Estimate; cases: number }; data: unknown };

export type Interface = "page" | "element";

export function addressOf(view: string, through: Interface = "page"): string {
  if (through === "page") return `${pathToFileURL(resolve("dist/index.html")).href}#view=${view}`;
  const file = `${folder}/${view}.html`;
  writeFileSync(
    file,
    `<!doctype html><script src="${pathToFileURL(resolve("dist/aucalc.js")).href}"></script><auc-calc view="${view}"></auc-calc>`,
  );
  return pathToFileURL(file).href;
}

async function settled(page: Page): Promise<void> {
  const ready = (): boolean => {
    const calculator = document.querySelector<Calculator>("auc-calc");
    return Boolean(calculator?.shadowRoot?.querySelector("canvas[width]")) && !calculator!.busy;
  };
  await page.waitForFunction(ready, { polling: 100, timeout: 300_000 });
  await new Promise((done) => setTimeout(done, 400)); // charts out of sight catch up
}

/** Loads the address, and gives the time from the start of navigation until a chart is drawn. */
export async function visit(page: Page, address: string): Promise<number> {
  await page.goto("about:blank");
  await page.goto(address);
  const ms = await page.evaluate(() => Reflect.get(window, "firstChart") as Promise<number>);
  await settled(page);
  return ms;
}

export async function withPage<T>(
  view: string,
  use: (page: Page) => Promise<T>,
  through: Interface = "page",
): Promise<T> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    await page.evaluateOnNewDocument(async () => {
      const drawn = async (): Promise<number> => {
        while (!document.querySelector("auc-calc")?.shadowRoot?.querySelector("canvas[width]"))
          await new Promise(requestAnimationFrame);
        return performance.now();
      };
      const longTasks: number[] = [];
      new PerformanceObserver((list) => longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
        type: "longtask",
      });
      Object.assign(window, { firstChart: drawn(), longTasks });
    });
    await visit(page, addressOf(view, through));
    return await use(page);
  } finally {
    await browser.close();
  }
}

/** Drops a file on the calculator, and times it until the frame that shows its first chart. */
export async function dropFile(page: Page, path: string): Promise<{ ms: number; auc: Estimate }> {
  const picker = (await page.evaluateHandle(() =>
    Object.assign(document.createElement("input"), { type: "file" }),
  )) as ElementHandle<HTMLInputElement>;
  await picker.uploadFile(path);
  return picker.evaluate(async ({ files }) => {
    const calculator = document.querySelector<Calculator>("auc-calc")!;
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(files![0]!);
    (Reflect.get(window, "longTasks") as number[]).length = 0;
    const start = performance.now();
    const answered = new Promise((done) => calculator.addEventListener("result", done, { once: true }));
    calculator
      .shadowRoot!.querySelector(".calculator")!
      .dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    await answered;
    if (!calculator.result) throw new Error(calculator.shadowRoot!.querySelector(".blocked")!.textContent);
    await new Promise(requestAnimationFrame);
    return { ms: performance.now() - start, auc: calculator.result.auc };
  });
}

/** The longest task on the main thread since the last drop, or 0 if none passed 50 ms. */
export function longestTask(page: Page): Promise<number> {
  return page.evaluate(() => Math.max(0, ...(Reflect.get(window, "longTasks") as number[])));
}
