// Cells whose meaning only the user knows. Each expected AUC counts the pairs of a table that is written out plainly.
import { load, outline, readTable } from "aucalc";
import { describe, expect, test } from "vitest";
import { components, mean } from "./oracles.mjs";

const calc = await load();
const common = { outcome: "y", replicates: 0 };
const alternating = (x) => x.map((_, row) => row % 2);
const marker = (x, more) => calc.marker({ y: alternating(x), x }, { ...common, marker: "x", ...more });
const model = (x, more) => calc.models({ y: alternating(x), x }, { ...common, models: [["x"]], ...more });

/** Null is missing. */
function pairs(x) {
  const kept = (_, row) => x[row] !== null;
  return mean(components(alternating(x).filter(kept), x.filter(kept))[0]);
}

function asked(run) {
  try {
    run();
  } catch (error) {
    if (error.name === "InputError") return error;
    throw error;
  }
  return undefined;
}

const ages = [41, 67, 55, 72, 38, 59, 63, 48, 80, 52, 45, 70];

describe("codes for missing", () => {
  test.each([
    ["999 among ages", [...ages, 999], [999]],
    ["-99 beside a wide range", [5, 40, 900, 4200, 77, 310, -99], [-99]],
    ["-999.0 and 9999, at both ends", [...ages, "-999.0", 9999], [-999, 9999]],
    ["888 and 999", [...ages, 888, 999], [888, 999]],
    ["99 in a score", [0, 1, 2, 3, 4, 2, 1, 99], [99]],
    ["9 beside 0 and 1", [0, 1, 1, 0, 9, 1, 0, 9], [9]],
    ["-1 among measurements", [...ages, -1], [-1]],
    ["-9 among differences", [-1.2, 0.4, 2.2, -2, 1, -9, -9], [-9]],
    ["-1 under a score", [0, 1, 2, 3, -1, 2, -1, 0], [-1]],
    ["one 9 in a score", [9, ...Array.from({ length: 24 }, (_, row) => 1 + (row % 4))], [9]],
    ["999.9", [...ages, 999.9], [999.9]],
  ])("%s is asked about", (_, x, codes) => {
    for (const run of [marker, model]) expect(asked(() => run(x)).parameter).toBe("missingCodes");
    const { remedies } = asked(() => marker(x));
    const without = x.map((value) => (codes.includes(Number(value)) ? null : value));
    for (const said of [remedies[0].set, { missingCodes: codes }]) {
      const result = marker(x, said);
      expect(result.auc.estimate).toBeCloseTo(pairs(without), 12);
      expect(result.excluded).toBe(without.filter((value) => value === null).length);
    }
    for (const said of [remedies.at(-1).set, { missingCodes: [] }])
      expect(marker(x, said).auc.estimate).toBeCloseTo(pairs(x.map(Number)), 12);
  });

  test.each([
    ["a saturation of 99", [88, 92, 95, 97, 99, 99, 96, 99]],
    ["a saturation of 99 beside 97 alone", [97, 97, 99, 99]],
    ["999 among 870 and 1,400", [120, 870, 999, 1400, 300, 650]],
    ["999 just above 870", [120, 870, 999, 400, 300, 650]],
    ["a scale from -1 to 1", [-1, 0, 1, 1, 0, -1, 0, 1, 1, 0, 1, 0]],
    ["-1 and 1", [-1, 1, 1, -1, -1, 1, 1, 1, -1, -1, 1, 1]],
    ["a lone 88", [3, 12, 7, 30, 88, 5]],
    ["a far value that is no code", [...ages, 1200]],
  ])("%s is a value", (_, x) => {
    expect(marker(x).auc.estimate).toBeCloseTo(pairs(x), 12);
  });

  test("an answer for one column leaves the same value alone in another", () => {
    const table = { y: alternating(ages), score: [0, 1, 99, 3, 1, 2, 4, 0, 2, 99, 1, 3] };
    Object.assign(table, { pain: table.score.toReversed(), saturation: ages.map((age) => 99 - (age % 7)) });
    const run = (name, more) => calc.marker(table, { ...common, marker: name, ...more });
    const [everywhere, here] = asked(() => run("score")).remedies;
    expect(["score", "pain", "saturation"].map((name) => run(name, everywhere.set).excluded)).toEqual([2, 2, 0]);
    expect(asked(() => run("pain", here.set)).parameter).toBe("missingCodes");
  });

  test("a code in the outcome is missing too", () => {
    const result = calc.marker(
      { y: [1, 0, -9, 1, 0], x: [4, 1, 2, 3, 5] },
      { ...common, marker: "x", missingCodes: [-9] },
    );
    expect(result).toMatchObject({ cases: 2, controls: 2, excluded: 1, auc: { estimate: 0.5 } });
  });
});

