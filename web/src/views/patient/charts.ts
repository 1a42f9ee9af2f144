import type { Cells, PatientCurves, PatientResult } from "aucalc";
import type { Branch, Chart, Colour, Dash, Handle, Nomogram, Plot, Tree } from "../../figure/charts.ts";
import { people } from "../../figure/format.ts";
import { guide, line, point, quiet, weak } from "../../figure/series.ts";
import { tidy } from "../../params/scales.ts";
import { fractionHandle, shareAxis } from "../shared/charts.ts";
import { measures } from "../shared/measures.ts";
import { casesName, controlsName, diseaseName, testName } from "../shared/words.ts";
import type { Labels } from "../view.ts";
import { chanceFormat, pairsOf, type Values } from "./words.ts";

const outcomes = [
  { label: "Positive result", colour: "case", dash: "solid", after: "afterPositive", ratio: "positiveLikelihoodRatio" },
  {
    label: "Negative result",
    colour: "control",
    dash: "dashed",
    after: "afterNegative",
    ratio: "negativeLikelihoodRatio",
  },
] as const;

function tree(cells: Cells, { second }: PatientResult, labels: Labels): Tree {
  const ill = (count: number): string =>
    labels.caseLabel === undefined
      ? `${count === 1 ? "has" : "have"} the disease`
      : `${count === 1 ? "is" : "are"} in the “${labels.caseLabel}” group`;
  const { tp, fn, fp, tn } = cells;
  const group = (label: string, colour: Colour, positive: "tp" | "fp", negative: "fn" | "tn"): Branch => {
    const tested = (counts: Cells, words: string[]): Branch[] => [
      { label: words[0]!, count: counts[positive], colour, shaded: true },
      { label: words[1]!, count: counts[negative], colour },
    ];
    const parts = tested(cells, ["test positive", "test negative"]).map((part, i) => {
      const again = i === 0 ? second?.positives : second?.negatives;
      return { ...part, parts: again && tested(again, ["then +", "then −"]) };
    });
    return { label, count: cells[positive] + cells[negative], colour, parts };
  };
  const share = (cases: number, others: number, result: string): string =>
    cases + others === 0 ? "" : ` Of the ${people(cases + others)} who test ${result}, ${people(cases)} ${ill(cases)}.`;
  const total = tp + fn + fp + tn;
  return {
    kind: "tree",
    id: "tree",
    title: `${people(total)} people like this patient`,
    caption: `Shaded boxes are positive results.${share(tp, fp, "positive")}${share(fn, tn, "negative")}${second ? " The second test is taken to be independent of the first." : ""}`,
    root: {
      label: "people",
      count: total,
      colour: "reference",
      parts: [group(casesName(labels), "case", "tp", "fn"), group(controlsName(labels), "control", "fp", "tn")],
    },
  };
}

/** Round values whose logarithms are evenly spaced, over these decades. */
function stopsOver(from: number, to: number, valueOf: (power: number) => number): Handle["stops"] {
  const steps = Array.from({ length: 20 * (to - from) + 1 }, (_, i) => tidy(valueOf(10 ** (from + i / 20))));
  const stops = [...new Set(steps)];
  return { x: stops, y: stops };
}

function nomogram(result: PatientResult, values: Values, labels: Labels): Nomogram {
  const { prevalence, threshold } = values;
  const chance = chanceFormat(values);
  const at = (value: number): Nomogram["before"] => ({ value, reading: chance(value) });
  const decades = Math.min(9, Math.max(3, Math.ceil(-Math.log10(Math.min(prevalence, 1 - prevalence)) - 1e-6)));
  const results = outcomes.flatMap((outcome) => {
    const [ratio, after] = [result[outcome.ratio], result[outcome.after]];
    return ratio === undefined || after === undefined ? [] : [{ ...outcome, ratio, after: at(after) }];
  });
  const ratios = outcomes.flatMap(({ ratio: parameter }, i): Handle[] => {
    const x = values[parameter];
    // Each stops short of 1, which would fix no sensitivity.
    const stops = stopsOver(0.05, 3.05, (power) => Math.min(1000, power) ** (1 - 2 * i));
    return x === undefined ? [] : [{ parameter, label: measures[parameter].name, x, stops }];
  });
  const ends = results.map(({ label, after }) => `${after.reading} after a ${label.toLowerCase()}`).join(" and ");
  const beyond = results.some(({ after: { value } }) => Math.min(value, 1 - value) < 0.99 * 10 ** -decades);
  const certain = results.some(({ ratio }) => ratio === 0 || ratio === Infinity);
  return {
    kind: "nomogram",
    id: "nomogram",
    title: "Fagan’s nomogram",
    caption: `A straight line from ${chance(prevalence)}, through the likelihood ratio of ${testName(labels, result.second ? "the first test" : "the test")}, ends at ${ends}.${certain ? " A ratio of 0 or ∞ is off the scale, and has no line." : beyond ? " What lies beyond the scale is written at its end." : ""}`,
    hint: ratios.length > 0 ? "Drag the starting point, or a ratio." : "Drag the starting point.",
    axes: ["Probability before", "Likelihood ratio", "Probability after"],
    decades,
    before: at(prevalence),
    results,
    threshold: threshold === undefined ? undefined : at(threshold),
    handles: [
      {
        parameter: "prevalence",
        label: `Probability before ${testName(labels)}`,
        reading: chance(prevalence),
        x: prevalence,
        stops: stopsOver(-decades, decades, (odds) => odds / (1 + odds)),
      },
      ...ratios,
    ],
  };
}

/** For the four pairs of results of two tests. */
const pairLooks: [Colour, Dash][] = [
  ["fifth", "solid"],
  ["other", "dash-dot"],
  ["third", "long"],
  ["fourth", "dashed"],
];

function afterAgainstBefore(result: PatientResult, curves: PatientCurves, values: Values, labels: Labels): Plot {
  const { prevalence, threshold } = values;
  const before = (curves.afterPositive.x.length > 0 ? curves.afterPositive : curves.afterNegative).x;
  return {
    kind: "plot",
    id: "post-test",
    title: `Probability of ${diseaseName(labels)} after ${testName(labels)}`,
    caption: "The further a curve lies from the diagonal, the more that result tells.",
    square: true,
    x: shareAxis(`Probability before ${testName(labels)}`),
    y: shareAxis(`Probability after ${testName(labels)}`),
    series: [
      guide("No information", [0, 1], [0, 1]),
      ...(threshold === undefined ? [] : [guide("Threshold", [0, 1], [threshold, threshold], "solid")]),
      ...outcomes.flatMap(({ label, colour, dash, after }) => [
        line(label, colour, curves[after], dash),
        quiet(point(label, prevalence, result[after], colour)),
      ]),
      ...(result.second ? pairsOf(result.second) : []).map(({ name, label }, i) =>
        weak(line(label, pairLooks[i]![0], curves[name], pairLooks[i]![1])),
      ),
    ],
    handle: fractionHandle("prevalence", `Probability before ${testName(labels)}`, prevalence, {
      x: before,
      y: before,
    }),
  };
}

export function patientCharts(result: PatientResult, curves: PatientCurves, values: Values, labels: Labels): Chart[] {
  return [
    ...(result.people ? [tree(result.people, result, labels)] : []),
    nomogram(result, values, labels),
    afterAgainstBefore(result, curves, values, labels),
  ];
}
