import { expect, test } from "vitest";
import {
  againstOne,
  clearOf,
  decimal,
  people,
  percent,
  pNumber,
  ratio,
  shortPercent,
} from "../../web/src/figure/format.ts";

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
  [pNumber, 9.3e-17, "<0.001"],
  [pNumber, 0.04964, "0.0496"],
  [pNumber, 0.0499996, "0.0499996"],
  [pNumber, 0.0503, "0.0503"],
  [pNumber, 0.0494, "0.049"],
  [clearOf(1, ratio), 1.004, "1.004"],
  [clearOf(1, ratio), 1, "1.00"],
  [againstOne, 1.000000002, "1.00"],
  [againstOne, 0.9996, "0.9996"],
  [clearOf(0.5, decimal), 0.49998, "0.49998"],
  [people, 1, "1"],
  [people, 1000000, "1,000,000"],
  [people, 0.44, "0.44"],
])("format %# prints %s", (format, value, text) => {
  expect(format(value)).toBe(text);
});
