# Times the R peers for follow-up on the inputs that follow-up.ts wrote, and prints each time with its answer as JSON.
suppressPackageStartupMessages({
  library(survival)
  library(prodlim)
  library(riskRegression)
  library(rms)
})
source("bench/timing.R")

followed <- function(name) {
  columns <- read_doubles(name, 12)
  list(ending = columns[, 1], time = columns[, 2], x = columns[, -(1:2)], event = as.numeric(columns[, 1] == 1))
}
large <- followed("followed-large")
small <- followed("followed-small")
outcomes <- data.frame(time = large$time, event = large$event)
surv <- Surv(large$time, large$event)
risk <- plogis(large$x[, 1])
cohort <- data.frame(time = small$time, event = small$event, small$x)

everything <- reformulate(names(cohort)[-(1:2)], "Surv(time, event)")

set.seed(1)
print_timings(list(
  auc = timed(
    function() {
      found <- Score(list(risk), Hist(time, event) ~ 1, outcomes, times = 5, metrics = "auc", null.model = FALSE)
      # Its standard error goes wrong from 46,341 rows, whose square overflows. The tests compare intervals.
      found$AUC$score$AUC
    },
    5
  ),
  cox = timed(
    function() coxph.fit(large$x, surv, NULL, NULL, NULL, coxph.control(), NULL, "efron", NULL)$coefficients,
    7
  ),
  concordance = timed(
    function() with(concordance(surv ~ risk, reverse = TRUE, timefix = FALSE), c(concordance, sqrt(var))),
    5
  ),
  gray = timed(function() cmprsk::crr(small$time, small$ending, small$x)$coef, 1),
  validate = timed(
    function() {
      (validate(cph(everything, cohort, x = TRUE, y = TRUE), B = 200)["Dxy", "index.corrected"] + 1) / 2
    },
    1
  )
))
