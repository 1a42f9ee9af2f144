// One marker's zones, its validation, and the table of participants. Expected values come from counting rows.
import { load } from "aucalc";
import { describe, expect, test } from "vitest";
import reference from "../reference/follow-up.json" with { type: "json" };
import { expectAlike, refusal } from "./expected.mjs";
import { estimatesIn } from "./fields.mjs";
import { byRow, repeated } from "./rows.mjs";

const calc = await load();
const { status, ...others } = reference.columns;
const table = { y: status.map((each) => each % 2), ...others, n: status.map((_, row) => row % 3) };
const everyRow = [...status.keys()];
const marker = (given, rows = table) => calc.marker(rows, { outcome: "y", marker: "a", replicates: 0, ...given });

describe.each(["higher", "lower"])("where %s values are suspicious", (direction) => {
  const zoneOf = (value) =>
    [-0.5, 0.3].filter((cutoff) => (direction === "lower" ? value > cutoff : value >= cutoff)).length;

  test.each([undefined, "w"])("each zone holds its own rows, with weight %s", (weight) => {
    const total = (y, holds, mass) =>
      everyRow.reduce((sum, row) => sum + (table.y[row] === y && holds(table.a[row]) ? (mass?.[row] ?? 1) : 0), 0);
    const { zones, zoneCutoffs } = marker({ zones: [0.3, -0.5, 0.3], direction, weight });
    expect(zoneCutoffs).toEqual([-0.5, 0.3]);
    const expected = [0, 1, 2].map((zone) => {
      const inside = (y, mass) => total(y, (value) => zoneOf(value) === zone, mass);
      const [ill, well] = [1, 0].map((y) => inside(y, table[weight]));
      const [allIll, allWell] = [1, 0].map((y) => total(y, () => true, table[weight]));
      return {
        cases: inside(1),
        controls: inside(0),
        likelihoodRatio: { estimate: expect.closeTo(ill / allIll / (well / allWell), 12) },
        risk: { estimate: expect.closeTo(ill / (ill + well), 12) },
      };
    });
    expect(zones).toMatchObject(expected);
  });

  test("the outer zones have the intervals of their cut-offs, also with clusters and censoring", () => {
    const design = { direction, cluster: "id", time: "time", horizon: 5.2 };
    const { zones, zoneIncidence } = marker({ ...design, zones: [-0.5, 0.3] });
    const [at, cutoff] = direction === "lower" ? [0, -0.5] : [2, 0.3];
    const { atCutoff, incidence } = marker({ ...design, cutoff });
    expect([zones[at].likelihoodRatio, zones[at].risk, zoneIncidence.groups[at]]).toEqual([
      atCutoff.positiveLikelihoodRatio,
      atCutoff.ppv,
      incidence.groups[0],
    ]);
  });
});

test("targets give the cut-offs that reach them, or one that reaches both", () => {
  const { zoneCutoffs, chosen } = marker({ zoneSensitivity: 0.9, zoneSpecificity: 0.9, target: 0.9 });
  expect(zoneCutoffs).toEqual([chosen.sensitivity.cutoff, chosen.specificity.cutoff]);
  const easy = marker({ zoneSensitivity: 0.5, zoneSpecificity: 0.5 });
  expect([easy.zones.length, easy.notes]).toEqual([
    2,
    expect.arrayContaining([expect.stringContaining("no grey zone")]),
  ]);
  expect(() => marker({ zoneSensitivity: 0.9 })).toThrow(refusal("zoneSpecificity", /both targets/));
});

describe.each([{}, { weight: "w", count: "n" }, { time: "time", horizon: 5.2, cluster: "id" }])(
  "validation, with %j",
  (design) => {
    const given = { ...design, zoneSensitivity: 0.9, zoneSpecificity: 0.9, replicates: 40 };
    const held = { ...given, validateOn: 'site == "z"' };
    const part = (wanted) =>
      byRow(
        table,
        everyRow.filter((row) => (table.site[row] === "z") === wanted),
      );
    const { validation, ...developed } = marker(held);

    test("is each part on its own, at the cut-offs of development", () => {
      expectAlike(developed, marker(given, part(false)), /^validation|^keptAside/);
      const fixed = {
        ...given,
        cutoff: developed.cutoff,
        zones: developed.zoneCutoffs,
        threshold: developed.threshold,
      };
      expectAlike(estimatesIn(validation), estimatesIn(marker(fixed, part(true))));
    });

    test("changes no cut-off, whatever its rows hold", () => {
      const spoiled = (cells, change) => cells.map((cell, row) => (table.site[row] === "z" ? change(cell) : cell));
      const other = marker(held, {
        ...table,
        a: spoiled(table.a, (a) => (a < -1 ? "<1" : 9 - a)),
        y: spoiled(table.y, (y) => 1 - y),
      });
      expect({ ...other, validation: undefined }).toEqual(developed);
      expect(other.validation.auc).not.toEqual(validation.auc);
    });
  },
);

test("rows to validate on that lack a group are named", () =>
  expect(() => marker({ validateOn: "y == 1 & a > 0" })).toThrow(
    refusal("validateOn", /No controls are among the rows to validate on/),
  ));

test("participants have R's quartiles, and counts equal repeated rows", () => {
  const small = { y: [1, 1, 1, 1, 0, 0, 0], x: [1, 2, 4, 9, 3, 7, null], sex: [..."ffmfmm", ""] };
  // quantile(c(1, 2, 4, 9), 1:3 / 4) and quantile(c(3, 7), 1:3 / 4)
  expect(calc.participants(small, { outcome: "y", columns: ["x", "sex"] }).characteristics).toMatchObject([
    {
      missing: [0, 1],
      quartiles: [
        [1.75, 3, 5.25],
        [4, 5, 6],
      ],
    },
    {
      missing: [0, 1],
      levels: [
        { label: "f", people: [3, 0] },
        { label: "m", people: [1, 2] },
      ],
    },
  ]);
  const given = { outcome: "y", columns: ["b", "site"], validateOn: "id > 60" };
  expect(calc.participants(table, { ...given, count: "n" })).toEqual(
    calc.participants(
      repeated(table, (row) => table.n[row]),
      given,
    ),
  );
});
