// The parts of the models' R script that differ where rows have weights, clusters or follow-up.

export interface FitsInR {
  /** The data frame's columns beside the predictors, any functions for it, and the lines that make it the sample in hand. */
  columns: string;
  helpers?: string;
  unpack: string;
  /** Defines `fit_to(formula, data)`, `ratios(fit)` with their intervals, and `risk(fit, data)`. `shift` moves an intercept. */
  fitting(shift: string): string;
  ratios: "odds_ratios" | "hazard_ratios";
  /** Some rows, ready to be scored. */
  scored(rows: string): string;
  /** The mean of the risks `r`, and any further measures. */
  expected: string;
  further: string;
  curve(risks: string): string;
  area: string;
  /** Defines `nested(old, new, small)` and `paired(new, old, df)`: the plain p-value, and the cautious one. */
  nested: string;
  paired: string;
  /** The rows of a resample that keeps the sizes of these strata. */
  draw(strata: string): string;
  plot: string;
}

function logisticFits(
  family: string,
  limits: string,
): Pick<FitsInR, "fitting" | "ratios" | "scored" | "expected" | "further"> {
  return {
    fitting: (
      shift,
    ) => `fit_to <- function(formula, data) glm(formula, ${family}, data, w, control = list(epsilon = 1e-12, maxit = 100))
${limits}
ratios <- function(fit) exp(cbind(estimate = coef(fit), limits(fit)))[-1, , drop = FALSE]
risk <- function(fit, data) plogis(predict(fit, data)${shift})`,
    ratios: "odds_ratios",
    scored: (rows) => rows,
    expected: "mean(w * r)",
    further: "",
  };
}

export const simpleFits: FitsInR = {
  columns: "y, w = 1",
  unpack: "y <- rows$y",
  ...logisticFits("binomial", "limits <- confint.default"),
  curve: (risks) => `roc(y, ${risks}, levels = 0:1, direction = "<")`,
  area: 'auc(y, r, levels = 0:1, direction = "<")',
  nested: `nested <- function(old, new, small) {
  terms <- c(old$rank, new$rank) - 1
  bartlett <- 1 + small * (mean(terms) + 2) * sum(1 / table(y)) / 4
  pchisq(abs(deviance(old) - deviance(new)) / c(1, bartlett), abs(diff(terms)), lower.tail = FALSE)
}`,
  paired: `paired <- function(new, old, df) 2 * pt(-abs(roc.test(new, old, method = "delong", paired = TRUE)$statistic), c(Inf, df))`,
  draw: (strata) =>
    `unlist(lapply(split(seq_along(y), ${strata}), function(x) x[sample.int(length(x), replace = TRUE)]))`,
  plot: "plot(curves[[i]], add = i > 1, lty = i, legacy.axes = TRUE)",
};

export const weightedFits: FitsInR = {
  columns: "y, w, unit",
  unpack: "y <- rows$y\nw <- rows$w <- rows$w / mean(rows$w)\nunit <- rows$unit",
  ...logisticFits(
    "quasibinomial",
    `# The sandwich variance, as survey::svyglm gives it.
sandwich <- function(fit, terms = model.matrix(fit), r = fitted(fit)) {
  bread <- solve(crossprod(terms, terms * w * r * (1 - r)))
  scores <- rowsum(terms * w * (y - r), unit)
  bread %*% crossprod(scores) %*% bread * nrow(scores) / (nrow(scores) - 1)
}
limits <- function(fit) coef(fit) + outer(sqrt(diag(sandwich(fit))), qt(c(low = 0.025, high = 0.975), freedom()))`,
  ),
  curve: (risks) => `curve_of(${risks}, y, w)`,
  area: "curve_of(r, y, w)$area",
  nested: `nested <- function(old, new, small) {
  if (old$rank > new$rank) return(nested(new, old, small))
  added <- setdiff(names(coef(new)), names(coef(old)))
  if (length(added) == 0) return(c(1, 1))
  wald <- drop(coef(new)[added] %*% solve(sandwich(new)[added, added], coef(new)[added]))
  units <- min(effective(TRUE), 2 / (1 / effective(y == 1) + 1 / effective(y == 0)))
  df <- units - new$rank
  plain <- pchisq(wald, length(added), lower.tail = FALSE)
  c(plain, if (!small) plain else if (df < 1) 1 else pf(wald * df / units / length(added), length(added), df, lower.tail = FALSE))
}`,
  paired: `paired <- function(new, old, df) {
  2 * pt(-abs(new$area - old$area) / error_of(new$influence - old$influence, new$member), pmin(freedom(), c(Inf, df)))
}`,
  draw: (strata) => `draw(${strata})`,
  plot: `(if (i == 1) plot else lines)(curves[[i]]$fpr, curves[[i]]$tpr, type = "l", lty = i, xlab = "1 - specificity", ylab = "Sensitivity")`,
};
