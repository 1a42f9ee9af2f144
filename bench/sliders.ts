// Script time per step of every slider and chart handle, in Chromium at 1280 × 720.
import type { Page } from "puppeteer-core";
import { median } from "./report.ts";

const steps = 40;

/** Steps one control back and forth, a frame apart, and times each step from its event to the end of the redraw. */
function stepThrough(page: Page, index: number): Promise<{ name: string; times: number[] } | undefined> {
  return page.evaluate(
    async (which, count) => {
      const root = document.querySelector("auc-calc")!.shadowRoot!;
      const control = root.querySelectorAll<HTMLElement>("input[type=range]:not(.unset), .grip:not([hidden])")[which];
      if (!control) return undefined;
      const times: number[] = [];
      for (let step = 0; step < count; step++) {
        await new Promise(requestAnimationFrame);
        const down = step % 10 < 5;
        const start = performance.now();
        if (control instanceof HTMLInputElement) {
          control.stepUp(down ? -1 : 1);
          control.dispatchEvent(new Event("input"));
        } else {
          control.dispatchEvent(new KeyboardEvent("keydown", { key: down ? "ArrowLeft" : "ArrowRight" }));
        }
        await Promise.resolve(); // the element redraws in a microtask
        times.push(performance.now() - start);
      }
      return { name: control.ariaLabel ?? "", times };
    },
    index,
    steps,
  );
}

/** The median over all controls, then the slowest control's name and median. */
export async function timeSliders(page: Page): Promise<[number, string, number]> {
  const controls: { name: string; times: number[] }[] = [];
  for (let found = await stepThrough(page, 0); found; found = await stepThrough(page, controls.length))
    controls.push(found);
  const slowest = controls.toSorted((a, b) => median(b.times) - median(a.times))[0]!;
  return [median(controls.flatMap(({ times }) => times)), slowest.name, median(slowest.times)];
}
