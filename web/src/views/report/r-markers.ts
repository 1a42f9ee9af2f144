// The R script of the marker view. It ends with the report's figures in the list `figures`.
import type { Direction, MarkerFigures, PartialRange } from "aucalc";
import { isNoCutoff, type Values } from "../marker/cutoff-text.ts";
import { awaitsPrevalence } from "../questions/prevalence.ts";
import type { ReportContext } from "../view.ts";
import { rCountCheck, rScores, rValue } from "./r-reading.ts";

/** pROC takes no infinite value, and ranks give the same curve. */
export const rRoc = (rows: string, scores: string, direction: Direction): string =>
  `roc(y[${rows}], rank(${scores}[${rows}]), levels = 0:1, direction = "${direction === "lower" ? ">" : "<"}")`;

export function rRange({ maxFpr = 1, minSensitivity }: PartialRange): string {
  return minSensitivity === undefined
    ? `partial.auc = c(1, 1 - ${maxFpr})`
    : `partial.auc = c(1, ${minSensitivity}), partial.auc.focus = "sensitivity"`;
}

/** Which of the values `x` are positive. */
export function rPositive(result: MarkerFigures, { direction }: Values, x: string): string {
  if (isNoCutoff(result.cutoff, result.atCutoff.cells)) return `rep(FALSE, length(${x}))`;
  return `${x} ${direction === "lower" ? "<=" : ">="} ${rValue(result.cutoff, result.beyondLimits)}`;
}

/** From `figures`' sensitivity and specificity. `own` is the sample's prevalence. */
export function rPredictiveValues(values: Values, own: string): string {
  if (awaitsPrevalence(values)) return "";
  return `
p <- ${values.prevalence ?? own}
right <- c(p * figures$sensitivity[[1]], (1 - p) * figures$specificity[[1]])
figures$ppv <- right[1] / (right[1] + 1 - p - right[2])
figures$npv <- right[2] / (right[2] + p - right[1])`;
}

/** Each zone's people and likelihood ratio, from the lowest values. `x`, `y` and `w` are of the rows in use. */
export function rZones(
  { zoneCutoffs, beyondLimits }: MarkerFigures,
  { direction }: Values,
  [x, y, w]: string[],
): string {
  if (zoneCutoffs.length === 0) return "";
  return `
zone <- findInterval(${x}, c(${zoneCutoffs.map((cutoff) => rValue(cutoff, beyondLimits)).join(", ")})${direction === "lower" ? ", left.open = TRUE" : ""})
in_zones <- function(weights) sapply(0:${zoneCutoffs.length}, function(k) sum(weights[zone == k]))
figures$zone_cases <- in_zones(${y} == 1)
figures$zone_controls <- in_zones(${y} == 0 & ${w} > 0)
figures$zone_likelihood_ratios <- proportions(in_zones(${w} * ${y})) / proportions(in_zones(${w} * (1 - ${y})))`;
}

/** The lines that give one sample's `figures`, from its `d` and `y`. */
export function markerLines(result: MarkerFigures, context: ReportContext<Values>): string {
  const { values } = context;
  return `${rScores("x", context, result, result.marker, values.grades)}
used <- !is.na(x)
${rCountCheck("y[used]", result)}

curve <- ${rRoc("used", "x", values.direction)}
positive <- ${rPositive(result, values, "x[used]")}
tp <- sum(positive[y[used] == 1])
fp <- sum(positive[y[used] == 0])
fn <- found[1] - tp
tn <- found[2] - fp
wilson <- function(hits, total) c(hits / total, suppressWarnings(prop.test(hits, total, correct = FALSE))$conf.int)
figures <- list(
  auc = with_interval(curve),
  delong = as.numeric(suppressWarnings(ci.auc(curve, method = "delong")))[c(2, 1, 3)],
  partial_auc = as.numeric(auc(curve, ${rRange(values)})),
  cells = c(tp = tp, fn = fn, fp = fp, tn = tn),
  sensitivity = wilson(tp, tp + fn),
  specificity = wilson(tn, tn + fp)
)${rPredictiveValues(values, "mean(y[used])")}${rZones(result, values, ["x[used]", "y[used]", "1"])}
plot(curve, legacy.axes = TRUE)
`;
}
