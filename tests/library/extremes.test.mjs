import { load } from "aucalc";
import { expect, test } from "vitest";
import { endsOf, examplesOf, outOfBounds } from "./described.mjs";
import { combinations, leaves } from "./fields.mjs";

const calc = await load();

const nearlyOne = 1 - 2 ** -53;
const auc = [0.5, 0.5 + 2 ** -53, 0.501, 0.8, nearlyOne, 1];
const fraction = [1e-100, 1e-5, 0.5, nearlyOne];
const varianceRatio = [0.01, 1, 100];
const model = ["binormal", "constant-dor"];
const maxFpr = [...fraction, 0.2, 1];
const cell = [0, 1, 1e12];
const ratio = [0, 5e-324, nearlyOne, 1, 1 + 2 ** -52, Number.MAX_VALUE, Infinity];
const setting = { prevalence: fraction, threshold: fraction };
const shape = { prevalence: [1e-100, 0.1, nearlyOne], varianceRatio, model };

// R's qnorm of each fraction.
const deviates = [-21.2735, -4.2649, 0, 8.2095];
const deviate = (value) => deviates[fraction.indexOf(value)];
const logit = (value) => Math.log(value / (1 - value));

/** Whether the cases' mean lies below the controls', or the odds ratio below 1. */
const isBelowChance = ({ sensitivity, specificity, ...curve }) =>
  curve.model === "binormal"
    ? deviate(specificity) + Math.sqrt(curve.varianceRatio) * deviate(sensitivity) < 0
    : logit(specificity) + logit(sensitivity) < 0;

// A row may end in the one refusal that its grid meets, and the settings that must meet it. All others must be answered.
const grids = [
  ["sensitivity", { auc, specificity: fraction, ...shape }],
  ["sensitivity", { auc, sensitivity: fraction, ...shape }],
  ["sensitivity", { sensitivity: fraction, specificity: fraction, ...shape }, /imply an AUC/, isBelowChance],
  ["accuracy", { auc, aucLow: [0, 1e-300, 0.5], aucHigh: [1], maxFpr, model }],
  ["accuracy", { dor: [1, 1 + 2 ** -52, 1e30, 1e160, Number.MAX_VALUE, Infinity], maxFpr, model }],
  ["utility", { auc, ...setting, varianceRatio }],
  [
    "utility",
    { slope: [0, 1e-300, 1e-9, 0.4, nearlyOne, 1], costRatio: [1e-12, 1e12], prevalence: fraction, varianceRatio },
  ],
  ["utility", { auc, aucLow: [0.5], aucHigh: [1], prevalence: [1e-5, 0.5], threshold: [1e-5, 0.5], varianceRatio }],
  ["utility", { sensitivity: [0, ...fraction, 1], specificity: [0, ...fraction, 1], ...setting }],
  ["increment", { auc, newAuc: auc, ...setting }, /at least the old one/, (given) => given.newAuc < given.auc],
  ["increment", { auc, effect: [0, 1e-200, 10], specificity: [1e-100, nearlyOne], ...setting }],
  ["predictors", { effects: [[0], [1e-200, 0], [-10, 10], Array(20).fill(10)] }],
  [
    "counts",
    {
      tp: cell,
      fn: cell,
      fp: cell,
      tn: cell,
      prevalence: [undefined, 1e-100, nearlyOne],
      threshold: [1e-100, nearlyOne],
    },
    /at least one person/,
    ({ tp, fn, fp, tn }) => tp + fn === 0 || fp + tn === 0,
  ],
  [
    "patient",
    {
      sensitivity: [0, ...fraction, 1],
      specificity: [0, ...fraction, 1],
      secondSensitivity: [0, 1e-100, 1],
      secondSpecificity: [0, 0.5, 1],
      ...setting,
    },
  ],
  [
    "patient",
    { positiveLikelihoodRatio: ratio, negativeLikelihoodRatio: ratio, ...setting },
    /Both results cannot/,
    (given) => Math.sign(given.positiveLikelihoodRatio - 1) * Math.sign(given.negativeLikelihoodRatio - 1) === 1,
  ],
];

const probability = /(^|\.)(auc|newAuc|slope|sensitivity|specificity|ppv|npv|accuracy|positiveFraction)(\.\w+)?$/;
const reasons = {
  ppv: /predictive value/,
  npv: /predictive value/,
  positiveLikelihoodRatio: /likelihood ratio/,
  negativeLikelihoodRatio: /likelihood ratio/,
  dor: /odds ratio/,
  binormalAuc: /implies no AUC/,
  constantDorAuc: /implies no AUC/,
  auc: /no AUC/,
  slope: /discrimination slope/,
  inflectionAuc: /inflection/,
  usefulRange: /useful range/,
};

