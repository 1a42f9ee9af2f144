// The models' charts against time.
import type { Colour, Plot } from "../../figure/charts.ts";
import { nthColour } from "../../figure/series.ts";
import { aucCourseChart, incidenceChart } from "../time/charts.ts";
import { horizonNamed } from "../time/words.ts";
import type { Scored, Values } from "./values.ts";
import { modelLegend, riskGroupNames } from "./words.ts";

/** For the groups between the lowest, which is in the controls' colour, and the highest, in the cases'. */
const middling: Colour[] = ["third", "fourth", "fifth", "other", "ink"];

export function modelsOverTime(result: Scored, values: Values, focus: number): Plot[] {
  const { incidence } = result.models[focus]!.curves;
  if (!incidence) return [];
  const groups = riskGroupNames(result).map(
    (label, i, { length }) =>
      ({
        label,
        colour: i === 0 ? "control" : i === length - 1 ? "case" : middling[i - 1]!,
      }) as const,
  );
  const risks = incidenceChart(result, `Risk over time, by model ${focus + 1}’s risk group`, incidence, groups);
  const courses = result.models.map(({ curves }, i) => ({
    label: modelLegend(result, i, values),
    colour: nthColour(i),
    course: curves.aucOverTime!,
    banded: i === focus || i === focus - 1,
  }));
  return [
    { ...risks, caption: `The groups are by predicted risk at ${horizonNamed(result)}. ${risks.caption}` },
    aucCourseChart(result, courses, result.fitted ? " The AUCs are apparent." : ""),
  ];
}
