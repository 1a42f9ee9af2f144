// Expected values come from the definitions in oracles.mjs.
import { load } from "aucalc";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { leaves } from "./fields.mjs";
import * as oracle from "./oracles.mjs";

const { components, delongSe, forAll, mean, samples, sum, tables } = oracle;
const calc = await load();
const marker = (data, more) =>
  calc.marker(data, { missingCodes: [], outcome: "y", marker: "x", replicates: 0, ...more });
const compare = (data, more) =>
  calc.compare(data, { missingCodes: [], outcome: "y", marker: "x", replicates: 0, ...more });
const near = (value) => (value === undefined ? undefined : expect.closeTo(value, 11));
const cells = ({ tp, fn, fp, tn }) => ({ tp, fn, fp, tn });
const shares = fc.constantFrom(0.01, 0.07, 0.1, 0.2, 0.25, 1 / 3, 0.5, 0.7, 0.9);
const z95 = 1.959963984540054;

function interval(estimate, se, least) {
  const [low, high] = se ? [Math.max(least, estimate - z95 * se), Math.min(1, estimate + z95 * se)] : [];
  return { estimate: near(estimate), se: near(se), low: near(low), high: near(high) };
}

/** The two markers, as one marker in two groups. */
function stacked(one, two) {
  return { y: [...one.y, ...two.y], x: [...one.x, ...two.z], g: [...one.y.map(() => "a"), ...two.y.map(() => "b")] };
}

test("the AUC and DeLong's interval", async () => {
  await forAll([samples], ({ y, x }) => {
    const parts = components(y, x);
    const expected = interval(mean(parts[0]), delongSe(parts), 0);
    expect(calc.auc({ outcome: y, score: x })).toEqual(expected);
    expect(marker({ y, x }).auc).toEqual(expected);
    expect([...calc.screen({ y, x }, { outcome: "y", missingCodes: [] })]).toMatchObject([
      { name: "x", auc: expected },
    ]);
  });
});

test("the paired difference", async () => {
  await forAll([samples], ({ y, x, z }) => {
    const second = components(y, z);
    const gaps = components(y, x).map((part, group) => part.map((value, i) => value - second[group][i]));
    const { p, ...difference } = calc.aucDifference({ outcome: y, score: x, other: z });
    expect(difference).toEqual(interval(mean(gaps[0]), delongSe(gaps), -1));
    expect(compare({ y, x, z }, { other: "z" })).toMatchObject({ difference, p });
    if (difference.se) expect(p < 0.05).toBe(Math.abs(mean(gaps[0])) > z95 * delongSe(gaps));
    else expect(p).toBe(Math.abs(mean(gaps[0])) < 1e-12 ? 1 : undefined);
  });
});

test("the unpaired difference", async () => {
  await forAll([samples, samples], (one, two) => {
    const [first, second] = [components(one.y, one.x), components(two.y, two.z)];
    const { difference, p } = compare(stacked(one, two), { group: "g" });
    const estimate = near(mean(first[0]) - mean(second[0]));
    expect(difference).toMatchObject({ estimate, se: near(delongSe([...first, ...second])) });
    if (difference.se) expect(p < 0.05).toBe(difference.low > 0 || difference.high < 0);
  });
});

test("partial AUCs over both ranges, with McClish's scale", async () => {
  await forAll([samples, fc.oneof(shares, fc.constant(1))], ({ y, x }, width) => {
    const all = tables(y, x);
    const [across, down] = [all.map(({ se, sp }) => [1 - sp, se]), all.map(({ se, sp }) => [se, sp])];
    for (const [range, area] of [
      [{ maxFpr: width }, oracle.areaUnder(across, 0, width)],
      [{ minSensitivity: 1 - width }, oracle.areaUnder(down, 1 - width, 1)],
    ]) {
      const chance = width ** 2 / 2;
      expect(calc.partialAuc({ outcome: y, score: x, replicates: 0, ...range }).estimate).toEqual(near(area));
      expect(marker({ y, x }, range)).toMatchObject({
        partialAuc: { estimate: near(area) },
        standardisedPartialAuc: { estimate: near((1 + (area - chance) / (width - chance)) / 2) },
        partialBelowChance: area < chance - 1e-12,
      });
    }
  });
});

