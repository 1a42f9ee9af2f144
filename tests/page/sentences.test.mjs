// What the views say, where a sentence could be untrue.
import { defaults, load } from "aucalc";
import { describe, expect, test } from "vitest";
import { viewNamed } from "../../web/src/views/index.ts";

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
      /^a does worse than b: AUC 0\.[67]\d+ against 0\.[89]\d+, a difference of −0\.\d+ \(95% interval −0\.\d+ to −0\.\d+, p = /,
    );
    expect(said("compare", data, { marker: "b", other: "a" }).answer).toMatch(/^b does better than a: .* of \+0\./);
  });

  test("a leaning curve is advice, and the whole AUC leads", () => {
    const crossing = study([0.8, 0.8], 300, 300, { varianceRatios: [4, 1], correlation: 0.5 });
    const { answer, detail } = said("compare", crossing, pair);
    expect(answer).toMatch(/^These data show no clear difference between a and b: AUC/);
    expect(detail).toMatch(/^The curve of a \(p = .*\) seems asymmetric.*partial AUCs too/);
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
    const outline = { columns: ["y", "a"].map((name, position) => ({ name, position, numeric: true })) };
    expect(viewNamed("marker").data.report(result, { values, outline, file: "" }).methods.join()).toContain(words);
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

test("a table with a count of zero headlines no AUC", () => {
  const { detail } = said("counts", undefined, { tp: 2, fn: 28, fp: 0, tn: 158 });
  expect(detail).toMatch(/the table implies no AUC\.$/);
});