describe("words among numbers", () => {
  const measured = [3.1, 8.2, 0.7, 5.5, 9.9, 2.4, 6.3, 1.8, 4.4, 7.1, 2.9, 5.8];
  const holding = (word) => [word, 6.6, word, word, ...measured];

  test.each(["-", "–", "none", "<LOD", "ND", "trace", "neg"])("%s can rank lowest, or be missing", (word) => {
    const { remedies, parameter } = asked(() => marker(holding(word)));
    expect(parameter).toBe("marker");
    const after = (words) => marker(holding(word), remedies.find(({ label }) => label.includes(words)).set);
    expect(after("lowest result").auc.estimate).toBeCloseTo(pairs(holding(0)), 12);
    expect(after("missing").auc.estimate).toBeCloseTo(pairs(holding(null)), 12);
  });

  test("a word can rank highest, and a sign needs only the rule for limits", () => {
    expect(marker(holding("TNTC"), { highest: ["tntc"] }).auc.estimate).toBeCloseTo(pairs(holding(50)), 12);
    expect(marker(holding(">ULOQ"), { limits: "tie" }).auc.estimate).toBeCloseTo(pairs(holding(50)), 12);
  });

  test("nothing ties with a measured 0", () => {
    expect(marker([...holding("none"), 0, 0], { lowest: ["none"] }).auc.estimate).toBeCloseTo(
      pairs([...holding(0), 0, 0]),
      12,
    );
  });

  test("a column that is mostly ND is still a measurement", () => {
    const x = (word) => [...Array.from({ length: 90 }, () => word), ...Array.from({ length: 60 }, (_, i) => 1 + i / 7)];
    expect(marker(x("ND"), asked(() => marker(x("ND"))).remedies[0].set).auc.estimate).toBeCloseTo(pairs(x(0)), 12);
  });

  test("leaving out one column's slips says nothing of another's words", () => {
    const table = { y: alternating(holding(0)), a: holding("clotted"), b: holding("ND") };
    const { set } = asked(() => calc.marker(table, { ...common, marker: "a" })).remedies[0];
    expect(calc.marker(table, { ...common, marker: "a", ...set }).excluded).toBe(3);
    expect(asked(() => calc.marker(table, { ...common, marker: "b", ...set })).question).toContain("“ND”");
  });

  test("a model asks what number stands for the lowest result", () => {
    const slope = (result) => result.models[0].terms[0].coefficient.estimate;
    const { remedies } = asked(() => model(holding("ND"), { lowest: ["ND"] }));
    [0.35, 0.7, null, 0].forEach((stand, i) =>
      expect(slope(model(holding("ND"), { lowest: ["ND"], ...remedies[i].set }))).toBeCloseTo(
        slope(model(holding(stand))),
        10,
      ),
    );
  });

  test("a dash beside 0 and 1 is missing", () => {
    expect(marker([0, 1, "-", 1, 1, 0]).excluded).toBe(1);
  });
});

