// The parts of the models' R script for Firth's fit.
import { type FitsInR, simpleFits } from "./r-fits.ts";

export const firthFits: FitsInR = {
  ...simpleFits,
  fitting: (shift) => `# Firth's penalised likelihood, as in logistf. Coefficients that are not free stay as they start.
firth <- function(x, y, free = TRUE, b = 0 * x[1, ]) {
  loss <- function(e) -2 * sum(plogis((2 * y - 1) * e, log.p = TRUE)) - determinant(crossprod(x, x * dlogis(e)))$modulus[[1]]
  z <- x[, free, drop = FALSE]
  for (i in 1:5000) {
    e <- drop(x %*% b)
    h <- hat(x * sqrt(dlogis(e)), FALSE)
    step <- drop(solve(crossprod(z, z * dlogis(e) * (1 + h)), crossprod(z, y - plogis(e) + h * (0.5 - plogis(e))), tol = 0))
    if (max(abs(z %*% step)) < 1e-8) break
    while (!isTRUE(loss(e + drop(z %*% step)) <= loss(e) + 1e-9)) step <- step / 2
    b[free] <- b[free] + step
  }
  list(b = b, deviance = loss(e), var = solve(crossprod(x, x * dlogis(e)), tol = 0))
}
fit_to <- function(formula, data) {
  x <- model.matrix(formula, data)
  fit <- firth(x, data$y)
  # The intercept is refitted by plain likelihood.
  level <- uniroot(function(a) sum(data$y - plogis(a + x %*% fit$b)), c(-1, 1), extendInt = "downX", tol = 1e-12)$root
  c(fit, list(formula = formula, data = data, x = x, coef = fit$b + level * (seq_along(fit$b) == 1)))
}
limit <- function(j, fit, side) {
  moved <- function(errors) fit$b + side * errors * fit$var[, j] / sqrt(fit$var[j, j])
  rise <- function(errors) firth(fit$x, fit$data$y, -j, moved(errors))$deviance - fit$deviance - qchisq(0.95, 1)
  errors <- 1
  while (rise(errors) < 0) errors <- 1.5 * errors
  moved(uniroot(rise, c(0, errors), tol = 1e-10)$root)[[j]]
}
ratios <- function(fit, terms = seq_along(fit$b)[-1]) {
  exp(cbind(estimate = fit$b[terms], low = sapply(terms, limit, fit, -1), high = sapply(terms, limit, fit, 1)))
}
risk <- function(fit, data) plogis(drop(model.matrix(fit$formula, data) %*% fit$coef)${shift})`,
  nested: `nested <- function(old, new, small) {
  if (length(old$b) > length(new$b)) return(nested(new, old, small))
  terms <- c(length(old$b), length(new$b)) - 1
  bartlett <- 1 + small * (mean(terms) + 2) * sum(1 / table(y)) / 4
  rise <- firth(new$x, y, names(new$b) %in% names(old$b))$deviance - new$deviance
  pchisq(rise / c(1, bartlett), diff(terms), lower.tail = FALSE)
}`,
};