test("every cut-off, every rule and every Youden optimum", async () => {
  await forAll(
    [samples, fc.oneof(shares, fc.constant(1)), shares, fc.option(shares)],
    ({ y, x }, target, threshold, p) => {
      const all = tables(y, x);
      const result = marker({ y, x }, { target, threshold, prevalence: p ?? undefined });
      const withCutoff = (row) => ({ cutoff: row.cutoff, ...cells(row) });
      const listed = [...calc.cutoffs({ y, x }, { missingCodes: [], outcome: "y", marker: "x" })];
      expect(listed.map(withCutoff)).toEqual(all.slice(1).map(withCutoff));
      for (const [rule, row] of Object.entries(oracle.choices(all, { target, threshold, prevalence: p ?? mean(y) })))
        expect(result.chosen[rule].cells, rule).toEqual(cells(row));
      const optima = oracle.best(all.slice(1), ({ se, sp }) => se + sp).toReversed();
      expect(result.youden).toEqual(
        optima.map(({ cutoff, se, sp }) => ({ cutoff, sensitivity: near(se), specificity: near(sp) })),
      );
    },
  );
});

test("a printed cut-off reproduces its table, or a note says that none can", async () => {
  await forAll([samples, fc.constantFrom("higher", "lower")], (data, direction) => {
    for (const chosen of Object.values(marker(data, { direction }).chosen)) {
      const { atCutoff } = marker(data, { direction, cutoff: Number(String(chosen.cutoff)) });
      const warned = chosen.notes.some((note) => note.includes("calls nobody positive, which no cut-off"));
      expect(JSON.stringify(atCutoff.cells) === JSON.stringify(chosen.cells)).toBe(!warned);
    }
  });
});

test("the polygon's areas, by the midpoint rule", async () => {
  await forAll([samples], ({ y, x }) => {
    const all = tables(y, x);
    const { se, sp } = oracle.choices(all, { target: 0.5, threshold: 0.5, prevalence: 0.5 }).youden;
    const side = (at) => (at < 1 - sp ? (at * se) / (1 - sp) : 1 - ((1 - at) * (1 - se)) / sp);
    let [above, below] = [0, 0];
    const pieces = 400;
    for (const [i, to] of all.slice(1).entries()) {
      const from = all[i];
      for (let piece = 0; from.sp > to.sp && piece < pieces; piece++) {
        const along = (piece + 0.5) / pieces;
        const gap = from.se + along * (to.se - from.se) - side(1 - from.sp + along * (from.sp - to.sp));
        above += (Math.max(0, gap) * (from.sp - to.sp)) / pieces;
        below += (Math.max(0, -gap) * (from.sp - to.sp)) / pieces;
      }
    }
    // The rule is exact but for one piece of each step, which errs by under 1 / (8 * pieces^2).
    const [areaAbove, areaBelow] = [above, below].map((area) => expect.closeTo(area, 5));
    expect(marker({ y, x }).polygon).toEqual({ area: near((se + sp) / 2), areaAbove, areaBelow });
  });
});

test("each histogram bin holds its share, and the shares sum to 1", async () => {
  const check = ({ y, x }, direction) => {
    const { edges, cases, controls } = marker({ y, x }, { direction }).curves.histogram;
    expect(edges.every((edge, i) => Number.isFinite(edge) && (i === 0 || edge > edges[i - 1]))).toBe(true);
    const binOf = (value) => edges.slice(1, -1).filter((edge) => edge <= value).length;
    for (const [i, group] of oracle.groups(y, x).entries()) {
      const found = [...[cases, controls][i]];
      const bins = group.map(binOf);
      expect(sum(found)).toEqual(near(1));
      expect(found).toEqual(found.map((_, bin) => near(mean(bins.map((each) => Number(each === bin))))));
    }
  };
  await forAll([samples, fc.constantFrom("higher", "lower")], check, 500);
});

