// The R scripts of the compare view. Each ends with the report's figures in the list `figures`.
import type { CompareResult } from "aucalc";
import type { Values as CompareValues } from "../compare/answer.ts";
import type { ReportContext } from "../view.ts";
import { replicatesOf } from "./paragraphs.ts";
import { rScoreCheck } from "./r-follow-up.ts";
import { rRange, rRoc } from "./r-markers.ts";
import { rCategory, rCountCheck, rPart, rReading, rScores } from "./r-reading.ts";
import { rLabels } from "./r-text.ts";
import { rComplete, rFollowed, rPartial, rPlot, signed } from "./r-weighted.ts";

/** Assigns the second marker to `x2`, or each row's group to `group`. */
function rOther(result: CompareResult, context: ReportContext<CompareValues>): string {
  const { first, second, paired } = result;
  return paired
    ? rScores("x2", context, result, second.name, context.values.otherGrades)
    : `group <- match(${rCategory(context, context.values.group!)}, ${rLabels([first.name, second.name])})`;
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
  return `${rReading(context, result)}${rPart(context, false)}${rScores("x", context, result, values.marker, values.grades)}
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

export function weightedCompareScript(result: CompareResult, context: ReportContext<CompareValues>): string {
  const { values } = context;
  const { paired, tests } = result;
  const replicates = replicatesOf(result, values);
  const x = signed("x", values.direction);
  const x2 = signed("x2", values.otherDirection);
  const weights = result.followUp ? "weights_in(i)" : "w[i]";
  const curves = paired
    ? [x, x2].map((scores) => `curve_of(${scores}[i], y[i], ${weights})`)
    : [1, 2].map((group) => `curve_of(${x}[i], y[i], ${weights}, group[i] == ${group})`);
  const strata = result.followUp ? "0 * y" : paired ? "y" : "2 * group + y";
  const whole = paired
    ? `error <- error_of(first$influence - second$influence, first$member)
df <- freedom()`
    : `error <- error_of(cbind(first$influence, -second$influence), cbind(first$member, second$member))
parts <- sapply(list(first, second), function(curve) error_of(curve$influence, curve$member)^2)
df <- min(freedom(first$rows), freedom(second$rows), sum(parts)^2 / sum(parts^2 / (c(effective(first$rows), effective(second$rows)) - 1)))`;
  const bootstrap = `
${rPartial(values)}
gap_in <- function(i) -diff(sapply(curves_in(i), partial))
set.seed(${values.seed % 2 ** 31})
gaps <- replicate(${replicates}, gap_in(draw(${strata})))
figures$partial_difference <- difference(gap_in(seq_along(y)), sd(gaps), ${tests.partial.degreesOfFreedom ?? result.design.degreesOfFreedom ?? "Inf"})`;
  return `${rReading(context, result)}${rPart(context, false)}${rScores("x", context, result, values.marker, values.grades)}
${rOther(result, context)}
${rComplete(context, result, ["x", paired ? "x2" : "group"])}

curves_in <- function(i) list(${curves.join(", ")})
first <- curves_in(seq_along(y))[[1]]
second <- curves_in(seq_along(y))[[2]]
# First minus second, by Student's t with these degrees of freedom.
difference <- function(gap, error, df) {
  reach <- qt(0.975, df) * error
  c(estimate = gap, low = max(-1, gap - reach), high = min(1, gap + reach), p = 2 * pt(-abs(gap) / error, df))
}
${whole}
figures <- list(
  first = with_interval(first),
  second = with_interval(second),
  difference = difference(first$area - second$area, error, ${tests.auc.degreesOfFreedom ?? "df"})
)${replicates > 0 ? bootstrap : ""}${paired ? rScoreCheck(context, result, `list(x = ${x}, x2 = ${x2})`, rFollowed) : ""}
print(figures, digits = 6)
${rPlot("first")}
lines(second$fpr, second$tpr, lty = 2)
`;
}
