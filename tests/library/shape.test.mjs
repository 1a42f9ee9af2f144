// The binormal fit on data of known shape. data-reference.test.mjs holds it to another optimiser's answers.
import { load } from "aucalc";
import { expect, test } from "vitest";
import { generator } from "./oracles.mjs";

const calc = await load();
const marker = (data, more) => calc.marker(data, { outcome: "y", marker: "x", replicates: 0, ...more });
/** From the lowest value up: 1 is a case, 0 a control, and a space ends a value. */
function pattern(text) {
  const people = text.split(" ").flatMap((tie, x) => Array.from(tie, (y) => [Number(y), x]));
  return { y: people.map(([y]) => y), x: people.map(([, x]) => x) };
}

test.each([
  ["a constant", "0011"],
  ["two values", "0001 0111"],
  ["no overlap", "0 0 0 1 1 1"],
  ["no overlap, reversed", "1 1 1 0 0 0"],
  ["one shared value", "0 0 01 1 1"],
  ["cases on both sides of all controls", "1 1 0 0 0 1 1"],
  ["one stray case", "1 0 0 1 1 1"],
  ["two points, one on the plot's edge", "0001 0111 11"],
  ["two points, one above the other", "0001 111 0111"],
  ["two points, one beside the other", "0001 000 0111"],
])("%s: no fit, and a note", (_title, text) => {
  const { fit, notes } = marker(pattern(text));
  expect(fit).toBeUndefined();
  expect(notes.join()).toMatch(/no binormal fit/);
});

test("two inner points fix the curve that passes through them", () => {
  // The points are (0.1, 0.5) and (0.5, 0.8). Normal quantiles from R's qnorm.
  const { fit } = marker(pattern("0000011 0000111 011111"));
  expect(fit.a).toBeCloseTo(0.8416212335729143, 7);
  expect(fit.b).toBeCloseTo(0.8416212335729143 / 1.2815515655446004, 7);
});

test("in every order of nine people, a fit is moderate and mirrors when the marker is reversed", () => {
  let fits = 0;
  for (let bits = 1; bits < 511; bits++) {
    const data = pattern([...bits.toString(2).padStart(9, "0")].join(" "));
    const [{ fit }, { fit: mirrored }] = [marker(data), marker(data, { direction: "lower" })];
    expect(mirrored === undefined, `${data.y}`).toBe(fit === undefined);
    if (!fit) continue;
    fits++;
    expect(Math.max(Math.abs(fit.a), fit.b, 1 / fit.b), `${data.y}`).toBeLessThan(20);
    expect(mirrored).toMatchObject({ a: expect.closeTo(-fit.a, 6), b: expect.closeTo(fit.b, 6) });
  }
  expect(fits).toBeGreaterThan(300);
});

test.each([
  [10, 10, 100],
  [15, 300, 50],
  [500, 500, 20],
  [40, 20_000, 5],
  [10_000, 10_000, 3],
  [100_000, 100_000, 1],
])("%d cases and %d controls get a fit whenever they interleave", (cases, controls, runs) => {
  const { binormal } = generator(cases);
  for (const [a, b] of [
    [0, 1],
    [1.2, 1],
    [1, 0.4],
    [-1.5, 2],
    [3.5, 1],
  ]) {
    for (let run = 0; run < runs; run++) {
      const { x, y } = binormal(cases, controls, a, b);
      const { fit } = marker({ x, y });
      // In three runs or fewer, a flat or upright line fits exactly.
      const order = y.map((_, row) => row).toSorted((i, j) => x[i] - x[j]);
      if (order.filter((row, i) => y[row] !== y[order[i - 1]]).length > 3)
        expect(fit, `a = ${a}, b = ${b}, run ${run}`).toBeDefined();
      if (cases < 500) continue;
      expect(Math.abs(fit.a - a)).toBeLessThan(4 * Math.sqrt(fit.aVariance));
      expect(Math.abs(fit.b - b)).toBeLessThan(4 * Math.sqrt(fit.bVariance));
    }
  }
});

test("the shape test and Metz and Kronman's reject about 5% of true hypotheses", () => {
  const { binormal } = generator(7);
  const runs = 500;
  let [shape, both] = [0, 0];
  for (let run = 0; run < runs; run++) {
    const [one, two] = [binormal(120, 150, 1.2, 1), binormal(150, 120, 1.2, 1)];
    const data = {
      y: [...one.y, ...two.y],
      x: [...one.x, ...two.x],
      g: [...one.y.map(() => 1), ...two.y.map(() => 2)],
    };
    const result = calc.compare(data, { outcome: "y", marker: "x", group: "g", replicates: 0 });
    const departures = [result.first, result.second].filter(({ fit }) => (fit.smallSampleP ?? fit.p) < 0.05).length;
    expect(result.recommended).toBe(departures > 0 ? "partial" : "auc");
    shape += departures;
    both += Number(result.metzKronman.p < 0.05);
  }
  const standardised = (count, trials) => Math.abs(count - 0.05 * trials) / Math.sqrt(0.05 * 0.95 * trials);
  expect(standardised(shape, 2 * runs)).toBeLessThan(3);
  expect(standardised(both, runs)).toBeLessThan(3);
});
