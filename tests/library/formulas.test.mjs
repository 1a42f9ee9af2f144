// Computed columns, conditions on rows, and a second file.
import { formulaName, formulaText, load, outline, readTable, rowsOf } from "aucalc";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusal } from "./expected.mjs";
import { answers, fuzz } from "./fuzzing.mjs";

const calc = await load();
const table = {
  y: [1, 0, 1, 0],
  x: [2, 0, -3, null],
  "CA 19-9": [1, 2, 3, 4],
  sex: ["F", "m", "f", ""],
  seen: ["f", "F", "F", "m"],
};
const valuesOf = (formula, data = table, rules = {}) =>
  [...rowsOf(calc.withFormulas(data, { computed: { made: formula }, ...rules }))].slice(1).map((row) => row.at(-1));

// Each value is R's for the same text, but that a missing or undefined value makes the result missing.
test.each([
  ["-2^2", -4],
  ["2^3^2", 512],
  ["2^-1 * 4", 2],
  ["2 ** -1^2", 0.5],
  ["1 - 2 - 3", -4],
  ["8 / 2 / 2 * 3", 6],
  ["1 - -2 * +3", 7],
  ["!1 == 2", 1],
  ["!0 + 1", 0],
  ["1 + !0 & 0", 0],
  ["1 | 0 & 0", 1],
  ["NOT 0 And 0 or 0", 0],
  ["(1 < 2) < 1", 0],
  ["(2 = 2) + (1 <> 2) + (2 ≥ 3) + (2 <= 2)", 3],
  ["1e2 + .5 + 1.", 101.5],
  ["min(3, 1, 2) + MAX(1, 5) + abs(-2) + sqrt(16) + log2(8) + log10(100) + ln(exp(0)) + logistic(0)", 17.5],
])("%s is %d", (formula, value) => expect(valuesOf(formula)).toEqual(Array(4).fill(value)));

test.each([
  ["-x^2", [-4, 0, -9, ""]],
  ["1 / x > 0", [1, "", 0, ""]],
  ["exp(ln(x)) >= 0", [1, "", "", ""]],
  ["x^0", [1, 1, 1, ""]],
  ["x > 0 | 1", [1, 1, 1, ""]],
  ["if(x > 0, log2(x), 7)", [1, 7, 7, ""]],
  ["`ca 19-9` * (SEX == 'f')", [1, 0, 3, ""]],
  ["“M” != sex", [1, 0, 1, ""]],
  ["sex == seen", [1, 0, 1, ""]],
  ['x == "2.0"', [1, 0, 0, ""]],
])("%s is %j", (formula, values) => expect(valuesOf(formula)).toEqual(values));

test.each([
  ["log(x)", /Write ln, log2 or log10\. See character 1 of “made”: ▸log/],
  ["x + lnn(2)", /no function “lnn”.*“ln”.*x \+ ▸lnn/],
  ["constructor(1)", /no function/],
  ["x + xx", /no column “xx”.*x \+ ▸xx/],
  ["(x + 1", /closing bracket.*\(x \+ 1▸/],
  ["x + ", /number or a column is missing.*▸$/],
  ["x + 1)", /does not belong.*▸\)/],
  ["CA 19", /backticks/],
  ["x * 1,5", /decimals with a point/],
  ["1 < x < 5", /two comparisons/],
  ["sex + 1", /“sex” holds text/],
  ['sex == "Female"', /No row has “Female”/],
  ['sex == "F', /never closed/],
  ['"F" + 1', /only be compared/],
  ["if(x, 1)", /if takes 3 values/],
  ["x; alert(1)", /▸;/],
  [`${"(".repeat(51)}x${")".repeat(51)}`, /50 levels/],
  [`${"-".repeat(51)}x`, /50 levels/],
  [`x${"+x".repeat(1000)}`, /2,000 characters/],
])("%#. is refused at its place", (formula, words) =>
  expect(() => valuesOf(formula)).toThrow(refusal("computed", words)),
);

test("a formula at both limits works, on more rows than are taken at once", () => {
  const x = Array.from({ length: 9000 }, (_, row) => row);
  expect(valuesOf(`${"(".repeat(50)}x${")".repeat(50)}${"+x".repeat(949)}`, { x })).toEqual(
    x.map((each) => 950 * each),
  );
});

