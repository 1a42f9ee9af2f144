import { expect, test } from "vitest";
import { splitNumbers } from "../../web/src/params/list-text.ts";
import { parseCount, parseLargeNumber, parseNumber } from "../../web/src/params/number-text.ts";

test.each([
  [".8", 0.8],
  [" 0,8 ", 0.8],
  ["0·8", 0.8],
  ["−0.2", -0.2],
  ["1e-5", 0.00001],
  ["0.7%", 0.007],
  ["1 in 100,000", 0.00001],
  ["1:4", 0.25],
  ["∞", Infinity],
])("%s is %d", (text, value) => {
  expect(parseNumber(text, "")).toBe(value);
});

test.each(["0x10", "1.2.3", "0.8 0.9", "1/0", "NaN", "%", "5%%"])("%s is refused", (text) => {
  expect(() => parseNumber(text, "")).toThrow("is not a number");
});

test("a comma before three digits groups a count, and is asked about in a ratio", () => {
  expect(["1,250", "1.250", "1 250"].map(parseCount)).toEqual([1250, 1250, 1250]);
  expect(() => parseLargeNumber("1,250", "")).toThrow("Enter 1250 or 1.250");
});

test.each(["0.8,0.5", "0.8, 0.5", "0,8 0,5", "0,8; 0,5", "[0.8,0.5]", '["80%","0,5"]'])(
  "the list %s has two items",
  (text) => {
    expect(splitNumbers(text).map((item) => parseNumber(item, ""))).toEqual([0.8, 0.5]);
  },
);
