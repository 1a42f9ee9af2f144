// What the views say, where a sentence could be untrue.
import { defaults, load, outline } from "aucalc";
import { describe, expect, test } from "vitest";
import { viewNamed } from "../../web/src/views/index.ts";
import { outcomeOf } from "./outcome.mjs";

const calc = await load();
const plain = (sentence) =>
  sentence
    .map((part) => part.strong ?? part)
    .join("")
    .replaceAll("\u00A0", " ");

/** The result and the figure, with its sentences as text. */
function said(name, table, given) {
  const parameters = { ...defaults[name], ...(table && { outcome: "y", replicates: 200 }), ...given };
  const result = table ? calc[name](table, parameters) : calc[name](parameters);
  const values = name === "models" ? { decisionScale: "net-benefit", ...parameters } : parameters;
  const figure = viewNamed(name).figure(result, { calc, values, labels: {} });
  return { result, values, ...figure, answer: plain(figure.answer), detail: plain(figure.detail) };
}

function study(aucs, cases, controls, more) {
  const { outcomes, markers } = calc.simulate({ aucs, cases, controls, ...more });
  return { y: outcomes, ...Object.fromEntries(markers.map((values, i) => ["abcdefghijk"[i], values])) };
}

describe("compare", () => {
  const pair = { marker: "a", other: "b" };

  test("the sentence and its difference name the markers in one order", () => {
    const data = study([0.7, 0.9], 100, 100);
    expect(said("compare", data, pair).answer).toMatch(
      /^a does worse than b: AUC 0\.[67]\d+ against 0\.[89]\d+, a difference of −0\.\d+ \(95% interval −0\.\d+ to −0\.\d+, p < /,
    );
    expect(said("compare", data, { marker: "b", other: "a" }).answer).toMatch(/^b does better than a: .* of \+0\./);
  });

  test("a leaning curve is advice, and the whole AUC leads", () => {
    const crossing = study([0.8, 0.8], 300, 300, { varianceRatios: [4, 1], correlation: 0.5 });
    const { answer, detail } = said("compare", crossing, pair);
    expect(answer).toMatch(/^These data show no clear difference between a and b: AUC/);
    expect(detail).toMatch(/^The curve for a \(p [=<] .*\) seems asymmetric.*partial AUCs too/);
    expect(said("compare", crossing, { ...pair, primary: "partial" }).answer).toMatch(
      /^a does better than b, at specificity 80% to 100%: partial AUC/,
    );
  });

  test("a wide interval is too small a study", () => {
    expect(said("compare", study([0.8, 0.8], 30, 30), pair).answer).toMatch(/The study is too small to tell\.$/);
    expect(said("compare", study([0.8, 0.8], 3000, 3000), pair).answer).not.toMatch(/too small/);
  });
});

describe("marker", () => {
  // The highest value is a control's.
  const data = { y: [0, 1, 0, 1, 0, 1, 0], a: [7, 6, 5, 4, 3, 2, 1] };

  test.each([
    [{ rule: "specificity", target: 0.9 }, "No cut-off that finds any case reaches a specificity of 90%"],
    [{ rule: "cost", threshold: 0.9 }, "no cut-off does better than treating no one"],
  ])("%o, which no cut-off meets, is put in words", (rule, words) => {
    const { answer, detail, tables, result, values } = said("marker", data, { marker: "a", ...rule });
    expect(answer).toContain(words);
    const titles = tables.flatMap(({ title, id, rows }) => [title, id === "rules" ? rows : ""]);
    expect([answer, detail, titles].join()).not.toMatch(/∞|chose the cut-off/);
    expect(
      viewNamed("marker")
        .data.report(result, { values, outline: outline(data), file: "" })
        .methods.join(),
    ).toContain(words);
  });

  test.each([
    ["death", [0, 1], "For death, a has"],
    ["biopsy", ["benign", "malignant"], "For biopsy “malignant”, a has"],
    ["death", [2, 1], "For death “1”, a has"],
    ["status", ["control", "case"], "a has"],
  ])("the outcome %s, with the values %j, is named where that says something", (outcome, codes, start) => {
    const table = { [outcome]: data.y.map((y) => codes[y]), a: data.a };
    expect(said("marker", table, { outcome, event: codes[1], marker: "a" }).answer).toMatch(new RegExp(`^${start}`));
  });

  test.each([
    [0.55, 15, /too small to tell whether it beats chance/],
    [0.8, 20, /too small to tell how well it does/],
    [0.5, 2000, /not shown to beat chance/],
    [0.8, 200, /\)\. At ≥/],
  ])("an AUC of %d, in two groups of %d", (auc, size, words) => {
    expect(said("marker", study([auc], size, size), { marker: "a" }).answer).toMatch(words);
  });
});

