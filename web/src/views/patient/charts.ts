import type { PatientCurves, PatientResult } from "aucalc";
import type { Chart, Plot } from "../../figure/charts.ts";
import { guide, line, point, quiet } from "../../figure/series.ts";
import { fractionHandle, iconArray, shareAxis } from "../shared/charts.ts";
import { diseaseName, testName } from "../shared/words.ts";
import type { Labels } from "../view.ts";
import type { Values } from "./words.ts";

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
      ...(threshold === undefined ? [] : [guide("Threshold", [0, 1], [threshold, threshold], "dash-dot")]),
      line("Positive result", "case", curves.afterPositive),
      line("Negative result", "control", curves.afterNegative, "dashed"),
      quiet(point("After a positive result", prevalence, result.afterPositive, "case")),
      quiet(point("After a negative result", prevalence, result.afterNegative, "control")),
    ],
    handle: fractionHandle("prevalence", `Probability before ${testName(labels)}`, prevalence, {
      x: before,
      y: before,
    }),
  };
}

export function patientCharts(result: PatientResult, curves: PatientCurves, values: Values, labels: Labels): Chart[] {
  return [
    afterAgainstBefore(result, curves, values, labels),
    ...(result.people ? [iconArray(result.people, labels)] : []),
  ];
}
