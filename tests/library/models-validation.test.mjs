// Validation rows, and equations. R's figures are from tests/reference/models_splines.R.
import { load } from "aucalc";
import { describe, expect, test } from "vitest";
import reference from "../reference/models-splines.json" with { type: "json" };
import { expectAlike, expectAll, refusal } from "./expected.mjs";
import { byRow } from "./rows.mjs";

const calc = await load();
const rows = [...reference.table.y.keys()];
const table = {
  ...reference.table,
  n: rows.map((row) => 1 + (row % 2)),
  end: reference.table.y.map((y, row) => (row % 7 === 0 ? 2 : y)),
};
const plain = { outcome: "y", replicates: 0 };
const split = { ...plain, validateOn: "held == 1" };
const curved = { models: [["b"], ["site", "b", "a"]], log: ["b"], splines: ["a"] };
const followed = { time: "time", horizon: 5 };
const designs = [
  {},
  { penalty: "firth", count: "n" },
  { weight: "w", cluster: "id" },
  followed,
  { ...followed, outcome: "end", event: 1, competing: [2] },
];
const changed = (columns, name, value, isChanged) => ({
  ...columns,
  [name]: columns[name].map((cell, row) => (isChanged(row) ? value : cell)),
});
const valuesOf = (data, formula, reading) => [
  ...calc.withFormulas(data, { ...reading, computed: { r: formula } }).column("r").numbers,
];
const gap = (found, expected) => Math.max(...found.map((value, row) => Math.abs(value - expected[row])));

describe("a validation", () => {
  test("has the figures of glm and rms::val.prob", () => {
    expectAll(calc.models(table, { ...split, ...curved }).validation.models[1], reference.validation);
  });

  test.each([...designs, { prevalence: 0.1 }, { subgroup: "site" }])(
    "is that of the equations as given risks, and leaves the development as it is alone: %j",
    (design) => {
      const given = { ...plain, ...design, replicates: 30 };
      const { validation, ...development } = calc.models(table, { ...given, ...curved, validateOn: "held == 1" });
      const part = (held) =>
        byRow(
          table,
          rows.filter((row) => table.held[row] === held),
        );
      expectAlike(development, calc.models(part(0), { ...given, ...curved }), /^(design.rows|keptAside)$/);
      const { penalty: _, ...rest } = given;
      const asGiven = calc.models(part(1), {
        ...rest,
        computed: { one: development.models[0].equation, two: development.models[1].equation },
        risks: ["one", "two"],
        thresholds: development.models[0].atThreshold.map(({ threshold }) => threshold),
      });
      expectAlike(validation, asGiven, /columns|riskScale|quation|^notes|^keptAside/);
    },
  );

  test.each(designs)("changes no fit, knot or threshold, whatever its rows hold: %j", (design) => {
    const base = changed(table, "b", "ND", (row) => row % 20 === 0);
    const given = {
      ...split,
      ...curved,
      ...design,
      lowest: ["ND"],
      limits: "half",
      logZero: "add-one",
      replicates: 20,
    };
    const developed = (data) => {
      const { validation, models, ...rest } = calc.models(data, given);
      const learned = models.map((model) => ({ ...model, equation: undefined, equationFaults: undefined }));
      return {
        own: { ...rest, keptAside: undefined, learned },
        thresholds: validation.models[0].atThreshold.map(({ threshold }) => threshold),
        auc: validation.models[1].auc,
      };
    };
    const { auc, ...expected } = developed(base);
    let state = 1;
    const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    const pick = (...values) => values[Math.floor(random() * values.length)];
    const anew = {
      y: () => pick(0, 1, 1),
      end: () => pick(0, 1, 2),
      a: () => 200 * random(),
      b: () => pick(0, 1e-6, "ND", null, 50 * random(), 50 * random()),
      site: () => pick("a", "y", "z"),
      time: () => 20 * random(),
      w: () => 0.1 + 90 * random(),
      n: () => pick(1, 9),
      id: () => Math.floor(pick(8, 500) * random()),
    };
    for (let trial = 0; trial < 4; trial++) {
      const other = Object.entries(anew).map(([name, draw]) => [
        name,
        base[name].map((cell, row) => (base.held[row] ? draw() : cell)),
      ]);
      const { auc: moved, ...found } = developed({ ...base, ...Object.fromEntries(other) });
      expect(found).toEqual(expected);
      expect(moved).not.toEqual(auc);
    }
  });

  test("names a category that was never fitted, and gives it no risk", () => {
    const data = changed(table, "site", "new", (row) => row === 2 || row === 5);
    const { models, validation } = calc.models(data, { ...split, ...curved });
    expect(validation.exclusions).toEqual([{ reason: "“site” is “new”, which no development row has", count: 2 }]);
    expect(validation.notes[0]).toMatch(/“site” is “new” in none/);
    const risks = valuesOf(data, models[1].equation);
    expect(rows.filter((row) => Number.isNaN(risks[row]))).toEqual([2, 5]);
  });

  test("says when clusters lie on both sides, and has its own bootstrap or none", () => {
    const given = { ...split, models: [["a"]], cluster: "id", replicates: 20 };
    expect(calc.models(table, given).validation.notes[0]).toMatch(/^80 of the clusters also have development rows/);
    const few = { ...table, id: rows.map((row) => (table.held[row] ? row : -1 - (row % 5))) };
    const { models, validation } = calc.models(few, given);
    expect([models[0].brier.low, validation.models[0].brier.low]).toEqual([undefined, expect.any(Number)]);
  });

  test("asks about a zero that only it holds, and offers horizons that suit both parts", () => {
    const zero = changed(table, "b", 0, (row) => row === 2);
    expect(() => calc.models(zero, { ...split, ...curved })).toThrow(refusal("log", /Row \d of “b” is 0/));
    const { validation } = calc.models(zero, { ...split, ...curved, logZero: "add-one" });
    expect([validation.excluded, validation.notes[0]]).toEqual([
      1,
      expect.stringMatching(/^Whether 1 is added to “b”/),
    ]);
    const brief = { ...table, time: table.time.map((time, row) => (table.held[row] ? Math.min(time, 3) : time)) };
    const fit = (horizon) => calc.models(brief, { ...split, ...curved, time: "time", horizon });
    expect(() => fit(5)).toThrow(refusal("horizon", /^In the validation rows/));
    expect(() => fit(5)).toThrow(
      expect.objectContaining({ remedies: [expect.objectContaining({ set: { horizon: 3 } })] }),
    );
  });
});

