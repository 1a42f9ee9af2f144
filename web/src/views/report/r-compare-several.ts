// The R script for several markers. It ends with the report's figures in the list `figures`.
import type { SeveralResult } from "aucalc";
import type { Values } from "../compare/several/answer.ts";
import { isPlain } from "../shared/data-words.ts";
import type { ReportContext } from "../view.ts";
import { rCountCheck, rPart, rReading, rScores, rValue } from "./r-reading.ts";
import { rText } from "./r-text.ts";
import { rComplete } from "./r-weighted.ts";

// Each kind of study gives `w_in`, `curve_in` and `test_of`, for the rows that have some markers.

const withProc = (result: SeveralResult): string => `used <- !is.na(wanted)
y <- y[used]
${rCountCheck("y", result)}
unit <- seq_along(y)
effective <- sum
freedom <- function(rows) Inf
w_in <- function(rows) as.numeric(rows)
# pROC takes no infinite value, and ranks give the same curve.
curve_in <- function(x) roc(y[w > 0], rank(x[w > 0]), levels = 0:1, direction = "<")
test_of <- function(first, second) {
  gap <- as.numeric(auc(first) - auc(second))
  c(gap, gap / suppressWarnings(roc.test(first, second, method = "delong", paired = TRUE))$statistic)
}
points_of <- function(curve) list(x = 1 - curve$specificities, y = curve$sensitivities)`;

const withWeights = (result: SeveralResult, context: ReportContext<Values>): string =>
  `${rComplete(context, result, ["wanted"])}
${result.followUp ? "w_in <- function(rows) replace(0 * y, rows, weights_in(which(rows)))" : "sampling <- w\nw_in <- function(rows) sampling * rows"}
curve_in <- function(x) curve_of(x, y, w)
test_of <- function(first, second) c(first$area - second$area, error_of(first$influence - second$influence, first$member))
points_of <- function(curve) list(x = curve$fpr, y = curve$tpr)`;

const atCutoff = `# A share, with Wilson's interval at its effective sample size, and each unit's influence on it.
share_of <- function(hit, rows) {
  share <- weighted.mean(hit[rows], w[rows])
  influence <- rowsum(ifelse(rows, w * (hit - share), 0), unit) / sum(w[rows])
  size <- if (sum(influence^2) > 1e-20) share * (1 - share) / sum(influence^2) else effective(rows)
  size <- size * (qnorm(0.975) / qt(0.975, freedom(w > 0)))^2
  list(share = share, influence = influence, interval = suppressWarnings(prop.test(share * size, size, correct = FALSE))$conf.int)
}
# Cases over controls, with an interval on the log scale. Where a count is zero, the report's adds 0.5 to each.
ratio_of <- function(hit, rows) {
  a <- share_of(hit, rows & y == 1)
  b <- share_of(hit, rows & y == 0)
  reach <- qt(0.975, freedom(rows)) * sqrt(sum((a$influence / a$share - b$influence / b$share)^2))
  a$share / b$share * exp(c(0, -1, 1) * if (all(c(a$share, b$share) %% 1 > 0)) c(1, reach, reach) else c(1, NA, NA))
}`;

export function severalScript(result: SeveralResult, context: ReportContext<Values>): string {
  const { markers, pairs } = result;
  const sign = (place: number): string => (markers[place]!.direction === "lower" ? "-" : "");
  const columns = markers.map(
    ({ name, grades }, i) => `${rScores("x", context, result, name, grades)}\nmarkers <- cbind(markers, ${sign(i)}x)`,
  );
  const cutoffs = markers.map(({ cutoff, beyondLimits }, i) => `${sign(i)}(${rValue(cutoff, beyondLimits)})`);
  const freedoms = pairs.map(({ test }) => (test.p === undefined ? "NA" : (test.degreesOfFreedom ?? "Inf")));
  return `${rReading(context, result)}${rPart(context, false)}# A column for each marker, turned so that higher values point to disease.
markers <- NULL
${columns.join("\n")}
colnames(markers) <- c(${markers.map(({ name }) => rText(name)).join(", ")})
cutoffs <- c(${cutoffs.join(", ")})
wanted <- ifelse(apply(!is.na(markers), 1, ${context.values.complete === "pairs" ? "any" : "all"}), 1, NA)
${isPlain(context.values) ? withProc(result) : withWeights(result, context)}
markers <- markers[used, ]
${atCutoff}

each <- NULL
curves <- list()
for (k in seq_len(ncol(markers))) {
  w <- w_in(!is.na(markers[, k]))
  curves[[k]] <- curve_in(markers[, k])
  positive <- markers[, k] >= cutoffs[k]
  each <- rbind(each, c(
    sum(w > 0 & y == 1), sum(w > 0 & y == 0), with_interval(curves[[k]]),
    with(share_of(positive, w > 0 & y == 1), c(share, interval)), with(share_of(!positive, w > 0 & y == 0), c(share, interval)),
    ratio_of(positive, w > 0), ratio_of(!positive, w > 0)
  ))
}
measures <- c("auc", "sensitivity", "specificity", "lr_positive", "lr_negative")
dimnames(each) <- list(colnames(markers), c("cases", "controls", rbind(measures, "low", "high")))

# First minus second, by Student's t with these degrees of freedom. At Inf it is DeLong's own test, and NA has none.
df <- c(${freedoms.join(", ")})
chosen <- combn(ncol(markers), 2)
pairs <- matrix(NA, ncol(chosen), 4, dimnames = list(combn(colnames(markers), 2, paste, collapse = " - "), c("difference", "low", "high", "p")))
for (k in which(!is.na(df))) {
  w <- w_in(complete.cases(markers[, chosen[, k]]))
  test <- unname(test_of(curve_in(markers[, chosen[1, k]]), curve_in(markers[, chosen[2, k]])))
  df[k] <- min(df[k], freedom(w > 0))
  limits <- pmin(1, pmax(-1, test[1] + c(-1, 1) * qt(0.975, df[k]) * test[2]))
  pairs[k, ] <- c(test[1], limits, if (test[1] == 0) 1 else 2 * pt(-abs(test[1] / test[2]), df[k]))
}
figures <- list(markers = each, pairs = cbind(pairs, adjusted_p = p.adjust(pairs[, "p"], "holm")))
print(figures, digits = 6)
plot(0:1, 0:1, type = "l", lty = 3, xlab = "1 - specificity", ylab = "Sensitivity")
for (k in seq_along(curves)) lines(points_of(curves[[k]]), col = k, lty = 1 + (k > 8))
legend("bottomright", colnames(markers), col = seq_along(curves), lty = 1 + (seq_along(curves) > 8), bty = "n")
`;
}
