# Writes studies.json: simulated reviews, with what lme4 and metafor make of them.
suppressPackageStartupMessages({
  library(lme4)
  library(metafor)
})
set.seed(17)

review <- function(k, tau, rho, cases) {
  z <- rnorm(k)
  m <- ceiling(cases * exp(0.6 * rnorm(k)))
  tp <- rbinom(k, m, plogis(1.5 + tau * z))
  tn <- rbinom(k, 3 * m, plogis(2 + tau * (rho * z + sqrt(1 - rho^2) * rnorm(k))))
  data.frame(tp, fn = m - tp, fp = 3 * m - tn, tn, half = rep_len(c("a", "b"), k))
}
fit <- function(d, model = ~ 0 + sens + spec + (0 + sens + spec | study), ...) {
  sens <- rep(1:0, each = nrow(d))
  long <- data.frame(study = seq_len(nrow(d)), half = d$half, sens, spec = 1 - sens)
  long[c("right", "wrong")] <- list(c(d$tp, d$tn), c(d$fn, d$fp))
  model[[3]] <- model[[2]]
  model[[2]] <- quote(cbind(right, wrong))
  control <- lme4::glmerControl("bobyqa", tolPwrss = 1e-12)
  suppressMessages(lme4::glmer(model, long, binomial, control = control, ...))
}
tables <- function(name, d) {
  whole <- fit(d)
  apart <- fit(d, ~ 0 + sens:half + spec:half + (0 + sens + spec | study))
  between <- as.data.frame(lme4::VarCorr(whole))$sdcor
  # At a boundary, vcov takes the variances as known, so the information is found from the deviance.
  bend <- optimHess(c(lme4::getME(whole, "theta"), lme4::fixef(whole)), fit(d, devFunOnly = TRUE))
  list(
    name = name,
    table = d,
    logLikelihood = as.numeric(logLik(whole)),
    means = unname(lme4::fixef(whole)),
    errors = unname(sqrt(2 * diag(solve(bend))[4:5])),
    taus = between[1:2],
    correlation = between[3],
    without = lapply(1:3, function(i) unname(plogis(lme4::fixef(fit(d[-i, ]))))),
    subgroups = unname(plogis(lme4::fixef(apart))),
    chiSquareP = pchisq(2 * as.numeric(logLik(apart) - logLik(whole)), 2, lower.tail = FALSE)
  )
}

k <- 14
d <- data.frame(auc = round(plogis(rnorm(k, 1.2, 0.4)), 3), se = round(runif(k, 0.01, 0.04), 3), half = c("a", "b"))
y <- qlogis(d$auc)
v <- (d$se / (d$auc * (1 - d$auc)))^2
control <- list(threshold = 1e-12)
whole <- rma(y, v, test = "knha", control = control)
apart <- rma(y, v, mods = ~ d$half, test = "knha", control = control)
aucs <- list(
  table = d,
  auc = plogis(c(coef(whole), whole$ci.lb, whole$ci.ub)),
  tau = sqrt(whole$tau2),
  iSquared = whole$I2 / 100,
  prediction = with(predict(whole, pi.type = "Riley"), plogis(c(pi.lb, pi.ub))),
  weights = weights(whole) / 100,
  without = plogis(leave1out(whole)$estimate),
  subgroupP = apart$QMp
)

reviews <- list(
  tables("many studies", review(30, 0.8, -0.5, 60)),
  tables("zero cells", review(12, 1, -0.3, 8)),
  tables("a perfect correlation", review(10, 0.7, -1, 20)),
  tables("few studies", review(6, 0.9, 0, 90))
)
found <- list(reviews = reviews, aucs = lapply(aucs, \(x) if (is.list(x)) x else unname(x)))
jsonlite::write_json(found, "tests/reference/studies.json", auto_unbox = TRUE, digits = 12, dataframe = "columns")
