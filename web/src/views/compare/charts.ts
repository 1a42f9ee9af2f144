import type { ComparedCurve, CompareResult } from "aucalc";
import type { Colour, Plot, Series } from "../../figure/charts.ts";
import { interval } from "../../figure/format.ts";
import { line } from "../../figure/series.ts";
import { aucLimit } from "../shared/areas.ts";
import { rocChart } from "../shared/charts.ts";
import { groupSizes, rangeShade, rangeStated } from "../shared/data-words.ts";
import { show } from "../shared/measures.ts";
import { aucCourseChart, incidenceChart, type Look } from "../time/charts.ts";
import type { Labels } from "../view.ts";
import { nameOf, type Values } from "./answer.ts";

/** With follow-up, the AUCs over time take the place of the partial range, which moves into a section. */
function overTime(result: CompareResult, values: Values, partial: Plot): Plot[] {
  const { first, second, followUp, paired } = result;
  if (!followUp) return [partial];
  const looks = [first, second].map((curve, i): Look => ({
    label: nameOf(curve, values),
    colour: i === 0 ? "model" : "other",
  }));
  return [
    aucCourseChart(
      result,
      [first, second].map(({ aucOverTime }, i) => ({ ...looks[i]!, course: aucOverTime!, banded: true })),
    ),
    incidenceChart(
      result,
      "Risk over time",
      followUp.incidence,
      paired ? [{ label: "Everyone", colour: "ink" }] : looks,
    ),
    { ...partial, section: "areas" },
  ];
}

export function compareCharts(result: CompareResult, values: Values, labels: Labels): Plot[] {
  const { first, second } = result;
  const curves = (label: (curve: ComparedCurve) => string): Series[] => [
    line(label(first), "model", first.roc),
    line(label(second), "other", second.roc, "dashed"),
  ];
  const symmetric = (curve: ComparedCurve, colour: Colour): Series => ({
    ...line(`${nameOf(curve, values)}, constant DOR`, colour, curve.constantDorRoc, "dotted"),
    mark: "guide",
  });
  const whole = rocChart(
    `From ${groupSizes(result, labels)}. The AUCs’ 95% intervals are ${interval(first.logit.auc, aucLimit)} and ${interval(second.logit.auc, aucLimit)}.`,
    [rangeShade(values), ...curves((curve) => `${nameOf(curve, values)}, AUC ${show.auc(curve.auc.estimate)}`)],
  );
  const near = rocChart(
    `The range of the partial AUC, ${rangeStated(values)}, enlarged.`,
    curves((curve) => nameOf(curve, values)),
  );
  const theory = rocChart(
    `Each dotted curve is the symmetric one with the same AUC.${first.fit || second.fit ? ` From the curves’ shapes, Parodi’s rule advises comparing the ${result.recommended === "auc" ? "whole" : "partial"} AUCs.` : ""} After Parodi’s figures 6 and 7.`,
    [symmetric(first, "model"), symmetric(second, "other"), ...curves((curve) => nameOf(curve, values))],
  );
  const zoom =
    values.minSensitivity === undefined
      ? { x: { ...near.x, max: values.maxFpr ?? 1 } }
      : { y: { ...near.y, min: values.minSensitivity } };
  return [
    { ...whole, title: "ROC curves" },
    ...overTime(result, values, { ...near, ...zoom, id: "partial", title: "The partial range", square: false }),
    { ...theory, id: "theory", title: "The data against theory" },
  ];
}
