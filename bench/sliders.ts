// Main-thread script per step of every slider and chart handle in sight, by Chromium's own count.
import type { Page } from "puppeteer-core";
import { settled } from "./browser.ts";
import { median } from "./report.ts";

const steps = 20;

/** Steps one control back and forth. Each step waits for its answer and then for a frame. */
function stepThrough(page: Page, index: number): Promise<{ name: string; waited: number } | undefined> {
  return page.evaluate(
    async (which, count) => {
      const calculator = document.querySelector("auc-calc")!;
      const controls = [...calculator.shadowRoot!.querySelectorAll<HTMLElement>("input[type=range], .grip")];
      // The limits of a published interval must be entered together.
      const control = controls.filter((each) => each.checkVisibility() && !/limit/.test(each.ariaLabel ?? ""))[which];
      if (!control) return undefined;
      let waited = 0;
      for (let step = 0; step < count; step++) {
        const down = step % 10 >= 5;
        const answered = new Promise((done) => calculator.addEventListener("result", done, { once: true }));
        const start = performance.now();
        if (control instanceof HTMLInputElement) {
          control.stepUp(down ? -1 : 1);
          control.dispatchEvent(new Event("input"));
        } else {
          control.dispatchEvent(new KeyboardEvent("keydown", { key: down ? "ArrowLeft" : "ArrowRight" }));
        }
        await Promise.race([answered, new Promise((done) => setTimeout(done, 10_000))]);
        waited += performance.now() - start;
        await new Promise(requestAnimationFrame);
      }
      return { name: control.ariaLabel ?? "", waited: waited / count };
    },
    index,
    steps,
  );
}

/** The median script time over the controls, the slowest control and its time, and the longest mean wait for an answer. */
export async function timeSliders(page: Page, only?: RegExp): Promise<[number, string, number, number]> {
  const scriptMs = async (): Promise<number> => 1000 * (await page.metrics()).ScriptDuration!;
  const names = await page.$$eval("auc-calc >>> :is(input[type=range], .grip)", (all) =>
    all
      .filter((each) => each.checkVisibility() && !/limit/.test(each.ariaLabel ?? ""))
      .map((each) => each.ariaLabel ?? ""),
  );
  const controls: { name: string; waited: number; script: number }[] = [];
  for (const [index, name] of names.entries()) {
    if (only && !only.test(name)) continue;
    const before = await scriptMs();
    const found = await stepThrough(page, index);
    if (found) controls.push({ ...found, script: ((await scriptMs()) - before) / steps });
    if (!only) await settled(page);
  }
  const slowest = controls.toSorted((a, b) => b.script - a.script)[0]!;
  return [
    median(controls.map(({ script }) => script)),
    slowest.name,
    slowest.script,
    Math.max(...controls.map(({ waited }) => waited)),
  ];
}