describe("models", () => {
  const data = study([0.6, 0.8, 0.5], 200, 600);
  /** The risk of a normal marker that is `shift` higher in cases, with its odds times `factor`. */
  const risks = (marker, shift, factor) =>
    marker.map((x) => 1 / (1 + (3 / factor) * Math.exp(shift * (shift / 2 - x))));

  test("a better fit and better decisions are joined by “and”, and worse decisions by “but”", () => {
    const models = [["a"], ["a", "b"]];
    expect(said("models", data, { models }).answer).toMatch(/fits better, and decisions improve .* more cases/);
    expect(said("models", data, { models, harm: 0.2 }).answer).toMatch(
      /fits better, but decisions worsen .* fewer cases .* and the harm of testing\.$/,
    );
  });

  test("apparent values make no claim about decisions", () => {
    const { answer, detail } = said("models", data, { models: [["a"], ["a", "b"]], replicates: 0 });
    expect(answer).toMatch(/The model fits better\.$/);
    expect(detail).toMatch(/The apparent AUC changes by [^(]*$/);
    expect(said("models", data, { models: [["b"]], replicates: 0 }).answer).toMatch(/its apparent gain/);
  });

  test("noise whose corrected interval excludes zero is no clear difference", () => {
    const letters = [..."abcdefghijk"];
    const noise = (seed) =>
      study(
        letters.map(() => 0.5),
        100,
        100,
        { seed },
      );
    const settings = { models: [["a"], letters.slice(1)], replicates: 50 };
    const lucky = Array.from({ length: 15 }, (_, seed) => said("models", noise(seed), settings)).find(
      ({ result }) => result.steps[0].byInterval === "better" && result.steps[0].verdict === "unclear",
    );
    expect(lucky.answer).toMatch(/no clear difference, and decisions are not shown to change.*too small to tell/);
    expect(lucky.detail).toMatch(/^The AUC changes by \+[\d.]+, .*overfitting alone can do that/);
    expect(lucky.headline[0].interval).toBeUndefined();
  });

  test("given risks lead with their miscalibration, if they have any", () => {
    const table = { y: data.y, old: risks(data.a, 0.36, 1), next: risks(data.b, 1.19, 0.6) };
    expect(said("models", table, { risks: ["old", "next"] }).answer).toMatch(
      /^In these data, the risks from next are too low \(observed over expected 1\.\d+\)\. Going from old to next/,
    );
    expect(said("models", table, { risks: ["old"] }).answer).toMatch(/^The AUC of old is/);
  });

  test("near copies get no odds ratio", () => {
    const table = { ...data, copy: data.b.map((x) => Math.round(220 * x) / 100) };
    const { tables } = said("models", table, { models: [["b", "copy"]], replicates: 0 });
    const { rows } = tables.find(({ id }) => id === "odds-ratios");
    expect(rows.slice(0, 2).map((row) => row.slice(2, 4).join())).toEqual(Array(2).fill("none: a near copy,–"));
  });
});

test("a table with a count of zero headlines no AUC", () => {
  const { detail } = said("counts", undefined, { tp: 2, fn: 28, fp: 0, tn: 158 });
  expect(detail).toMatch(/the table implies no AUC\.$/);
});

test.each([
  ["auc=0.5&specificity=0.9", "The test finds 10 of them and raises 90 false alarms."],
  ["auc=1&specificity=0.9", "The test finds 100 of them and raises 90 false alarms."],
  ["auc=1&sensitivity=0.9", "The test finds 90 of them and raises 0 false alarms."],
  [
    "auc=0.8&specificity=0.9&prevalence=0.00001",
    "10 have the disease. The test finds 5 of them and raises 99,999 false alarms.",
  ],
])("the edge %s has its answer", async (settings, sentence) => {
  const { figure } = await outcomeOf(viewNamed("sensitivity"), Object.fromEntries(new URLSearchParams(settings)));
  expect(plain(figure.answer)).toContain(sentence);
});

test("the other shape of curve is mentioned only where it changes the answer", () => {
  expect(said("sensitivity", undefined, { auc: 0.8, specificity: 0.9 }).detail).not.toMatch(/other/);
  expect(said("sensitivity", undefined, { auc: 0.9, specificity: 0.99 }).detail).toMatch(
    /the other usual one puts the sensitivity at \d/,
  );
});

test("a gain is told in whole people, and its net worth only where that differs", () => {
  const gain = (threshold) => said("increment", undefined, { auc: 0.8, newAuc: 0.82, threshold });
  expect(gain(0.2).answer).toContain("finds 4 more cases per 1,000 people, with about as many false alarms");
  expect(gain(0.2).detail).not.toContain("It is worth");
  expect(gain(0.02).answer).toMatch(/with \d+ fewer false alarms/);
  expect(gain(0.02).detail).toContain("It is worth");
});
