// What the fuzz tests share. FUZZ_CASES sets the number of cases over all of them, and FUZZ_SEED the seed.
import * as fc from "fast-check";
import { test } from "vitest";
import { outOfBounds } from "./described.mjs";
import { estimatesIn } from "./fields.mjs";

const total = Number(process.env.FUZZ_CASES ?? 20_000);
const seed = Number(process.env.FUZZ_SEED ?? 1);

/** A test that takes `percent` of all the cases. `run` says whether its input was accepted, which some must be. */
export function fuzz(title, percent, arbitrary, run) {
  const numRuns = Math.ceil((total * percent) / 100);
  test(`${title}: ${numRuns} cases`, { timeout: 120_000 + 100 * numRuns }, async ({ expect }) => {
    let accepted = 0;
    const property = fc.asyncProperty(arbitrary, async (input) => void ((await run(input)) && accepted++));
    await fc.assert(property, { seed, numRuns, includeErrorInReport: true });
    expect(accepted).toBeGreaterThan(numRuns / 20);
  });
}

/** The path to the first number or text for which `isBad` holds. */
export function pathTo(value, isBad) {
  if (typeof value !== "object" || value === null) return isBad(value) ? `: ${value}` : undefined;
  if (ArrayBuffer.isView(value)) return value.some(isBad) ? `: ${value.find(isBad)}` : undefined;
  for (const name in value) {
    const path = pathTo(value[name], isBad);
    if (path) return `.${name}${path}`;
  }
  return undefined;
}

export function refuseNaN(result) {
  const path = pathTo(result, Number.isNaN);
  if (path) throw new Error(`result${path}`);
}

function refuseStrays(result) {
  const stray = estimatesIn(result).find(({ estimate, low, high }) => estimate < low || estimate > high);
  if (stray) throw new Error(`An estimate lies outside its interval: ${JSON.stringify(stray)}`);
  const [beyond] = outOfBounds(result);
  if (beyond) throw new Error(`A measure lies outside its bounds: result${beyond}`);
}

/** True for a result without NaN, whose estimates lie in their intervals and bounds, and false for an InputError. Anything else throws. */
export async function answers(call) {
  try {
    const result = await call();
    refuseNaN(result);
    refuseStrays(result);
    return true;
  } catch (error) {
    if (error.name === "InputError" && typeof error.parameter === "string" && error.message) return false;
    throw error;
  }
}

export const mostly = (usual, rare, weight = 8) => fc.oneof({ arbitrary: usual, weight }, rare);
export const between = (min, max) => fc.noBias(fc.nat(1000)).map((step) => min + ((max - min) * step) / 1000);

const edgeNumbers = [
  [0, -0, 1, -1, 0.5, 2, 100, 0.01, 0.9999, 1 - 1e-9, 1 - 2 ** -53, 0.5 + 2 ** -53, 0.5 + 1e-9, 1 + 2 ** -52],
  [1e-12, 1e-17, 1e-100, 1e-300, Number.MIN_VALUE, 1e12, 2 ** 32, 2 ** 53, 1e160, -1e160],
  [Number.MAX_VALUE, -Number.MAX_VALUE, Infinity, -Infinity],
];
export const edgeNumber = fc.constantFrom(...edgeNumbers.flat());
