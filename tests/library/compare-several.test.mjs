// Several markers, against the views of one and of two, which are checked against R, and against Holm's definition.
import { load } from "aucalc";
import { describe, expect, test } from "vitest";
import { leaves } from "./fields.mjs";
import { byRow, repeated } from "./rows.mjs";

const calc = await load();
const names = [..."abcdefghijklm"];

function study(aucs, cases, controls, seed = 1) {
  const { outcomes, markers } = calc.simulate({ aucs, cases, controls, correlation: 0.4, seed });
  return { y: [...outcomes], ...Object.fromEntries(markers.map((values, i) => [names[i], [...values]])) };
}

const common = { outcome: "y", replicates: 0, missingCodes: [] };
const several = (table, more) => calc.compare(table, { ...common, marker: "a", other: ["b", "c", "d"], ...more });
const refusal = (parameter) => expect.objectContaining({ name: "InputError", parameter });
const near = (expected) => {
  if (typeof expected === "number") return Number.isFinite(expected) ? expect.closeTo(expected, 10) : expected;
  if (typeof expected !== "object" || ArrayBuffer.isView(expected) || Array.isArray(expected)) return expected;
  return Object.fromEntries(Object.entries(expected).map(([name, value]) => [name, near(value)]));
};

/** As Holm defines it: in ascending order, the running maximum of (m - k) p. */
function holm(ps) {
  const sorted = ps.toSorted((a, b) => a - b);
  return ps.map((p) =>
    Math.min(1, Math.max(...sorted.slice(0, sorted.indexOf(p) + 1).map((each, k) => (ps.length - k) * each))),
  );
}

const base = study([0.85, 0.75, 0.72, 0.6], 70, 110);
const each = (value) => base.y.map((_, row) => value(row));
const whole = {
  ...base,
  b: base.b.map((value) => Math.round(3 * value)),
  c: base.c.map((value) => -value),
  n: each((row) => row % 4),
  w: each((row) => 1 + ((row * 0.618034) % 1) * 5),
  id: each((row) => row % 53),
  t: each((row) => 1 + Math.round(((row * 0.5698403) % 1) * (base.y[row] ? 12 : 20))),
};
const gaps = (name, every) => whole[name].map((value, row) => (row % every === 1 ? null : value));
const patchy = { ...whole, a: gaps("a", 5), b: gaps("b", 7), c: gaps("c", 5), d: gaps("d", 11) };
const directions = ["higher", "higher", "lower", "higher"];
const directed = { direction: "higher", otherDirection: directions.slice(1) };

describe.each([
  ["plain rows", {}],
  ["counts", { count: "n" }],
  ["weights", { weight: "w" }],
  ["clusters", { cluster: "id" }],
  ["follow-up", { time: "t", horizon: 9 }],
  ["all of those", { count: "n", weight: "w", cluster: "id", time: "t", horizon: 9 }],
])("with %s", (_, design) => {
  const shared = [...base.y.keys()].filter((row) => [..."abcd"].every((name) => patchy[name][row] !== null));

  test.each([
    ["all", byRow(patchy, shared)],
    ["pairs", patchy],
  ])("complete for %s, each marker and pair is as it would be alone", (complete, rows) => {
    const result = several(patchy, { ...design, ...directed, complete, prevalence: 0.1 });
    const alone = (i) => ({ ...common, ...design, marker: names[i], direction: directions[i], prevalence: 0.1 });
    result.markers.forEach((marker, i) => {
      const { cases, controls, auc, logit, cutoff, atCutoff } = calc.marker(rows, alone(i));
      const { sensitivity, specificity, positiveLikelihoodRatio, negativeLikelihoodRatio, ppv, cells } = atCutoff;
      const table = { sensitivity, specificity, positiveLikelihoodRatio, negativeLikelihoodRatio, ppv, cells };
      expect(marker).toMatchObject(near({ cases, controls, auc, logitAuc: logit.auc, cutoff, atCutoff: table }));
    });
    expect(result.pairs.map(({ first, second }) => `${first}${second}`).join()).toBe("01,02,03,12,13,23");
    const adjusted = holm(result.pairs.map(({ p }) => p));
    result.pairs.forEach((pair, k) => {
      const other = { other: names[pair.second], otherDirection: directions[pair.second] };
      const { cases, controls, difference, p } = calc.compare(rows, { ...alone(pair.first), ...other });
      expect(pair).toMatchObject(near({ cases, controls, difference, p, adjustedP: adjusted[k] }));
    });
    expect([result.sameRows, result.sharingLosesMany]).toEqual([complete === "all", complete === "all"]);
    expect(leaves(result).filter(([, value]) => Number.isNaN(value))).toEqual([]);
  });
});

test("counts give the result of the repeated rows", () => {
  const rows = repeated(whole, (row) => whole.n[row]);
  const [counted, plain] = [several(whole, { ...directed, count: "n" }), several(rows, directed)];
  counted.pairs.forEach((pair, k) => expect(pair).toMatchObject(near(plain.pairs[k])));
});