test("any name and any value can be written into a formula", async () => {
  const odd = fc.string({ unit: fc.constantFrom(..."a`\"'\\(é1“”&", "or"), minLength: 1 });
  const holds = (name, label) =>
    expect(valuesOf(`${formulaName(name)} == ${formulaText(`v${label}`)}`, { [name]: [`v${label}`, "w"] })).toEqual([
      1, 0,
    ]);
  await fc.assert(
    fc.asyncProperty(odd, odd, async (...given) => void holds(...given)),
    { seed: 1 },
  );
});

test("cells are read as in any analysis, with the same questions", () => {
  const coded = { x: [...Array.from({ length: 30 }, (_, row) => row + 1), 999, "<1"] };
  expect(() => valuesOf("2 * x", coded)).toThrow(refusal("missingCodes", /999/));
  expect(() => valuesOf("2 * x", coded, { missingCodes: [999] })).toThrow(
    refusal("limits", /a formula needs a number/),
  );
  expect(valuesOf("2 * x", coded, { missingCodes: [999], limits: "half" }).slice(-3)).toEqual([60, "", 1]);
});

test("a column may use those before it, and may not take a name that is in use", () => {
  const { preview } = outline(calc.withFormulas(table, { computed: { twice: "2 * x", more: "twice + 1" } }));
  expect(preview[0].slice(-2)).toEqual(["4", "5"]);
  expect(() => calc.withFormulas(table, { computed: { X: "1" } })).toThrow(refusal("computed", /already has a column/));
});

describe("a condition on rows", () => {
  const rows = { y: [1, 0, 1, 0, 1, 0, 1], x: [9, 1, 2, 3, "broken", 7, 5], age: [60, 70, 80, 90, 20, 30, null] };
  const marker = (where) => calc.marker(rows, { outcome: "y", marker: "x", replicates: 0, where });

  test("counts those that it leaves out, and asks nothing about their cells", () =>
    expect(marker("age >= 50")).toMatchObject({
      auc: { estimate: 0.75 },
      exclusions: [
        { reason: "age >= 50 is false", count: 2 },
        { reason: "age >= 50 lacks a value", count: 1 },
      ],
    }));

  test("is named if it leaves no cases", () =>
    expect(() => marker("age == 70")).toThrow(refusal("where", /No cases remain/)));
});

test("a second file is matched by its columns' names, however it is written", async () => {
  const both = await readTable("y,x\n1,2.5\n0,1\n1,3\n0,2.7\n", {
    second: "Cohort B\n\nX;other;Y\n2,6;a;0\n2,4;b;1\n3,5;c;1\n",
  });
  const given = { outcome: "y", marker: "x", cutoff: 2.55, validateOn: 'File == "second"', replicates: 0 };
  expect(calc.marker(both, given)).toMatchObject({
    atCutoff: { cells: { tp: 1, fn: 1, fp: 1, tn: 1 } },
    validation: { atCutoff: { cells: { tp: 1, fn: 1, fp: 1, tn: 0 } } },
  });
  const broken = await readTable("y,x\n1,2\n0,1\n", { second: "y,x\n1,4\n0,3\n0,1\n1,oops\n" });
  expect(() => calc.marker(broken, given)).toThrow(/Row 5 of “x” in the second file/);
  await expect(readTable("y,x\n1,2\n0,1\n", { second: "a,b\n1,2\n3,4\n" })).rejects.toThrow(
    refusal("second", /name its columns/),
  );
});

const tokens = [
  "x",
  "sex",
  '"F"',
  "1",
  "0",
  "1e999",
  "`",
  "(",
  ")",
  ",",
  "ln(",
  "if(",
  "max(",
  "__proto__",
  "\0",
  " not ",
  " ",
];
const soup = fc.array(fc.constantFrom(...tokens, ..."+-*/^<>=!&|"), { maxLength: 12 }).map((parts) => parts.join(""));
const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom("x", "y", "0", "1e308", '(sex == "f")'),
    fc.tuple(tie("formula"), fc.constantFrom(..."+-*/^<&|"), tie("formula")).map((parts) => `(${parts.join("")})`),
    fc
      .tuple(fc.constantFrom("ln", "exp", "sqrt", "-", "!"), tie("formula"))
      .map(([name, inner]) => `${name}(${inner})`),
  ),
}));
fuzz("formulas", 15, fc.oneof(formula, soup, fc.string({ unit: "binary" })), (text) =>
  answers(() => valuesOf(text).forEach((value) => expect(value === "" || Number.isFinite(value)).toBe(true))),
);
