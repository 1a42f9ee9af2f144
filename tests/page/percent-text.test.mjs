import * as fc from "fast-check";
import { expect, test } from "vitest";
import { rate, risk } from "../../web/src/params/kinds.ts";
import { beforeSign, readingsOf } from "../../web/src/params/percent-text.ts";
import { viewNamed } from "../../web/src/views/index.ts";
import { outcomeOf } from "./outcome.mjs";

const kinds = { rate, risk };

test.each([
  ["rate", "95", [0.95]],
  ["rate", "100", [1]],
  ["rate", "0", [0]],
  ["rate", "0.95", [0.95, 0.0095]],
  ["rate", ",5", [0.5, 0.005]],
  ["rate", "1", [1, 0.01]],
  ["rate", "0.95%", [0.0095]],
  ["risk", "９５", [0.95]],
  ["risk", "1.5", [0.015]],
  ["risk", "1", [0.01]],
  ["risk", "0.95", [0.0095, 0.95]],
  ["risk", "0,07", [0.0007, 0.07]],
  ["risk", "1 in 200", [0.005]],
])("typed as a %s, %s is taken as the first of %j", (kind, typed, values) => {
  expect(readingsOf(kinds[kind], typed).map(kinds[kind].parse)).toEqual(values);
});

test("a field shows the percentage that its setting means, or else the setting as it is", () => {
  const shown = ["0.07", "1", "6,5 %", "120%", "4", "-0.1", "1 in 15", "x%"].map(beforeSign);
  expect(shown).toEqual(["7", "100", "6,5", "120", undefined, undefined, undefined, undefined]);
  const retyped = (n) => risk.parse(readingsOf(risk, beforeSign(String(n / 1e9)))[0]) === n / 1e9;
  fc.assert(fc.property(fc.integer({ min: 1, max: 1e9 }), retyped));
});

test.each([
  ["patient", { sensitivity: "120%" }, "Sensitivity must be from 0% to 100%, not 120%."],
  ["patient", { prevalence: "" }, "Enter a value: above 0% and below 100%."],
  ["sensitivity", { specificity: "100%" }, "Specificity must be above 0% and below 100%, not 100%."],
  ["sensitivity", { specificities: "0.9,-5%" }, "Each specificity must be above 0% and below 100%, not -5%."],
  ["sensitivity", { auc: "80" }, "The AUC must be from 0.5 to 1, not 80. For 80%, enter 0.8."],
  ["sensitivity", { sensitivity: "50%", specificity: "10%" }, "and it must be from 0.5 to 1."],
])("%s refuses %j in the units of its field", async (view, settings, message) => {
  expect((await outcomeOf(viewNamed(view), settings)).problems[0].message.slice(0, 100)).toContain(message);
});