describe("verdicts", () => {
  test("follow the adjusted p, and never the plain one", () => {
    const pairs = [1, 2, 3, 4, 5, 6].flatMap((seed) => several(study([0.8, 0.75, 0.7, 0.8], 150, 150, seed)).pairs);
    for (const { verdict, test: judged, difference, adjustedP } of pairs) {
      expect(judged.adjustedP).toBe(adjustedP);
      expect(verdict).toBe(adjustedP >= 0.05 ? "unclear" : difference.estimate > 0 ? "better" : "worse");
    }
    expect(new Set(pairs.map(({ verdict }) => verdict)).size).toBe(3);
    expect(pairs.some(({ p, verdict }) => p < 0.05 && verdict === "unclear")).toBe(true);
  });

  test("among twelve equal markers in a small study, about 5% of studies make any claim", () => {
    const runs = 500;
    const results = Array.from({ length: runs }, (_, seed) =>
      several(study(Array(12).fill(0.5), 15, 60, seed), {
        other: names.slice(1, 12),
        direction: "higher",
        otherDirection: "higher",
      }),
    );
    const share = (claims) => results.filter(({ pairs }) => pairs.some(claims)).length / runs;
    expect(share(({ verdict }) => verdict !== "unclear")).toBeLessThanOrEqual(0.06);
    expect(share(({ adjustedP }) => adjustedP < 0.05)).toBeGreaterThan(0.08);
  });

  test("wait for the direction of a marker that runs backwards", () => {
    const { pairs, notes } = several(whole);
    expect(pairs.map(({ verdict }) => verdict === undefined)).toEqual([false, true, false, true, false, true]);
    expect(notes.join()).toContain("no verdict on “c”");
    expect(several(whole, { otherDirection: "higher" }).pairs[1].verdict).toBe("better");
  });
});

describe("rows", () => {
  const losing = (count) =>
    several({ ...base, b: base.b.map((value, row) => (row % 9 === 0 && row < 9 * count ? null : value)) });

  test("a loss of over a tenth is pointed out", () => {
    expect([losing(18).sharingLosesMany, losing(19).sharingLosesMany]).toEqual([false, true]);
    expect(losing(19).notes.join()).toContain("Only 161 of 180 people have every marker");
  });

  test("a marker that is missing mostly in controls is named", () => {
    const table = { ...base, c: base.c.map((value, row) => (base.y[row] === 0 && row % 2 === 0 ? null : value)) };
    expect(several(table, { complete: "pairs" }).notes).toEqual([expect.stringContaining("of “c” remove unequal")]);
  });

  test("two markers that never meet have no test, and the others do", () => {
    const half = (name, side) => base[name].map((value, row) => (row % 2 === side ? value : null));
    const apart = { ...base, a: half("a", 0), b: half("b", 1) };
    expect(() => several(apart)).toThrow(
      expect.objectContaining({
        parameter: "complete",
        remedies: [expect.objectContaining({ set: { complete: "pairs" } })],
      }),
    );
    const [never, ...rest] = several(apart, { complete: "pairs" }).pairs;
    expect(never).toMatchObject({ difference: undefined, adjustedP: undefined, verdict: undefined });
    expect(rest.map(({ adjustedP }) => adjustedP)).toEqual(holm(rest.map(({ p }) => p)));
  });

  test("markers that rank alike have p = 1", () => {
    const [pair] = several({ ...base, b: base.a.map(Math.exp) }).pairs;
    expect(pair).toMatchObject({ difference: { estimate: 0 }, p: 1, adjustedP: 1, verdict: "unclear" });
  });
});

test("each column of text is asked about, and answered, by name", () => {
  const scores = base.c.map((value) => 1 + Number(value > 0) + Number(value > 1));
  const table = { ...base, c: scores.map((score) => ["low", "medium", "high"][score - 1]) };
  let remedies;
  try {
    several(table);
  } catch (error) {
    ({ remedies } = error);
  }
  expect(remedies[0].set).toEqual({ gradesOf: { c: ["low", "medium", "high"] } });
  expect(several(table, remedies[0].set).pairs).toEqual(several({ ...base, c: scores }).pairs);
});

test.each([
  [{ other: [] }, "other"],
  [{ other: names.slice(1) }, "other"],
  [{ other: ["b", "A"] }, "other"],
  [{ other: ["b", "nothing"] }, "other"],
  [{ otherDirection: ["higher", "lower"] }, "otherDirection"],
  [{ otherGrades: ["x"] }, "otherGrades"],
  [{ gradesOf: ["x"] }, "gradesOf"],
  [{ primary: "partial" }, "primary"],
  [{ group: "y" }, "group"],
  [{ complete: "some" }, "complete"],
  [{ prevalence: 2 }, "prevalence"],
  [{ time: "t", horizon: 1000 }, "horizon"],
])("%j is refused", (given, parameter) => {
  expect(() => several(whole, given)).toThrow(refusal(parameter));
});
