# Writes models-splines.json: splines by rms, survival and survey, Firth's fit by logistf, and a validation by glm.
suppressMessages({
  library(rms)
  library(survival)
  library(survey)
  library(logistf)
})
set.seed(16)
n <- 240
a <- round(rnorm(n, 50, 10), 1)
b <- signif(rlnorm(n), 3)
site <- sample(c("x", "y", "z"), n, TRUE)
held <- rep(c(0, 0, 1), length.out = n)
effect <- ((a - 50) / 10)^2 / 2 + 0.7 * log(b) + 0.5 * (site == "y")
d <- data.frame(
  y = rbinom(n, 1, plogis(effect - 1 - held)),
  time = round(rexp(n, exp(effect / 2) / 10), 1),
  a,
  b,
  site,
  held,
  w = round(rlnorm(n, 0, 0.4), 2),
  id = rep(1:(n / 2), each = 2)
)
knots_of <- function(x) quantile(x, c(0.05, 0.35, 0.65, 0.95), names = FALSE)
basis <- function(x, from) rcspline.eval(x, knots_of(from), inclx = TRUE)
exact <- list(epsilon = 1e-14, maxit = 100)
wald <- function(contrast, fit, variance) {
  reach <- qnorm(0.975) * sqrt(drop(contrast %*% variance %*% contrast))
  as.list(exp(sum(contrast * coef(fit)) + c(estimate = 0, low = -reach, high = reach)))
}
# Of a model whose last three terms are the spline of x.
shape <- function(fit, x, variance = vcov(fit)) {
  between <- function(p) {
    own <- drop(diff(basis(quantile(x, p), x)))
    wald(c(rep(0, length(coef(fit)) - 3), own), fit, variance)
  }
  list(knots = knots_of(x), quartileRatio = between(c(0.25, 0.75)), highest = between(c(0.5, 0.99)))
}
fall <- function(smaller, larger) {
  test <- anova(smaller, larger, test = "Chisq")
  list(chiSquare = 2 * as.numeric(logLik(larger) - logLik(smaller)), p = test[2, ncol(test)])
}

curved <- glm(y ~ site + a + basis(log2(b), log2(b)), binomial, d, control = exact)
both <- glm(y ~ site + basis(log2(b), log2(b)) + basis(a, a), binomial, d, control = exact)
none <- glm(y ~ site + basis(log2(b), log2(b)), binomial, d, control = exact)
sampled <- svyglm(y ~ b + basis(a, a), svydesign(~id, weights = ~w, data = d), family = quasibinomial, control = exact)
bends <- 4:5
precise <- coxph.control(eps = 1e-11, toler.chol = 1e-13)
cox <- coxph(Surv(time, y) ~ b + basis(a, a), d, control = precise)

# In the first 40 rows, z is 1 in cases alone.
few <- transform(d[1:40, ], z = as.integer(y == 1 & b > 1))
tight <- logistf.control(maxit = 1000, lconv = 1e-12, gconv = 1e-10, xconv = 1e-10)
firth <- logistf(
  y ~ a + site + z,
  few,
  control = tight,
  plcontrol = logistpl.control(maxit = 1000, lconv = 1e-11, xconv = 1e-11)
)
offsets <- drop(model.matrix(~ a + site + z, few)[, -1] %*% coef(firth)[-1])
added <- logistftest(firth, ~ site + z - 1, control = tight)

own <- d[held == 0, ]
other <- d[held == 1, ]
developed <- glm(y ~ site + log2(b) + basis(a, own$a), binomial, own, control = exact)
log_odds <- predict(developed, other)
validated <- val.prob(logit = log_odds, y = other$y, pl = FALSE)
hazards <- coxph(Surv(time, y) ~ a + b, own, control = precise)

jsonlite::write_json(
  list(
    table = as.list(d),
    logistic = c(shape(both, d$a), list(nonlinearity = fall(curved, both), association = fall(none, both))),
    logisticRisks = unname(fitted(both)),
    sampled = c(
      shape(sampled, d$a),
      list(
        nonlinearity = list(
          chiSquare = drop(coef(sampled)[bends] %*% solve(vcov(sampled)[bends, bends], coef(sampled)[bends]))
        )
      )
    ),
    cox = c(shape(cox, d$a), list(nonlinearity = fall(coxph(Surv(time, y) ~ b + a, d, control = precise), cox))),
    firth = list(
      intercept = coef(glm(y ~ offset(offsets), binomial, few, control = exact))[[1]],
      terms = lapply(2:5, function(j) {
        list(
          coefficient = list(estimate = coef(firth)[[j]], low = firth$ci.lower[[j]], high = firth$ci.upper[[j]]),
          p = firth$prob[[j]]
        )
      })
    ),
    firthStep = list(chiSquare = 2 * abs(diff(unname(added$loglik))), p = added$prob[[1]], degreesOfFreedom = added$df),
    validation = list(
      auc = validated[["C (ROC)"]],
      brier = validated[["Brier"]],
      observedToExpected = mean(other$y) / mean(plogis(log_odds)),
      calibrationSlope = coef(glm(other$y ~ log_odds, binomial, control = exact))[[2]],
      calibrationIntercept = coef(glm(other$y ~ offset(log_odds), binomial, control = exact))[[1]]
    ),
    validationRisksAt5 = 1 - as.numeric(summary(survfit(hazards, other), times = 5)$surv)
  ),
  "tests/reference/models-splines.json",
  auto_unbox = TRUE,
  digits = I(15)
)
