// Large files in a browser: time to the first chart, the main thread's longest task, memory, and dragging the cut-off.
import { readFileSync } from "node:fs";
import type { Page } from "puppeteer-core";
import { dropFile, type Interface, longestTask, withPage } from "./browser.ts";
import { sample, wideSample, writeCsv, writeWorkbook } from "./inputs.ts";
import { printTable } from "./report.ts";
import { timeSliders } from "./sliders.ts";

/** The most private memory that the tab's process, workers included, holds while `work` runs, in MB. Linux only. */
export async function peakMemory(page: Page, work: () => Promise<void>): Promise<number | string> {
  const session = await page.browser().target().createCDPSession();
  const renderers = (await session.send("SystemInfo.getProcessInfo")).processInfo.filter(
    ({ type }) => type === "renderer",
  );
  const held = (id: number): number =>
    Number(/RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]) / 1000;
  const busiest = renderers.toSorted((a, b) => b.cpuTime - a.cpuTime)[0]!;
  let peak = 0;
  const timer =
    process.platform === "linux" ? setInterval(() => (peak = Math.max(peak, held(busiest.id))), 20) : undefined;
  await work();
  clearInterval(timer);
  return peak || "–";
}

async function measure(label: string, path: string, view: string, through: Interface): Promise<(string | number)[]> {
  const use = async (page: Page): Promise<(string | number)[]> => {
    let ms = 0;
    const peak = await peakMemory(page, async () => {
      ({ ms } = await dropFile(page, path));
      await new Promise((done) => setTimeout(done, 3000)); // the bootstrap is under way, or done
    });
    const longest = await longestTask(page);
    const drag = view === "marker" ? (await timeSliders(page, /Cut-off/)).slice(2) : ["–", "–"];
    return [label, `${view}, ${through}`, ms, longest || "none", peak, ...drag];
  };
  return withPage(view, use, through);
}

export async function benchLargeFiles(): Promise<void> {
  const rows = [];
  for (const size of [100, 1e4, 1e5, 1e6, 5e6]) {
    const path = writeCsv("large", sample(size, 4));
    const label = `${size.toLocaleString("en")} × 5, CSV`;
    rows.push(await measure(label, path, "marker", "page"));
    if (size !== 1e6 && size !== 100) continue;
    rows.push(
      await measure(label, path, "marker", "element"),
      await measure(label, path, "compare", "page"),
      await measure(label, path, "models", "page"),
    );
  }

  rows.push(
    await measure("200 × 2,000, CSV", writeCsv("wide", wideSample(200, 2000)), "marker", "page"),
    await measure("100,000 × 5, xlsx", await writeWorkbook("large", sample(1e5, 4)), "marker", "page"),
    await measure("100,000 × 50, xlsx", await writeWorkbook("wide", wideSample(1e5, 49)), "marker", "page"),
  );
  printTable(
    "Files in the browser (goals: no task over 50 ms, 400 MB at a million rows, 7 ms a drag)",
    ["File", "View", "First chart, ms", "Task over 50 ms", "Peak, MB", "Drag script, ms", "Drag wait, ms"],
    rows,
  );
}
