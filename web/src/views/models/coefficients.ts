// The fitted models' terms, and whether one hazard ratio describes each.
import { type Estimate, listed, type ModelsResult } from "aucalc";
import {
  againstOne,
  clearOf,
  decimal,
  pNumber,
  pValue,
  shortPercent,
  upperFirst,
  withInterval,
} from "../../figure/format.ts";
import type { Table } from "../../figure/types.ts";
import { isSimple } from "../shared/data-words.ts";
import { horizonNamed } from "../time/words.ts";
import type { Values } from "./values.ts";
import { shortValue } from "./shapes.ts";
import { regressionNames, testNames } from "./words.ts";

type Model = ModelsResult["models"][number];
type Term = Model["terms"][number];

const digits = (coefficient: number): string => coefficient.toPrecision(5).replace("-", "−");

function termName({ column, level, reference, transform }: Term): string {
  if (level !== undefined) return `${column}: ${level} against ${reference}`;
  return transform ? `${column}${transform.includes("+") ? " + 1" : ""}, per doubling` : `${column}, per unit`;
}

const ratioCell = (ratio: Estimate): string =>
  withInterval(ratio, Math.abs(ratio.estimate - 1) < 0.1 ? clearOf(1, decimal) : againstOne);

/** A spline has one row, since no term of it means anything alone. */
function splineRow({
  column,
  lowerQuartile,
  upperQuartile,
  quartileRatio,
  association,
}: Model["splines"][number]): string[] {
  const name = `${column}, spline${quartileRatio ? `: ${shortValue(upperQuartile)} against ${shortValue(lowerQuartile)}` : ""}`;
  return [name, quartileRatio ? ratioCell(quartileRatio) : "–", "–", "–", pNumber(association.p)];
}

function termCells(term: Term): string[] {
  const [ratio, perSd] = term.hazardRatio
    ? [term.hazardRatio, term.hazardRatioPerSd]
    : [term.oddsRatio!, term.oddsRatioPerSd];
  return [
    term.nearCopy ? "none: a near copy" : ratioCell(ratio),
    term.level === undefined && !term.nearCopy ? withInterval(perSd, againstOne) : "–",
    digits(term.coefficient.estimate),
    pNumber(term.p),
  ];
}

function methodStated(result: ModelsResult, values: Values): string {
  const { regression, followUp } = result;
  const [spline] = result.models.flatMap(({ splines }) => splines);
  const robust = !isSimple(values) || regression === "fine-gray";
  return [
    result.penalty === "firth"
      ? "Firth’s logistic regression, with the intercept refitted. The 95% intervals and the tests are from the penalised likelihood."
      : `${upperFirst(regressionNames[regression!])}, with Wald’s 95% intervals and tests${robust ? ", on the sandwich variance" : ""}.`,
    result.validation && "Only the development rows were fitted.",
    spline &&
      `A spline’s ratio is of its upper quartile against its lower, and its p is of all its terms, by ${testNames[spline.association.kind]}. Its coefficients are in the model’s equation.`,
    regression === "fine-gray" && "The ratios are of the subdistribution’s hazard.",
    "Logarithms are to base 2.",
    values.prevalence !== undefined &&
      `Intercepts are moved to the stated prevalence of ${shortPercent(values.prevalence)}.`,
    followUp &&
      `The risk at ${horizonNamed(result)} is 1 − exp(−exp(intercept + the sum of the terms)). The last column tests whether a ratio is the same at all times.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function coefficientsTable(result: ModelsResult, values: Values): Table {
  const ratio = result.followUp ? "Hazard ratio" : "Odds ratio";
  const inTime = (cell: string): string[] => (result.followUp ? [cell] : []);
  return {
    id: result.followUp ? "hazard-ratios" : "odds-ratios",
    title: `${ratio}s`,
    columns: ["Predictor", "Model", ratio, "Per SD", "Coefficient", "p", ...inTime("Proportional hazards, p")],
    rows: result.models.flatMap(({ terms, splines, intercept, hazardChecks }, i) => [
      ...terms
        .filter(({ splineTerm = 1 }) => splineTerm === 1)
        .map((term) => {
          const isOwn = ({ column }: { column: string }): boolean => column === term.column;
          const [name, ...cells] = term.splineTerm
            ? splineRow(splines.find(isOwn)!)
            : [termName(term), ...termCells(term)];
          return [name!, String(i + 1), ...cells, ...inTime(pNumber(hazardChecks.find(isOwn)?.p))];
        }),
      ["Intercept", String(i + 1), "–", "–", digits(intercept!), "–", ...inTime("–")],
    ]),
    note: methodStated(result, values),
  };
}

/** A note for each model in which the core finds a hazard ratio that varies. */
export function hazardNotes({ models }: ModelsResult): string[] {
  return models.flatMap(({ hazardChecks }, i) => {
    const varying = hazardChecks
      .filter(({ varies }) => varies)
      .map(({ column, p, fades }) => `${column} (${fades ? "its effect fades; " : ""}${pValue(p)})`);
    if (varying.length === 0) return [];
    return `In model ${i + 1}, one hazard ratio does not describe ${listed(varying, "disjunction")}. The ratio shown is an average over the follow-up, so check the calibration at your horizon.`;
  });
}
