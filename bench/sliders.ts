// Main-thread script per step of every slider and chart handle.
import type { ElementHandle, Page } from "puppeteer-core";
import { fail } from "../scripts/shell.mjs";
import { median } from "./report.ts";

const steps = 40;

/** By sampling, with garbage collection included. Chromium's ScriptDuration misses what runs after a promise. */
async function scriptTime<T>(page: Page, work: () => Promise<T>): Promise<{ ms: number; answer: T }> {
  const session = await page.createCDPSession();
  await session.send("Profiler.enable");
  await session.send("Profiler.start");
  const answer = await work();
  const { nodes, samples = [], timeDeltas = [] } = (await session.send("Profiler.stop")).profile;
  await session.detach();
  const outside = new Set(
    nodes.filter(({ callFrame }) => /^\((idle|program)\)$/.test(callFrame.functionName)).map(({ id }) => id),
  );
  return { ms: samples.reduce((sum, id, i) => sum + (outside.has(id) ? 0 : timeDeltas[i]!), 0) / 1000, answer };
}

/** Steps one control back and forth, and gives the waits for its answers. Each step waits for that, then for a frame. */
function stepThrough(handle: ElementHandle<Element>): Promise<number[]> {
  return handle.evaluate(async (control, count) => {
    const calculator = document.querySelector<HTMLElement & { entries: object }>("auc-calc")!;
    const first =
      control instanceof HTMLInputElement && control.valueAsNumber > Number(control.max) - 5 * Number(control.step)
        ? -1
        : 1;
    const waits = [];
    for (let step = 0; step < count; step++) {
      const direction = step % 10 < 5 ? first : -first;
      const answered = new Promise((done) => calculator.addEventListener("result", done, { once: true }));
      const before = Object.values(calculator.entries).join();
      const start = performance.now();
      if (control instanceof HTMLInputElement) {
        control.stepUp(direction);
        control.dispatchEvent(new Event("input"));
      } else {
        control.dispatchEvent(new KeyboardEvent("keydown", { key: direction < 0 ? "ArrowLeft" : "ArrowRight" }));
      }
      if (Object.values(calculator.entries).join() === before) continue; // at an end of its range
      await answered;
      waits.push(performance.now() - start);
      await new Promise(requestAnimationFrame);
    }
    return waits;
  }, steps);
}

/** The median script time over the controls, the slowest control and its time, and the longest mean wait for an answer. */
export async function timeSliders(page: Page, only = /./): Promise<[number, string, number, number]> {
  const controls: { name: string; waited: number; script: number }[] = [];
  for (const handle of await page.$$("auc-calc >>> :is(input[type=range], .grip:not([hidden]))")) {
    const name = await handle.evaluate(({ ariaLabel }) => ariaLabel ?? "");
    // The limits of a published interval give no answer until both are entered.
    if (!only.test(name) || /limit of/.test(name)) continue;
    const { ms, answer: waits } = await scriptTime(page, () => stepThrough(handle));
    if (waits.length === 0) fail(`The control "${name}" did not move.`);
    const waited = waits.reduce((sum, wait) => sum + wait) / waits.length;
    controls.push({ name, waited, script: ms / waits.length });
  }
  const slowest = controls.toSorted((a, b) => b.script - a.script)[0]!;
  return [
    median(controls.map(({ script }) => script)),
    slowest.name,
    slowest.script,
    Math.max(...controls.map(({ waited }) => waited)),
  ];
}