const resampled = (data, more = { direction: "higher" }) => {
  const { cutoff: _, cutoffs: _table, youden, chosen, curves, ...rest } = marker(data, { replicates: 20, ...more });
  return [
    { ...rest, optima: youden.length, roc: curves.roc, band: curves.band },
    Object.values(chosen).map((rule) => [rule.cells, rule.corrected]),
    compare(data, { other: "z", replicates: 20, ...more, otherDirection: more.direction }),
    compare(stacked(data, data), { group: "g", replicates: 20, ...more }),
    calc.partialAuc({
      outcome: data.y,
      score: data.x.map((value) => (more.direction === "lower" ? -value : value)),
      replicates: 20,
    }),
  ];
};

test("row order, monotone transforms, and negating with the lower direction change nothing", async () => {
  const check = (data, seed) => {
    const expected = resampled(data);
    const { uniform } = oracle.generator(seed);
    const keys = data.y.map(uniform);
    const order = keys.map((_, row) => row).toSorted((a, b) => keys[a] - keys[b]);
    const [y, x, z] = [data.y, data.x, data.z].map((column) => order.map((row) => column[row]));
    expect(resampled({ y, x, z })).toEqual(expected);
    const stretched = (column) => column.map((value) => Math.exp(column.filter((each) => each < value).length) - 9);
    expect(resampled({ y, x: stretched(x), z: stretched(z) })).toEqual(expected);
    const negated = { y, x: x.map((value) => -value), z: z.map((value) => -value) };
    expect(resampled(negated, { direction: "lower" })).toEqual(expected);
    expect(marker(negated, { direction: "lower" }).cutoff).toBe(0 - marker(data).cutoff);
  };
  await forAll([samples, fc.integer({ min: 1, max: 1e9 })], check, 60);
});

test("draws are the same however they are split", async () => {
  const check = (data, cut) => {
    const common = { missingCodes: [], outcome: "y", marker: "x", replicates: 30, seed: 2 ** 32 - 1 };
    for (const { work, result } of [
      calc.plan.marker(data, common),
      calc.plan.compare(data, { ...common, other: "z" }),
      calc.plan.compare(stacked(data, data), { ...common, group: "g" }),
    ]) {
      const later = calc.draw(structuredClone(work), cut, 30 - cut);
      const joined = Float64Array.from([...calc.draw(work, 0, cut), ...later]);
      expect(joined).toEqual(calc.draw(work, 0, 30));
      expect(() => result(calc.draw(work, 0, 29))).toThrow(/all the replicates/);
    }
  };
  await forAll([samples, fc.integer({ min: 0, max: 30 })], check, 30);
});

test.each([
  [-1, 5],
  [0, -1],
  [0.5, 5],
  [0, NaN],
  [20, 11],
])("drawing from %d for %d of 30 replicates is refused", (first, count) => {
  const { work } = calc.plan.marker({ y: [0, 1], x: [1, 2] }, { outcome: "y", marker: "x", replicates: 30 });
  expect(() => calc.draw(work, first, count)).toThrow(expect.objectContaining({ name: "InputError" }));
});

test("nothing is NaN, and each missing statistic has a note", async () => {
  await forAll([samples, samples, fc.constantFrom(0, 20), fc.option(shares)], (data, more, replicates, prevalence) => {
    const common = { replicates, prevalence: prevalence ?? undefined };
    const one = marker(data, common);
    const pairs = [compare(data, { other: "z", ...common }), compare(stacked(data, more), { group: "g", ...common })];
    expect(leaves([one, pairs]).filter(([, value]) => Number.isNaN(value))).toEqual([]);
    const noted = ({ notes }, value, words) => expect(words.test(notes.join()), `${words}`).toBe(value === undefined);
    noted(one, one.auc.low, /The AUC has no interval/);
    noted(one, one.fit, /no binormal fit/);
    noted(one, one.partialAuc.low, /partial AUC/);
    for (const rule of Object.values(one.chosen))
      if (!rule.ppv || !rule.npv || !rule.dor) expect(rule.notes).not.toEqual([]);
    for (const pair of pairs) {
      noted(pair, pair.first.auc.low, /first AUC/);
      noted(pair, pair.second.auc.low, /second AUC/);
      noted(pair, pair.difference.low, /The difference in AUC has no/);
      noted(pair, pair.first.fit && pair.second.fit, /binormal fit/);
      if (pair.partialP === undefined) noted(pair, undefined, /partial AUC/);
    }
  });
});

