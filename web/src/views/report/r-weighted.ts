// The R scripts of the marker and compare views, for rows with weights, clusters or follow-up.
import type { CompareResult, Direction, MarkerResult, PartialRange, RowCounts } from "aucalc";
import type { Values as CompareValues } from "../compare/answer.ts";
import type { Values } from "../marker/cutoff-text.ts";
import type { Followed } from "../time/words.ts";
import type { ReportContext } from "../view.ts";
import { replicatesOf } from "./paragraphs.ts";
import { rFollowUp, rScoreCheck } from "./r-follow-up.ts";
import { rOther, rPositive, rPredictiveValues } from "./r-markers.ts";
import { rCountCheck, rDesign, rReading, rScores } from "./r-reading.ts";

const signed = (scores: string, direction: Direction): string => (direction === "lower" ? `-${scores}` : scores);

/** Keeps the rows that are complete in the design and in these variables. */
function rComplete(
  context: ReportContext<Values | CompareValues>,
  counts: RowCounts & Followed,
  variables: string[],
): string {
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

const rFollowed = "data.frame(time, ending)";

function rPartial({ maxFpr = 1, minSensitivity }: PartialRange): string {
  const [along, height, width] =
    minSensitivity === undefined
      ? ["curve$fpr", "curve$tpr", maxFpr]
      : ["rev(1 - curve$tpr)", "rev(1 - curve$fpr)", `1 - ${minSensitivity}`];
  return `partial <- function(curve, along = ${along}, height = ${height}) {
  run <- diff(pmin(along, ${width}))
  sum((run * (head(height, -1) + diff(height) * run / diff(along) / 2))[run > 0])
}`;
}

const rPlot = (curve: string): string =>
  `plot(${curve}$fpr, ${curve}$tpr, type = "l", xlab = "1 - specificity", ylab = "Sensitivity")`;

export function weightedMarkerScript(result: MarkerResult, context: ReportContext<Values>): string {
  const { values } = context;
  return `${rReading(context, result)}${rScores("x", context, result, result.marker, values.grades)}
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
)${rPredictiveValues(values, "weighted.mean(y, w)")}${rScoreCheck(context, result, `list(x = ${signed("x", values.direction)})`, rFollowed)}
print(figures, digits = 6)
${rPlot("curve")}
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
  return `${rReading(context, result)}${rScores("x", context, result, values.marker, values.grades)}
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
