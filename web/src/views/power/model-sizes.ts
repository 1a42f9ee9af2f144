// The figure of the power view for a risk model: Riley's sample sizes.
import type { ModelSize, PowerParameters, PowerResult, SizeCriterion } from "aucalc";
import type { Plot } from "../../figure/charts.ts";
import { counted, decimal, people, say, shortDecimal, shortPercent, strong } from "../../figure/format.ts";
import { line, point, quiet } from "../../figure/series.ts";
import type { Figure, Sentence, Table } from "../../figure/types.ts";
import { axisOf } from "../shared/charts.ts";

const criteria: Record<SizeCriterion, [goal: string, reason: string]> = {
  shrinkage: ["coefficients that need at most 10% shrinkage", "limit overfitting"],
  optimism: ["optimism of at most 0.05 in Nagelkerke’s R²", "limit the optimism of its fit"],
  overallRisk: ["the overall risk within 0.05", "pin down the overall risk"],
  observedToExpected: ["a 95% interval 0.2 wide, for observed over expected", "pin down observed over expected"],
  calibrationSlope: ["a 95% interval 0.2 wide, for the calibration slope", "pin down the calibration slope"],
  auc: ["a 95% interval 0.1 wide, for the AUC", "pin down the AUC"],
};

const needs = (size: ModelSize | undefined): Sentence =>
  size
    ? say`${strong(counted(size.people, "person", "people"))}, to ${criteria[size.binding][1]}`
    : strong("over a thousand million people");

function criteriaTable({ sampleSize: { development, validation } }: PowerResult): Table {
  const rows = (stage: string, size: ModelSize | undefined): string[][] =>
    size?.criteria.map((each) => [
      `${stage}: ${criteria[each.criterion][0]}`,
      people(each.people),
      people(each.cases),
      each.criterion === size.binding ? "yes" : "",
    ]) ?? [];
  return {
    id: "model-sizes",
    title: "Riley’s criteria",
    columns: ["Goal", "People", "With the outcome", "Binds"],
    rows: [...rows("Develop", development), ...rows("Validate", validation)],
    note: "Each study needs the largest of its three sizes. They are for a yes-or-no outcome, in independent people drawn as they come.",
  };
}

function sizeChart({ curves, sampleSize: { development, validation } }: PowerResult, { auc }: PowerParameters): Plot {
  const sizes = [...curves.development.y, ...curves.validation.y, development?.people, validation?.people];
  const decades = sizes.flatMap((size) => (size ? [Math.log10(size)] : []));
  const [min, max] = decades.length > 0 ? [Math.floor(Math.min(...decades)), Math.floor(Math.max(...decades))] : [2, 2];
  return {
    kind: "plot",
    id: "model-size",
    title: "People needed, against the model’s AUC",
    cornerLegend: true,
    caption: "The dots mark the AUC that you expect. If it is uncertain, plan for the largest size over its range.",
    x: axisOf("auc"),
    y: { label: "People in the study", min: 10 ** min, max: 10 ** (max + 1), format: "whole", logarithmic: true },
    series: [
      ...(curves.development.x.length > 0 ? [line("To develop", "model", curves.development)] : []),
      line("To validate", "other", curves.validation, "dashed"),
      quiet(point("To develop", auc, development?.people, "model")),
      quiet(point("To validate", auc, validation?.people, "other")),
    ],
  };
}

export function modelSizesFigure(result: PowerResult, values: PowerParameters): Figure {
  const { development, validation } = result.sampleSize;
  const { auc, prevalence, terms } = values;
  return {
    answer:
      terms === undefined
        ? say`Validating a risk model takes ${needs(validation)}.`
        : say`Developing a risk model with ${counted(terms, "candidate term")} takes ${needs(development)}. Validating it takes ${needs(validation)}.`,
    detail: say`That assumes an AUC of ${shortDecimal(auc)}, a prevalence of ${shortPercent(prevalence)}, and a calibrated model whose log odds are normal in each group.`,
    headline: [
      { label: "People, to develop", value: people(development?.people) },
      { label: "Of them, with the outcome", value: people(development?.cases) },
      { label: "People, to validate", value: people(validation?.people) },
      { label: "Cox and Snell’s R²", value: decimal(result.coxSnell) },
    ],
    notes: [],
    charts: [sizeChart(result, values)],
    tables: development || validation ? [criteriaTable(result)] : [],
  };
}
