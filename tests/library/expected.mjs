import { expect } from "vitest";
import { leaves } from "./fields.mjs";

/** What rests on the information matrix comes from the last Newton step but one, and so has fewer digits. */
const toleranceAt = (path) => (/terms.*\.(se|low|high|p)$|^(chiSquare|p)$|^(low|high)\.y/.test(path) ? 1e-5 : 1e-9);

/** Every figure that R gave. */
export function expectAll(actual, expected) {
  const found = new Map(leaves(actual));
  const wrong = leaves(expected).flatMap(([path, value]) => {
    const own = found.get(path) ?? found.get(`${path}.estimate`);
    const floor = path.endsWith(".p") ? 0 : 1e-3;
    // R's 0 / 0 is a figure that does not exist.
    const right =
      value === "NaN" ? own === undefined : Math.abs(own - value) <= toleranceAt(path) * (floor + Math.abs(value));
    return right ? [] : [`${path} is ${own}, not ${value}`];
  });
  expect(wrong).toEqual([]);
}

/** An equation is text with numbers in it. */
function inPieces([path, value]) {
  if (!path.endsWith("quation") || value === undefined) return [[path, value]];
  return value.split(/(\d[\d.]*(?:e[-+]\d+)?)/).map((piece, i) => [`${path}.${i}`, i % 2 ? Number(piece) : piece]);
}

/** They may differ by rounding, and in the paths that `apart` matches. */
export function expectAlike(actual, expected, apart = /^design.rows$/) {
  const found = new Map(leaves(actual).flatMap(inPieces));
  const all = leaves(expected)
    .flatMap(inPieces)
    .filter(([path]) => !apart.test(path));
  const isNear = (own, value) => own === value || Math.abs(own - value) <= 1e-7 * (1e-2 + Math.abs(value));
  expect(all.length).toBeGreaterThan(100);
  expect(
    all
      .filter(([path, value]) => !isNear(found.get(path), value))
      .map(([path, value]) => `${path}: ${found.get(path)}, not ${value}`),
  ).toEqual([]);
}

export const refusal = (parameter, words) =>
  expect.objectContaining({ parameter, message: expect.stringMatching(words) });
