// The shape of each spline, and whether it bends.
import { listed } from "aucalc";
import type { Axis, Plot, Points } from "../../figure/charts.ts";
import { pNumber, pValue, ratio, short } from "../../figure/format.ts";
import { band, guide, line, nthColour, quiet } from "../../figure/series.ts";
import type { Table } from "../../figure/types.ts";
import { tidy } from "../../params/scales.ts";
import { focusOf, type Scored, type Values } from "./values.ts";
import { testNames } from "./words.ts";

type Spline = Scored["models"][number]["splines"][number];

export const shortValue = short(ratio);

/** The p-value that `bends` rests on, as a step's verdict does. */
const bendP = ({ nonlinearity }: Spline): number | undefined =>
  nonlinearity.p === undefined ? undefined : nonlinearity.cautiousP;

/** Round limits that take in these values. */
function axisOver(label: string, least: number, most: number, logarithmic: boolean): Axis {
  const unit = (value: number): number => 10 ** Math.floor(Math.log10(logarithmic ? value : (most - least) / 2));
  const [min, max] = [Math.floor(least / unit(least)) * unit(least), Math.ceil(most / unit(most)) * unit(most)];
  return { label, min: tidy(min, 12), max: tidy(max, 12), logarithmic };
}

function shapeChart(spline: Spline, place: number, model: number, result: Scored): Plot {
  const { column, transform, median, bends } = spline;
  const name = result.followUp ? "Hazard ratio" : "Odds ratio";
  const shift = transform?.includes("+") ? 1 : 0;
  const x = Array.from(spline.ratio.x, (value) => value + shift);
  // A band that runs off towards 0 or infinity would flatten the curve.
  const within = ({ y }: Points, least: number, most: number): number[] =>
    Array.from(y, (value) => Math.min(most, Math.max(least, value)));
  const ratios = within(spline.ratio, 1e-9, 1e9);
  const [least, most] = [Math.min(...ratios) / 10, Math.max(...ratios) * 10];
  const [low, high] = [within(spline.low, least, most), within(spline.high, least, most)];
  const y = axisOver(`${name} against the median`, Math.min(0.5, ...low), Math.max(2, ...high), true);
  const knots = Array.from(spline.knotValues, (knot) => knot + shift);
  const straight = `a straight line${transform ? " in its logarithm" : ""}`;
  return {
    kind: "plot",
    id: `shape-${place + 1}`,
    title: `The shape of ${column} in model ${model + 1}`,
    caption: `The fit ${bends ? "departs" : "is not shown to depart"} from ${straight} (${pValue(bendP(spline))}). Ratios are against the median of ${shortValue(median)}, with any other predictors held fixed, from the 1st percentile to the 99th${result.part ? " of the development rows" : ""}. The band is Wald’s, pointwise.`,
    x: axisOver(
      column + (shift ? " + 1" : ""),
      x[0]!,
      x.at(-1)!,
      transform !== undefined || (x[0]! > 0 && x.at(-1)! > 100 * x[0]!),
    ),
    y,
    series: [
      quiet(guide("No effect", [x[0]!, x.at(-1)!], [1, 1])),
      band("95% band", nthColour(model), x, within(spline.low, y.min, y.max), within(spline.high, y.min, y.max)),
      line("Spline", nthColour(model), { x, y: ratios }),
      { label: "Knots", mark: "rings", colour: "ink", x: knots, y: knots.map((knot) => ratios[x.indexOf(knot)]!) },
    ],
  };
}

/** One for each column: from the model in focus, or else from the last that has it. */
export function shapeCharts(result: Scored, values: Values): Plot[] {
  const order = [...result.models.keys(), focusOf(result, values)];
  const latest = new Map(
    order.flatMap((i) => result.models[i]!.splines.map((spline) => [spline.column, { spline, i }] as const)),
  );
  return Array.from(latest.values(), ({ spline, i }, place) => shapeChart(spline, place, i, result));
}

export function splinesTable({ models }: Scored): Table[] {
  const all = models.flatMap(({ splines }, i) => splines.map((spline) => ({ spline, i })));
  if (all.length === 0) return [];
  const isSmall = all.some(({ spline }) => bendP(spline) !== spline.nonlinearity.p);
  return [
    {
      id: "splines",
      title: "Tests of non-linearity",
      columns: [
        "Predictor",
        "Model",
        "Knots",
        "χ²",
        "df",
        "p",
        ...(isSmall ? ["p, allowing for the small sample"] : []),
      ],
      rows: all.map(({ spline, i }) => [
        spline.column,
        String(i + 1),
        listed(Array.from(spline.knotValues, shortValue)),
        ratio(spline.nonlinearity.chiSquare),
        String(spline.nonlinearity.added),
        pNumber(spline.nonlinearity.p),
        ...(isSmall ? [pNumber(bendP(spline))] : []),
      ]),
      note: `Each restricted cubic spline is compared with a straight line, after any logarithm, by ${testNames[all[0]!.spline.nonlinearity.kind]}. Knots are the 5th, 35th, 65th and 95th percentiles of the rows that were fitted.`,
    },
  ];
}