describe("an equation", () => {
  test("gives the risks of glm and of survfit", () => {
    const { equation } = calc.models(table, { ...plain, ...curved, splines: ["a", "b"] }).models[1];
    expect(gap(valuesOf(table, equation), reference.logisticRisks)).toBeLessThan(1e-9);
    const [cox] = calc.models(table, { ...split, ...followed, models: [["a", "b"]] }).models;
    const risks = valuesOf(table, cox.equation).filter((_, row) => table.held[row]);
    expect(gap(risks, reference.validationRisksAt5)).toBeLessThan(1e-9);
  });

  const odd = {
    y: table.y,
    "a `b`": table.b.map((value, row) => (value < 0.3 ? "<0.3" : row % 9 ? value ** 2 : -99)),
    not: table.site.map((site) => `"${site}" $&`),
    stamp: table.a.map((value) => 1.7e9 + value),
    code: rows.map((row) => row % 3),
    zero: table.b.map((value) => Math.floor(value * 4)),
  };
  test.each([
    { splines: ["a `b`"], limits: "half" },
    { splines: ["zero"], log: ["a `b`", "zero"], logZero: "add-one", limits: "tie", prevalence: 0.05 },
    { penalty: "firth", limits: "exclude" },
  ])("gives each row the model's own risk, whatever the names and the units: %j", (more) => {
    const reading = { missingCodes: [-99], limits: more.limits };
    const columns = ["a `b`", "not", "code", "zero"];
    const { models, steps } = calc.models(odd, {
      ...plain,
      ...reading,
      ...more,
      categorical: ["code"],
      models: [["code"], columns],
    });
    // With under 400 of each group, the cloud holds everyone's risk.
    const own = [...steps[0].curves.cases.y, ...steps[0].curves.controls.y].toSorted((a, b) => a - b);
    const pasted = valuesOf(odd, models[1].equation, reading).filter((risk) => !Number.isNaN(risk));
    expect([pasted.length, models[1].equationFaults]).toEqual([own.length, []]);
    expect(
      gap(
        pasted.toSorted((a, b) => a - b),
        own,
      ),
    ).toBeLessThan(1e-9);
  });

  test("says where it cannot be pasted", () => {
    const lowest = changed(
      changed(table, "b", "ND", (row) => row === 0),
      "b",
      1e-5,
      (row) => row === 2,
    );
    const { models } = calc.models(lowest, { ...split, models: [["b"]], lowest: ["ND"], limits: "tie" });
    expect(models[0].equationFaults).toEqual([expect.stringMatching(/In “b”, the model takes “ND” as .* 0.00001/)]);
    const long = "a".repeat(500);
    const wordy = calc.models({ y: table.y, [long]: table.a }, { ...plain, models: [[long]], splines: [long] });
    expect(wordy.models[0].equationFaults).toEqual([expect.stringMatching(/a formula may have 2,000/)]);
  });

  test("is not recalibrated by turning it round", () => {
    const reversed = { y: table.y, r: reference.logisticRisks.map((risk) => 1 - risk) };
    const [{ miscalibration, recalibratedEquation }] = calc.models(reversed, { ...plain, risks: ["r"] }).models;
    expect([miscalibration.tooExtreme, recalibratedEquation]).toEqual([true, undefined]);
  });

  const extreme = reference.logisticRisks.map((risk) => 1 / (1 + ((1 - risk) / risk) ** 3));
  test.each([
    ["a validated model", table, { ...split, ...curved }, true],
    [
      "a validated model of hazards",
      { ...table, time: table.time.map((time, row) => time * (table.held[row] ? 3 : 1)) },
      { ...split, ...curved, ...followed },
      false,
    ],
    [
      "percentages",
      { ...table, r0: extreme.map((risk) => 100 * risk).with(0, 0) },
      { ...plain, risks: ["r0"], riskScale: "percent" },
      true,
    ],
  ])("recalibrates %s", (_, data, given, sloped) => {
    const result = calc.models(data, given);
    const { recalibration, recalibratedEquation } = (result.validation ?? result).models.at(-1);
    expect(recalibration.slope !== 1).toBe(sloped);
    const { time, horizon, validateOn: where } = given;
    const mended = calc.models(data, {
      ...plain,
      time,
      horizon,
      where,
      computed: { r: recalibratedEquation },
      risks: ["r"],
    });
    expect(mended.cases + mended.controls).toBe(
      (result.validation ?? result).cases + (result.validation ?? result).controls,
    );
    expect(mended.models[0].calibrationIntercept.estimate).toBeCloseTo(0, 8);
    if (sloped) expect(mended.models[0].calibrationSlope.estimate).toBeCloseTo(1, 8);
  });
});
