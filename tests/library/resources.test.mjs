// Memory, measured in a process of its own with a small heap.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { load } from "aucalc";
import { expect, test, vi } from "vitest";

async function inChild(script, ...given) {
  const flags = ["--max-old-space-size=100", "--expose-gc"];
  const path = `${import.meta.dirname}/children/${script}.mjs`;
  return JSON.parse((await promisify(execFile)(process.execPath, [...flags, path, ...given])).stdout);
}

test("memory stays flat over 100,000 calls, half of which fail", async () => {
  const { failures, heap, wasm } = await inChild("many-calls");
  expect(failures).toBe(50_000);
  expect(wasm).toBeLessThan(50_000);
  // Embind's table of handles is an array on this heap. One lost in each failing call would add 800 kB of slots alone.
  expect(heap).toBeLessThan(600_000);
});

test.each([
  ["bytes", /limit is 500 MB/],
  ["rows", /5,000,000 rows/],
  ["windowsRows", /5,000,000 rows/],
  ["wideHeader", /19,001 columns/],
  ["gigabyteWorkbook", /unpacks to 1,000 MB/],
  ["denseWorkbook", /100 times its size/],
  ["lyingWorkbook", /damaged/],
  ["sparseSheets", /nearly empty/],
  ["repeatedSheet", /1,000 sheets/],
  ["linkedRows", /more than 2 MB/],
  ["replicates", /0 to 100000/],
  ["resampling", /too long/],
  ["draws", /so many models/],
  ["runs", /0 to 100000/],
  ["effort", /too long/],
  ["cases", /1 to 2500000/],
  ["list", /far too long/],
  ["matrix", /far too long/],
  ["scores", /5,000,000 rows/],
])("oversized input is refused under a cap on memory: %s", async (input, words) => {
  const { name, message, peakMegabytes } = await inChild("oversized", input);
  expect({ name, message }).toEqual({ name: "InputError", message: expect.stringMatching(words) });
  expect(peakMegabytes).toBeLessThan(250);
});

test("running out of memory is named, and the next call works", async () => {
  const calc = await load();
  const outcome = Uint8Array.from({ length: 3e6 }, (_, i) => i % 2);
  const arrays = { outcome, score: Float64Array.from(outcome) };
  const refused = vi.spyOn(WebAssembly.Memory.prototype, "grow").mockImplementation(() => {
    throw new RangeError("Maximum memory size exceeded");
  });
  expect(() => calc.auc(arrays)).toThrow(/not enough memory/);
  refused.mockRestore();
  expect(calc.auc(arrays).estimate).toBe(1);
});
