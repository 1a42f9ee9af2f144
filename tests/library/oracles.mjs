// Slow, obvious definitions, which share no method with the core, and the data to try them on.
import * as fc from "fast-check";

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export function variance(values) {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
}

export const groups = (y, x) => [x.filter((_, i) => y[i] === 1), x.filter((_, i) => y[i] === 0)];

const wins = (ill, well) => (ill > well ? 1 : ill === well ? 0.5 : 0);

/** The structural components of DeLong, DeLong and Clarke-Pearson (1988), for cases and for controls. */
export function components(y, x) {
  const [cases, controls] = groups(y, x);
  return [
    cases.map((ill) => mean(controls.map((well) => wins(ill, well)))),
    controls.map((well) => mean(cases.map((ill) => wins(ill, well)))),
  ];
}

/** Undefined where it is zero, or a group has one member. */
export function delongSe(parts) {
  const se = Math.sqrt(sum(parts.map((part) => variance(part) / part.length)));
  return se > 1e-12 ? se : undefined;
}

export function cellsAt(y, x, cutoff) {
  const [cases, controls] = groups(y, x);
  const [tp, fp] = [cases, controls].map((group) => group.filter((value) => value >= cutoff).length);
  return { tp, fn: cases.length - tp, fp, tn: controls.length - fp };
}

/** The table at every observed value, from the highest, after the one that calls nobody positive. */
export function tables(y, x) {
  const values = [...new Set(x)].toSorted((a, b) => (a < b ? 1 : -1));
  return [NaN, ...values].map((cutoff) => {
    const { tp, fn, fp, tn } = cellsAt(y, x, cutoff);
    return { cutoff, tp, fn, fp, tn, se: tp / (tp + fn), sp: tn / (tn + fp) };
  });
}

/** The area under straight lines through [x, y] points, between two values of x. */
export function areaUnder(points, from, to) {
  return sum(
    points.slice(1).map(([x1, y1], i) => {
      const [x0, y0] = points[i];
      const [left, right] = [Math.max(from, x0), Math.min(to, x1)];
      return right > left ? (right - left) * (y0 + ((y1 - y0) * ((left + right) / 2 - x0)) / (x1 - x0)) : 0;
    }),
  );
}

/** The rows that score highest on the first merit, then on the second, and so on. */
export function best(rows, ...merits) {
  return merits.reduce((left, merit) => {
    const highest = Math.max(...left.map(merit));
    return left.filter((row) => merit(row) > highest - 1e-11);
  }, rows);
}

/** What each rule picks from `tables`. */
export function choices(all, { target, threshold, prevalence }) {
  const se = (row) => row.se;
  const sp = (row) => row.sp;
  const youden = (row) => row.se + row.sp;
  const benefit = (row) => prevalence * row.se - ((1 - prevalence) * (1 - row.sp) * threshold) / (1 - threshold);
  const meeting = (rate) => all.filter((row) => rate(row) >= target);
  return {
    youden: best(all.slice(1), youden, se)[0],
    equal: best(all.slice(1), (row) => -Math.abs(row.se - row.sp), youden, se)[0],
    specificity: best(meeting(sp), se, sp)[0],
    sensitivity: best(meeting(se), sp, se)[0],
    cost: best(all, benefit, se)[0],
  };
}

/** Seeded uniform and normal numbers (Park and Miller; Box and Muller). */
export function generator(seed) {
  let state = seed;
  const uniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  /** Controls N(0, 1) and cases N(a / b, 1 / b^2). */
  const binormal = (cases, controls, a, b) => {
    const y = Array.from({ length: cases + controls }, (_, row) => Number(row < cases));
    return { y, x: y.map((ill) => (ill ? (a + normal()) / b : normal())) };
  };
  return { uniform, normal, binormal };
}

const scales = [
  fc.integer({ min: 0, max: 1 }),
  fc.integer({ min: -2, max: 4 }),
  fc.integer({ min: 0, max: 1000 }).map((value) => value / 7),
  fc.integer({ min: 0, max: 6 }).map((bits) => 1 + bits * Number.EPSILON),
  fc.constantFrom(-Infinity, -Number.MAX_VALUE, -Number.MIN_VALUE, -0, 0, Number.MIN_VALUE, 1, 1e299, Infinity),
  fc.constantFrom(0, Number.MIN_VALUE, 3 * Number.MIN_VALUE),
  fc.double({ noNaN: true }),
];

/** An outcome y with both values, and two markers x and z. */
export const samples = fc
  .tuple(fc.constantFrom(...scales), fc.constantFrom(...scales), fc.constantFrom(4, 12, 90))
  .chain(([x, z, maxLength]) => fc.array(fc.tuple(fc.boolean(), x, z), { minLength: 2, maxLength, size: "max" }))
  .map((rows) => ({
    y: rows.map(([ill], row) => (row < 2 ? row : Number(ill))),
    x: rows.map((row) => row[1]),
    z: rows.map((row) => row[2]),
  }));

export function forAll(arbitraries, check, numRuns = 200) {
  return fc.assert(
    fc.property(...arbitraries, (...values) => void check(...values)),
    { seed: 4, numRuns },
  );
}