test("the optimism correction is Harrell's, over every possible resample", () => {
  const [cases, controls] = [
    [2, 4, 5, 7],
    [1, 3, 4, 6],
  ];
  const y = [1, 1, 1, 1, 0, 0, 0, 0];
  const x = [...cases, ...controls];
  const settings = { target: 0.75, threshold: 0.45, prevalence: 0.5 };
  const resamples = (group) => Array.from({ length: 256 }, (_, i) => [0, 2, 4, 6].map((at) => group[(i >> at) & 3]));
  const tally = (group) => distinct(resamples(group));
  const optimism = {};
  for (const ill of tally(cases)) {
    for (const well of tally(controls)) {
      for (const [rule, row] of Object.entries(oracle.choices(tables(y, [...ill.values, ...well.values]), settings))) {
        const { tp, tn } = oracle.cellsAt(y, x, row.cutoff);
        optimism[rule] ??= { se: 0, sp: 0 };
        optimism[rule].se += ill.chance * well.chance * (row.se - tp / 4);
        optimism[rule].sp += ill.chance * well.chance * (row.sp - tn / 4);
      }
    }
  }
  const replicates = 40_000;
  const { chosen } = marker({ y, x }, { ...settings, replicates });
  // A replicate's optimism has an SD under 0.3, and this is four standard errors.
  const error = (4 * 0.3) / Math.sqrt(replicates);
  for (const [rule, { se, sp }] of Object.entries(oracle.choices(tables(y, x), settings))) {
    expect(Math.abs(chosen[rule].corrected.sensitivity - (se - optimism[rule].se)), rule).toBeLessThan(error);
    expect(Math.abs(chosen[rule].corrected.specificity - (sp - optimism[rule].sp)), rule).toBeLessThan(error);
  }
});

function distinct(lists) {
  const found = new Map();
  for (const values of lists) {
    const key = values.toSorted((a, b) => a - b).join();
    found.set(key, { values, chance: (found.get(key)?.chance ?? 0) + 1 / lists.length });
  }
  return [...found.values()];
}

test("counts do not overflow with over 65,536 rows in each group", () => {
  // Controls are 0 to n - 1 and cases k + 0.5 to k + n - 0.5, so every figure has a closed form.
  const [n, k] = [100_000, 40_000];
  const y = Array.from({ length: 2 * n }, (_, row) => row % 2);
  const x = y.map((ill, row) => (row >> 1) + ill * (k + 0.5));
  const placements = Array.from({ length: n }, (_, i) => Math.min(1, (i + k + 1) / n));
  const [auc, se] = [mean(placements), delongSe([placements, placements])];
  const result = marker({ y, x }, { replicates: 20 });
  expect(result.auc).toEqual(interval(auc, se, 0));
  expect(result.partialAuc.estimate).toEqual(near(sum(placements.slice(0, n / 5)) / n));
  expect(result.partialAuc.high - result.partialAuc.low).toBeLessThan(0.002);
  expect(result.youden).toHaveLength(n - k);
  expect(result.chosen.youden.cells).toEqual({ tp: n, fn: 0, fp: n - k - 1, tn: k + 1 });
  expect(result.chosen.equal.cells).toMatchObject({ tp: (n + k) / 2, tn: (n + k) / 2 });
  const reversed = compare({ y, x }, { other: "x", otherDirection: "lower" });
  expect(reversed.difference).toEqual(interval(2 * auc - 1, 2 * se, -1));
  expect(calc.auc({ outcome: y, score: y.map(() => 1) }).estimate).toBe(0.5);
});
