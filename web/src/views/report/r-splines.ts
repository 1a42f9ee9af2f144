// The parts of the models' R script for splines. `variable` gives a column's name in the script.
import type { ModelsResult } from "aucalc";

type Variable = (column: string) => string;

export const rBend = (name: string): string => `bend(${name}, knots$${name})`;

/** Defines `knots` and `bend`. It follows the rows that are fitted. */
export function rKnots(names: string[]): string {
  return `# Restricted cubic splines, in Harrell's basis, as in rms::rcs. Beyond the last knot each term is straight.
knots <- lapply(rows[c(${names.map((name) => `"${name}"`).join(", ")})], function(x) unique(quantile(x, c(0.05, 0.35, 0.65, 0.95), names = FALSE)))
bend <- function(x, k, inner = k[length(k) - 1], last = max(k)) {
  cube <- function(from) pmax(pmin(x, last) - from, 0)^3
  sapply(head(k, -2), function(from) {
    cube(from) - cube(inner) * (last - from) / (last - inner) + 3 * (last - from) * (inner - from) * pmax(x - last, 0)
  }) / (last - k[1])^2
}
# No term of a spline means anything alone.
in_spline <- function(terms) terms %in% names(knots) | startsWith(terms, "bend(")
`;
}

/** It follows the definition of `nested`. */
export function rSplineFigures({ models }: ModelsResult, variable: Variable): string {
  const all = models.flatMap(({ splines }, i) =>
    splines.map((spline) => ({ spline, name: variable(spline.column), i: i + 1 })),
  );
  const tests = all.map(({ spline: { nonlinearity }, name, i }) =>
    nonlinearity.p === undefined
      ? "c(NA, NA)"
      : `nested(fit_to(update(formulas[[${i}]], ~ . - ${rBend(name)}), rows), fits[[${i}]], ${nonlinearity.cautiousP === nonlinearity.p ? "FALSE" : "TRUE"})`,
  );
  return `# Each spline's test of non-linearity, and its ratio at the upper quartile against the lower.
figures$nonlinearity <- cbind(${tests.join(",\n  ")})
quartile_ratio <- function(fit, name, x = quantile(rows[[name]], c(0.25, 0.75))) {
  own <- names(fit$coef) == name | startsWith(names(fit$coef), paste0("bend(", name, ","))
  exp(drop(diff(cbind(x, bend(x, knots[[name]])) %*% fit$coef[own])))
}
figures$quartile_ratios <- c(${all.map(({ name, i }) => `quartile_ratio(fits[[${i}]], "${name}")`).join(", ")})
`;
}
