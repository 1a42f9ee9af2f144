// The R scripts of the marker and compare views. Each ends with the report's figures in the list `figures`.
import type { CompareResult, Direction, MarkerResult, PartialRange } from "aucalc";
import type { Values as CompareValues } from "../compare/answer.ts";
import { isNoCutoff, type Values } from "../marker/cutoff-text.ts";
import { awaitsPrevalence } from "../questions/prevalence.ts";
import type { ReportContext } from "../view.ts";
import { rCategory, rCountCheck, rReading, rScores, rValue } from "./r-reading.ts";
import { rLabels } from "./r-text.ts";

/** pROC takes no infinite value, and ranks give the same curve. */
const rRoc = (rows: string, scores: string, direction: Direction): string =>
  `roc(y[${rows}], rank(${scores}[${rows}]), levels = 0:1, direction = "${direction === "lower" ? ">" : "<"}")`;

function rRange({ maxFpr = 1, minSensitivity }: PartialRange): string {
  return minSensitivity === undefined
    ? `partial.auc = c(1, 1 - ${maxFpr})`
    : `partial.auc = c(1, ${minSensitivity}), partial.auc.focus = "sensitivity"`;
}

/** Which of the values `x` are positive. */
export function rPositive(result: MarkerResult, { direction }: Values, x: string): string {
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

/** Assigns the second marker to `x2`, or each row's group to `group`. */
export function rOther(result: CompareResult, context: ReportContext<CompareValues>): string {
  const { first, second, paired } = result;
  return paired
    ? rScores("x2", context, result, second.name, context.values.otherGrades)
    : `group <- match(${rCategory(context, context.values.group!)}, ${rLabels([first.name, second.name])})`;
}

export function markerScript(result: MarkerResult, context: ReportContext<Values>): string {
  const { values } = context;
  return `${rReading(context, result)}${rScores("x", context, result, result.marker, values.grades)}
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
)${rPredictiveValues(values, "mean(y[used])")}
print(figures, digits = 6)
plot(curve, legacy.axes = TRUE)
`;
}

export function compareScript(result: CompareResult, context: ReportContext<CompareValues>): string {
  const { values } = context;
  const { paired, tests } = result;
  const { direction, otherDirection, replicates } = values;
  const curves = paired
    ? [rRoc("used", "x", direction), rRoc("used", "x2", otherDirection)]
    : [1, 2].map((group) => rRoc(`used & group %in% ${group}`, "x", direction));
  const pairing = `paired = ${paired ? "TRUE" : "FALSE"}`;
  const bootstrap = `
set.seed(${values.seed % 2 ** 31})
partial <- roc.test(first, second, method = "bootstrap", ${pairing}, boot.n = ${replicates},
  reuse.auc = FALSE, ${rRange(values)})
figures$partial_difference <- difference(partial, ${tests.partial.degreesOfFreedom ?? "Inf"})`;
  return `${rReading(context, result)}${rScores("x", context, result, values.marker, values.grades)}
${rOther(result, context)}
used <- !is.na(x) & !is.na(${paired ? "x2" : "group"})
${rCountCheck("y[used]", result)}

first <- ${curves[0]}
second <- ${curves[1]}
# First minus second, by Student's t with these degrees of freedom. At Inf it is pROC's own test.
difference <- function(test, df) {
  gap <- unname(test$estimate[1] - test$estimate[2])
  reach <- qt(0.975, df) * gap / unname(test$statistic)
  c(estimate = gap, low = max(-1, gap - reach), high = min(1, gap + reach), p = 2 * pt(-abs(unname(test$statistic)), df))
}
whole <- roc.test(first, second, method = "delong", ${pairing})
figures <- list(
  first = with_interval(first),
  second = with_interval(second),
  difference = difference(whole, ${tests.auc.degreesOfFreedom ?? (paired ? "Inf" : "unname(whole$parameter)")})
)${replicates > 0 ? bootstrap : ""}
print(figures, digits = 6)
plot(first, legacy.axes = TRUE)
lines(second, lty = 2)
`;
}
