import { expect, test } from "vitest";
import { decimal, people, percent, ratio, shortPercent } from "../../web/src/figure/format.ts";

test.each([
  [decimal, 0.46362, "0.464"],
  [decimal, 0.000123, "0.00012"],
  [decimal, -0.0067, "−0.0067"],
  [decimal, 0.99996, "0.99996"],
  [decimal, 1 - 1e-12, ">0.999999"],
  [decimal, 2.5e-12, "2.5×10⁻¹²"],
  [decimal, undefined, "–"],
  [percent, 0.00001, "0.0010%"],
  [percent, 0.99991, "99.991%"],
  [shortPercent, 0.2, "20%"],
  [ratio, 1234.5, "1,235"],
  [ratio, Infinity, "∞"],
  [people, 1, "1"],
  [people, 1000000, "1,000,000"],
  [people, 0.44, "0.44"],
])("format %# prints %s", (format, value, text) => {
  expect(format(value)).toBe(text);
});
