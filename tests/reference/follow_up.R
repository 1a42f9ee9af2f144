# Writes follow-up.json: censored and competing events, by survival, riskRegression and cmprsk.
suppressMessages({
  library(survival)
  library(riskRegression)
  library(prodlim)
})
set.seed(15)
n <- 300
a <- round(rnorm(n), 1)
b <- round(0.4 * a + rnorm(n), 2)
site <- sample(c("x", "y", "z"), n, TRUE)
ends <- cbind(runif(n, 0, 14), rexp(n, 0.09 * exp(0.7 * a + 0.3 * b)), rexp(n, 0.05 * exp(0.3 * b)))
d <- data.frame(
  time = round(2 * apply(ends, 1, min)) / 2,
  status = apply(ends, 1, which.min) - 1,
  a,
  b,
  site,
  risk = round(plogis(-0.6 + 0.8 * a), 3),
  w = round(rlnorm(n, 0, 0.4), 2),
  id = sample(120, n, TRUE)
)
horizon <- 5.2
precise <- coxph.control(eps = 1e-11, toler.chol = 1e-13, iter.max = 100)

terms_of <- function(coefficients, variance) {
  unname(Map(function(b, se) list(coefficient = list(estimate = b, se = se)), coefficients, sqrt(diag(variance))))
}
scored <- function(risks, ending) {
  data <- data.frame(time = d$time, ending)
  found <- Score(risks, Hist(time, ending) ~ 1, data, times = horizon, cause = 1, null.model = FALSE)
  list(auc = found$AUC$score$AUC, brier = found$Brier$score$Brier)
}
harrell <- function(risks, ending, ...) {
  found <- concordance(Surv(ifelse(ending == 2, 99, d$time), ending == 1) ~ risks, reverse = TRUE, ...)
  list(estimate = found$concordance, se = sqrt(found$var))
}

# Given risks, with the other event as competing or as a censoring.
given <- function(ending) {
  curve <- summary(survfit(Surv(d$time, factor(ending, 0:2)) ~ 1), times = horizon)
  risk <- curve$pstate[2]
  model <- c(scored(list(d$risk), ending), list(concordance = harrell(d$risk, ending)))
  list(prevalence = risk, models = list(c(model, observedToExpected = risk / mean(d$risk))))
}

censoring <- as.numeric(d$status == 1)
small <- coxph(Surv(time, status == 1) ~ a, d, control = precise)
cox <- coxph(Surv(time, status == 1) ~ a + b + site, d, control = precise)
cox_risks <- 1 - drop(summary(survfit(cox, d), times = horizon)$surv)
x <- model.matrix(cox)
# Events leave before the censorings that they tie with.
gray <- cmprsk::crr(d$time + 0.01 * (d$status == 0), d$status, x, gtol = 1e-12, maxiter = 100)
gray_risks <- -expm1(-sum(gray$bfitj[gray$uftime <= horizon]) * exp(drop(x %*% gray$coef)))
robust <- coxph(Surv(time, status == 1) ~ a + b + site, d, weights = w, cluster = id, control = precise)
units <- length(unique(d$id))

jsonlite::write_json(
  list(
    columns = as.list(d),
    horizon = horizon,
    given = given(censoring),
    givenCompeting = given(d$status),
    cox = c(
      scored(list(cox_risks), censoring),
      list(terms = terms_of(coef(cox), vcov(cox)), concordance = harrell(cox_risks, censoring))
    ),
    coxStep = list(chiSquare = 2 * (cox$loglik[2] - small$loglik[2])),
    constancy = unname(cox.zph(cox)$table[1:3, "p"]),
    gray = c(scored(list(gray_risks), d$status), list(terms = terms_of(gray$coef, gray$var))),
    robust = list(terms = terms_of(coef(robust), vcov(robust) * units / (units - 1)))
  ),
  "tests/reference/follow-up.json",
  auto_unbox = TRUE,
  digits = I(15)
)
