// Logit intervals, against the delta method worked from the rows.
import { load } from "aucalc";
import { expect, test } from "vitest";

const calc = await load();
const { outcomes, markers } = calc.simulate({ aucs: [0.9, 0.7], cases: 30, controls: 45 });
const table = { y: outcomes, a: markers[0], b: markers[1] };
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const varianceOfMean = (values) => mean(values.map((value) => (value - mean(values)) ** 2)) / (values.length - 1);

function delong(scores) {
  const [cases, controls] = [scores.slice(0, 30), scores.slice(30)];
  const ofCases = cases.map((x) => mean(controls.map((y) => Number(x > y))));
  const ofControls = controls.map((y) => mean(cases.map((x) => Number(x > y))));
  return { estimate: mean(ofCases), se: Math.sqrt(varianceOfMean(ofCases) + varianceOfMean(ofControls)) };
}

/** For an area that is at most `most`. */
function logitInterval({ estimate, se }, most = 1) {
  const odds = estimate / (most - estimate);
  const factor = Math.exp((1.959963984540054 * se * most) / (estimate * (most - estimate)));
  const limit = (x) => expect.closeTo((most * x) / (1 + x), 12);
  return { estimate: limit(odds), low: limit(odds / factor), high: limit(odds * factor) };
}

test("every view gives the AUC's logit interval", () => {
  const common = { outcome: "y", replicates: 0 };
  const [a, b] = markers.map((scores) => logitInterval(delong(scores)));
  expect(calc.marker(table, { ...common, marker: "a" }).logit.auc).toMatchObject(a);
  expect(calc.compare(table, { ...common, marker: "a", other: "b" })).toMatchObject({
    first: { logit: { auc: a } },
    second: { logit: { auc: b } },
  });
  expect(calc.models(table, { ...common, models: [["a"]] }).models[0].aucLogit).toMatchObject(a);
  expect([...calc.screen(table, common)]).toMatchObject([{ aucLogit: a }, { aucLogit: b }]);
});

test.each([
  [{ maxFpr: 0.2 }, 0.2],
  [{ minSensitivity: 0.7 }, 0.3],
])("the partial AUC's logit interval for %o uses the spread of its resamples", (range, width) => {
  const { work, result } = calc.plan.marker(table, { outcome: "y", marker: "a", replicates: 200, ...range });
  const areas = Array.from({ length: 200 }, (_, i) => calc.draw(work, i, 1)[0]);
  const { partialAuc, logit } = result(calc.draw(work, 0, 200));
  const se = Math.sqrt(200 * varianceOfMean(areas));
  expect(logit.partialAuc).toMatchObject(logitInterval({ estimate: partialAuc.estimate, se }, width));
});
