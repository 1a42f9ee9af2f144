// The parts of the models' R script for rows in follow-up. A fit is a list of its coefficients, variance and baseline.
import { type FitsInR, weightedFits } from "./r-fits.ts";

const coxFit = (
  simple: boolean,
): string => `  fit <- coxph(Surv(time, ending == 1) ~ x, data, ${simple ? "" : "weights = sampling, cluster = unit, "}model = TRUE, control = precise)
  hazard <- basehaz(fit, centered = FALSE)`;

const crrFit = `  # Times go in by rank, so that events leave before the censorings that they tie with.
  times <- sort(unique(data$time))
  fit <- cmprsk::crr(2 * match(data$time, times) + (data$ending == 0), data$ending, x, gtol = 1e-12, maxiter = 100)
  hazard <- list(time = times[fit$uftime / 2], hazard = cumsum(fit$bfitj))`;

const weightedFineGray = `  # crr takes no weights or clusters, so those with a competing event are kept at risk by hand. coxph treats the
  # curve of censoring as known, and its intervals differ a little from the report's.
  ends <- sort(unique(data$time[data$ending == 1]))
  later <- subset(expand.grid(row = which(data$ending == 2), end = seq_along(ends)), ends[end] > data$time[row])
  staying <- function(t) uncensored(t, data$time, data$ending, data$sampling)
  row <- c(seq_len(nrow(data)), later$row)
  long <- data.frame(from = c(rep(-1, nrow(data)), pmax(data$time[later$row], c(-1, ends)[later$end])), to = c(data$time, ends[later$end]))
  long$w <- data$sampling[row] * c(rep(1, nrow(data)), staying(ends)[later$end] / staying(data$time)[later$row])
  fit <- coxph(Surv(from, to, data$ending[row] == 1) ~ x[row, ], long, weights = w, cluster = data$unit[row], ties = "breslow",
    model = TRUE, control = precise)
  hazard <- basehaz(fit, centered = FALSE)`;

const likelihoodRatio = `nested <- function(old, new, small) {
  terms <- c(length(old$coef), length(new$coef))
  bartlett <- 1 + small * (mean(terms) + 2) / sum(rows$ending == 1) / 4
  pchisq(abs(old$deviance - new$deviance) / c(1, bartlett), abs(diff(terms)), lower.tail = FALSE)
}`;

const wald = `nested <- function(old, new, small) {
  if (length(old$coef) > length(new$coef)) return(nested(new, old, small))
  added <- which(!names(new$coef) %in% names(old$coef))
  if (length(added) == 0) return(c(1, 1))
  wald <- drop(new$coef[added] %*% solve(new$var[added, added], new$coef[added]))
  units <- min(recruited(TRUE), 2 * recruited(rows$ending == 1))
  df <- units - length(new$coef) - 1
  plain <- pchisq(wald, length(added), lower.tail = FALSE)
  c(plain, if (!small) plain else if (df < 1) 1 else pf(wald * df / units / length(added), length(added), df, lower.tail = FALSE))
}`;

/** `simple` says that the rows have no weights or clusters. */
export function hazardFits(simple: boolean, competing: boolean): FitsInR {
  const fitting = `precise <- coxph.control(eps = 1e-11, toler.chol = 1e-13, iter.max = 100, timefix = FALSE)
terms_of <- function(formula, data) model.matrix(formula, data)[, -1, drop = FALSE]
fit_to <- function(formula, data) {
  x <- terms_of(formula, data)
  data$x <- x <- scale(x, scale = FALSE)
${competing ? (simple ? crrFit : weightedFineGray) : coxFit(simple)}
  list(formula = formula, centre = attr(x, "scaled:center"), coef = setNames(fit$coef, colnames(x)), deviance = -2 * tail(fit$loglik, 1),
    var = as.matrix(fit$var)${simple ? "" : " / (1 - 1 / length(unique(data$unit)))"}, baseline = max(hazard$hazard[hazard$time <= horizon]))
}
recruited <- function(who, power = 1) effective(mass = rowsum(rows$sampling[who], unit[who])^power)
ratios <- function(fit, df = if (clustered && recruited(TRUE) < 40) max(1, recruited(TRUE, 2) - 1) else Inf) {
  exp(fit$coef + outer(sqrt(diag(fit$var)), c(estimate = 0, qt(c(low = 0.025, high = 0.975), df))))
}
risk <- function(fit, data) -expm1(-fit$baseline * exp(drop(sweep(terms_of(fit$formula, data), 2, fit$centre) %*% fit$coef)))`;
  return {
    ...weightedFits,
    columns: "y, sampling = w, unit, time, ending",
    unpack: "rows <- scored(rows)\ny <- rows$y\nw <- rows$w\nunit <- rows$unit",
    helpers: `scored <- function(data) {
  data$y <- is_case(data$time, data$ending)
  data$w <- at_horizon(data$time, data$ending, data$sampling)
  data
}
# Someone with a competing event never has the event.
harrell <- function(r, data) {
  concordance(Surv(ifelse(ending == 2, max(time) + 1, time), ending == 1) ~ r, cbind(data[c("time", "ending")], r = r),
    weights = data$sampling, reverse = TRUE, timefix = FALSE)$concordance
}
`,
    fitting: () => fitting,
    ratios: "hazard_ratios",
    scored: (rows) => `scored(${rows})`,
    expected: "weighted.mean(r, data$sampling)",
    further: " concordance = harrell(r, data),",
    nested: simple && !competing ? likelihoodRatio : wald,
  };
}