/** Whether a figure of one patient was not asked for, or a note says why there is none. */
function patientLacks(name, { notes, bearing, second }, { threshold, secondSensitivity }) {
  const says = (words) => notes.some((note) => note.includes(words));
  const worth = /^(netBenefit|relativeUtility|treatAllNetBenefit|interventionsAvoided)$/;
  const counted = /^(sensitivity|specificity|false\w+Rate|youden|accuracy|positiveFraction|people|\w+tives)$/;
  if (name === "second") return secondSensitivity === undefined;
  if (threshold === undefined && (worth.test(name) || /^(verdict|startsAbove|testingRange)/.test(name))) return true;
  if (name === "testingRange") return bearing === "useless";
  if (worth.test(name) || counted.test(name)) return says("exactly 1");
  if (/^(after|verdictAfter)(Positive|Negative)$/.test(name)) return says("same test result");
  if (name.endsWith("LikelihoodRatio")) return second?.bearing === "useless" && says("cannot occur");
  return name.startsWith("after") && says("cannot occur");
}

const allFinite = (value) =>
  typeof value === "object" ? Object.values(value).every(allFinite) : Number.isFinite(value);

function faultsOf(view, parameters) {
  const result = calc[view](parameters);
  const faults = outOfBounds(result);
  const notes = result.notes.join(" ");
  for (const [path, value] of leaves(result)) {
    const name = path.split(".").at(-1);
    if (Number.isNaN(value)) faults.push(`${path} is NaN`);
    if (probability.test(path) && (value < 0 || value > 1)) faults.push(`${path} is ${value}`);
    // Not statistics that failed to exist: a standard error that the method has no use for, the limits of an interval
    // that was not given, and the crossing of a curve that does not cross.
    const unasked =
      ["se", "crossing", "overInterval"].includes(name) || (view === "accuracy" && parameters.aucLow === undefined);
    const explained = reasons[name]?.test(notes) || (view === "patient" && patientLacks(name, result, parameters));
    if (value === undefined && !unasked && !explained) {
      faults.push(`${path} is undefined without a reason`);
    }
  }
  const curves = calc.curves[view](parameters);
  const broken = !allFinite(curves) && leaves(curves).find(([, value]) => !Number.isFinite(value));
  if (broken) faults.push(`curves.${broken[0]} is ${broken[1]}`);
  return faults;
}

for (const [view, options, refusal, isRefused] of grids) {
  test(`${view} answers at the extremes of ${Object.keys(options).join(", ")}`, () => {
    const faults = combinations(options).flatMap((parameters) => {
      if (isRefused?.(parameters)) {
        const refused = expect.objectContaining({ name: "InputError", message: expect.stringMatching(refusal) });
        expect(() => calc[view](parameters), JSON.stringify(parameters)).toThrow(refused);
        return [];
      }
      const found = faultsOf(view, parameters);
      return found.length > 0 ? [`${JSON.stringify(parameters)}: ${found.slice(0, 3).join("; ")}`] : [];
    });
    expect(faults, faults.slice(0, 8).join("\n")).toEqual([]);
  });
}

test.each(examplesOf(calc))(
  "$view from $given answers with its sliders at their ends",
  ({ view, values, parameters }) => {
    const sliders = parameters.filter(({ kind, needs }) => kind.control === "number" && !needs);
    const corners = combinations(Object.fromEntries(sliders.map(({ name, kind }) => [name, endsOf(kind)])));
    const refusals = grids.flatMap(([name, , refusal]) => (name === view && refusal ? [refusal] : []));
    const found = corners.flatMap((corner) => {
      try {
        return [faultsOf(view, { ...values, ...corner }).map((fault) => `${JSON.stringify(corner)}: ${fault}`)];
      } catch (error) {
        if (refusals.some((refusal) => refusal.test(error.message))) return [];
        throw error;
      }
    });
    expect(found.flat()).toEqual([]);
    expect(found.length).toBeGreaterThanOrEqual(corners.length / 4);
  },
);

test("a rate that underflows does not make a weak model look perfect", () => {
  // Risks are calibrated, so among the very few who reach a threshold the risk is just above it.
  const values = Array.from({ length: 400 }, (_, i) => calc.utility({ auc: 0.515 + i * 1e-5, threshold: 0.5 }).ppv);
  expect(values).toContain(undefined);
  expect(values.at(-1)).toBeCloseTo(0.5, 2);
  expect(values.filter((ppv) => ppv < 0.5 || ppv > 0.501)).toEqual([]);
});
