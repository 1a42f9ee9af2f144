// What the page says of one patient's result. Each probability is worked by hand from Bayes' rule.
import { load } from "aucalc";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readLink } from "../../web/src/params/link.ts";
import { viewNamed } from "../../web/src/views/index.ts";
import { carryCutoff } from "../../web/src/views/shared/carry.ts";
import { outcomeOf } from "./outcome.mjs";

const calc = await load();
const plain = (sentence) => sentence.map((part) => part.strong ?? part).join("");

async function said(query) {
  const { figure, problems } = await outcomeOf(viewNamed("patient"), readLink(query).entries);
  return figure ? [plain(figure.answer), plain(figure.detail), ...figure.notes].join(" ") : problems[0].message;
}

const rates = (sensitivity, specificity) => `sensitivity=${sensitivity}&specificity=${specificity}`;
const ratios = (positive, negative) => `positiveLikelihoodRatio=${positive}&negativeLikelihoodRatio=${negative}`;
const second = (sensitivity, specificity) => `secondSensitivity=${sensitivity}&secondSpecificity=${specificity}`;

test.each([
  // 80 / 170 and 20 / 830.
  [rates(0.8, 0.9), /^From 10% before the test, .* rises to 47% after a positive result, and falls to 2.4% after/],
  [rates(0.8, 0.9), /170 test positive \(80 with the disease\) and 830 test negative \(20 with/],
  // The odds 3/7 over 8, and over 2/9.
  [`${rates(0.8, 0.9)}&threshold=0.3`, /the result decides: act after a positive one.*between 5.1% and 66%/],
  [`${rates(0.8, 0.9)}&threshold=0.02`, /cannot change the decision: you would act whatever the result/],
  [`${rates(0.8, 0.9)}&threshold=0.5`, /cannot change the decision: no result calls for action/],
  [`${rates(0.8, 0.9)}&threshold=0.47`, /rises to 47.1% .* act at 47%, the result decides/],
  [`${rates(0.8, 0.9)}&threshold=0.4706`, /rises to 47% .* act at 47.06%, testing cannot/],
  [`${rates(0.9, 0.9)}&threshold=0.5`, /rises to 50% .* the result decides/],
  [
    `${rates(1, 1)}&threshold=0.3`,
    /rises to 100% .* falls to 0% .* either result is certain.* whatever the probability/,
  ],
  [rates(1, 0.4), /a negative result rules the disease out/],
  [
    `${rates(0.3, 0.7)}&threshold=0.1`,
    /^The test tells nothing: whatever its result, .* stays at 10%.*would act whatever/,
  ],
  [rates(0, 1), /tells nothing: everyone tests negative, so .* none test positive/],
  [`${rates(0.2, 0.1)}&threshold=0.3`, /falls to 2.4% after a positive .* act after a negative one.*not swapped/],
  [ratios("inf", 0.5), /rises to 100% .* falls to 5.3% .* a positive result rules the disease in/],
  [ratios(0, "inf"), /falls to 0% after a positive result, and rises to 100%/],
  [ratios(1, 1), /tells nothing.*fixes no sensitivity/],
  [ratios(1, 0.5), /stays at 10% after a positive result, and falls to 5.3%/],
  [ratios(1.01, 0.99), /rises to 10.1% .* falls to 9.9%/],
  [ratios("1e12", "1e-30"), /rises to >99.9+% .* falls to 1.1×10⁻²⁹%/],
  [ratios(3, 1.2), /Both results cannot raise/],
  [ratios(0.9, 0.2), /Both results cannot lower/],
  // 64 / 73, and 4 / 733.
  [
    `${second(0.8, 0.9)}&threshold=0.6`,
    /alone cannot.* independent .* give 88%, .* 0.55%. .* only after a positive first/,
  ],
  [`${rates(0, 1)}&${second(1, 1)}`, /two positive results cannot occur, and two negative results give 0%/],
])("%s", async (query, words) => {
  expect(await said(query)).toMatch(words);
});

const sum = (...cells) => cells.flatMap(Object.values).reduce((total, count) => total + count);

test("whole people add up, and a test decides just where acting on it beats both treating all and none", () => {
  const share = fc.integer({ min: 1, max: 9999 }).map((n) => n / 10_000);
  const names = ["prevalence", "sensitivity", "specificity", "threshold", "secondSensitivity", "secondSpecificity"];
  const holds = (given) => {
    const { people, second: next, verdict, bearing, netBenefit, treatAllNetBenefit } = calc.patient(given);
    expect(Math.log10(sum(people)) % 1).toBe(0);
    expect([sum(next.positives), sum(next.negatives)]).toEqual([people.tp + people.fp, people.fn + people.tn]);
    const gain = netBenefit - Math.max(0, treatAllNetBenefit);
    if (bearing === "usual" && Math.abs(gain) > 1e-12) expect(verdict === "decides").toBe(gain > 0);
  };
  fc.assert(fc.property(fc.record(Object.fromEntries(names.map((name) => [name, fc.noBias(share)]))), holds));
});

test("a 2×2 table's cut-off leads to its own predictive value", async () => {
  const table = calc.counts({ tp: 45, fn: 5, fp: 20, tn: 80 });
  const [{ view, entries }] = carryCutoff(table, table.prevalence);
  expect((await outcomeOf(viewNamed(view), entries)).result.afterPositive).toBeCloseTo(45 / 65, 3);
});