describe("grades", () => {
  test.each([
    [["-", "1", "2", "3"]],
    [["0", "trace", "1", "2"]],
    [["1", "2", "3", "4a", "4b", "5"]],
    [["neg", "±", "+", "++", "+++"]],
    [["none", "mild", "moderate", "severe"]],
    [["<1:40", "1:80", "1:160", "1:1280"]],
    [["I", "II", "III", "IV"]],
  ])("%j are offered in order", (grades) => {
    const places = Array.from({ length: 24 }, (_, row) => (row * row + (row >> 2)) % grades.length).concat([
      ...grades.keys(),
    ]);
    const x = places.map((place) => grades[place]);
    const { set } = asked(() => marker(x)).remedies[0];
    expect(set).toEqual({ grades });
    expect(marker(x, set).auc.estimate).toBeCloseTo(pairs(places), 12);
  });

  test("“not done” is no grade", () => {
    const x = ["low", "high", "not done", "high", "high", "low"];
    expect(marker(x, asked(() => marker(x)).remedies[0].set)).toMatchObject({ excluded: 1, cases: 3, controls: 2 });
  });

  test("a cut-off can be given by its label", () => {
    const [grades, x] = [
      ["1", "2", "4a", "4b", "5"],
      ["1", "4a", "2", "5", "4b", "4b"],
    ];
    for (const cutoff of ["5", "≥ 5", 5])
      expect(marker(x, { grades, cutoff }).atCutoff.cells).toMatchObject({ tp: 1, fp: 0 });
    expect(marker(x, { grades, cutoff: "4A" }).atCutoff.cells).toMatchObject({ tp: 3, fp: 1 });
    expect(asked(() => marker(x, { grades, cutoff: "3" })).message).toContain("no value “3”");
    expect(marker([100, ">500", 500, ">500", ">500", 200], { cutoff: "> 500" }).atCutoff.cells).toMatchObject({
      tp: 2,
      fp: 1,
    });
  });
});

test("an outcome that marks only the cases is asked about", () => {
  const table = { y: ["x", "", "x", null], x: [3, 1, 2, 4] };
  const run = (more) => calc.marker(table, { ...common, marker: "x", ...more });
  expect(asked(() => run({ event: "x" })).parameter).toBe("nonevent");
  expect(run(asked(run).remedies[0].set)).toMatchObject({
    event: ["x"],
    cases: 2,
    controls: 2,
    auc: { estimate: 0.5 },
  });
});

describe("counts", () => {
  // Hanley and McNeil, Radiology 1982, table 1: the area is 0.893.
  const ratings = "rating,normal,abnormal\n1,33,3\n2,6,2\n3,6,2\n4,11,11\n5,2,33\n";
  const wide = { outcome: "Group", event: "abnormal", marker: "rating", count: "Value" };

  test("in a column for each group give the published area", async () => {
    const table = await readTable(ratings, { stack: ["normal", "abnormal"] });
    expect(outline(table).columns.map(({ name }) => name)).toEqual(["rating", "Group", "Value"]);
    const result = calc.marker(table, { ...wide, replicates: 0 });
    expect([result.cases, result.controls, result.auc.estimate.toFixed(3)]).toEqual([51, 58, "0.893"]);
  });

  test.each([
    ["2.5", /Row 3 of “Value” is 2.5/],
    ["-1", /whole number, 0 or more/],
    ["many", /“many”/],
    ["2000000000", /1,000,000,000/],
  ])("%s is named", async (count, words) => {
    const table = await readTable(ratings.replace("2,6,2", `2,6,${count}`), { stack: ["normal", "abnormal"] });
    expect(asked(() => calc.marker(table, wide))).toMatchObject({
      parameter: "count",
      message: expect.stringMatching(words),
    });
  });
});

test("unequal losses are said, and equal or chance ones are not", () => {
  const losing = (cases, controls) =>
    Array.from({ length: 200 }, (_, row) => (row >> 1 < (row % 2 ? cases : controls) ? null : row % 17));
  const said = (x) => [marker(x), model(x)].map(({ notes }) => notes.filter((note) => note.startsWith("Missing")));
  for (const notes of said(losing(30, 4))) expect(notes[0]).toContain("30 of 100 cases, but 4 of 100 controls");
  for (const x of [losing(30, 30), losing(8, 2), losing(0, 0)]) expect(said(x)).toEqual([[], []]);
});
