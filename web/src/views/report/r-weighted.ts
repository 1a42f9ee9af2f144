// The R script of the marker view, for rows with weights, clusters or follow-up.
import type { Direction, MarkerFigures, PartialRange, RowCounts } from "aucalc";
import type { Values } from "../marker/cutoff-text.ts";
import type { Followed } from "../time/words.ts";
import type { ReportContext } from "../view.ts";
import { rFollowUp, rScoreCheck } from "./r-follow-up.ts";
import { rPositive, rPredictiveValues, rZones } from "./r-markers.ts";
import { rCountCheck, rDesign, rScores, type RTable } from "./r-reading.ts";

export const signed = (scores: string, direction: Direction): string => (direction === "lower" ? `-${scores}` : scores);

/** Keeps the rows that are complete in the design and in these variables. */
export function rComplete(context: RTable, counts: RowCounts & Followed, variables: string[]): string {
  const all = ["y", "w", "unit", ...(counts.followUp ? ["time", "ending"] : []), ...variables];
  const inRows = (rows: string): string => `at_horizon(time[${rows}], ending[${rows}], sampling[${rows}])`;
  const weighing = variables.includes("group")
    ? `ave(as.numeric(i), group[i], FUN = function(j) ${inRows("j")})`
    : inRows("i");
  const atHorizon = `
sampling <- w
weights_in <- function(i) ${weighing}
y <- is_case(time, ending)
w <- weights_in(seq_along(y))`;
  return `${rDesign(context, counts)}${counts.followUp ? `\n${rFollowUp(context, counts)}` : ""}
used <- complete.cases(${all.join(", ")})
${all.map((name) => `${name} <- ${name}[used]`).join("\n")}${counts.followUp ? atHorizon : ""}
${rCountCheck("y[w > 0]", counts)}`;
}

export const rFollowed = "data.frame(time, ending)";

export function rPartial({ maxFpr = 1, minSensitivity }: PartialRange): string {
  const [along, height, width] =
    minSensitivity === undefined
      ? ["curve$fpr", "curve$tpr", maxFpr]
      : ["rev(1 - curve$tpr)", "rev(1 - curve$fpr)", `1 - ${minSensitivity}`];
  return `partial <- function(curve, along = ${along}, height = ${height}) {
  run <- diff(pmin(along, ${width}))
  sum((run * (head(height, -1) + diff(height) * run / diff(along) / 2))[run > 0])
}`;
}

export const rPlot = (curve: string): string =>
  `plot(${curve}$fpr, ${curve}$tpr, type = "l", xlab = "1 - specificity", ylab = "Sensitivity")`;

export function weightedMarkerLines(result: MarkerFigures, context: ReportContext<Values>): string {
  const { values } = context;
  return `${rScores("x", context, result, result.marker, values.grades)}
${rComplete(context, result, ["x"])}

curve <- curve_of(${signed("x", values.direction)}, y, w)
${rPartial(values)}
positive <- ${rPositive(result, values, "x")}
# A weighted share, with Wilson's interval at its effective sample size.
wilson <- function(hit, rows) {
  share <- weighted.mean(hit[rows], w[rows])
  variance <- sum(rowsum(w[rows] * (hit[rows] - share), unit[rows])^2) / sum(w[rows])^2
  size <- (if (variance > 1e-20) share * (1 - share) / variance else effective(rows)) * (qnorm(0.975) / qt(0.975, freedom()))^2
  c(share, suppressWarnings(prop.test(share * size, size, correct = FALSE))$conf.int)
}
figures <- list(
  auc = with_interval(curve),
  delong = pmin(1, pmax(0, curve$area + c(0, -1, 1) * reach_of(curve))),
  partial_auc = partial(curve),
  cells = c(tp = sum(positive & y), fn = sum(!positive & y), fp = sum(positive & !y & w > 0), tn = sum(!positive & !y & w > 0)),
  sensitivity = wilson(positive, y == 1),
  specificity = wilson(!positive, y == 0)
)${rPredictiveValues(values, "weighted.mean(y, w)")}${rScoreCheck(context, result, `list(x = ${signed("x", values.direction)})`, rFollowed)}${rZones(result, values, ["x", "y", "w"])}
${rPlot("curve")}
`;
}
