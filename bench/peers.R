# Times the R peers on the inputs that peers.ts wrote, and prints each time with its answer as JSON.
suppressPackageStartupMessages({
  library(pROC)
  library(precrec)
  library(rms)
})
source("bench/timing.R")

curve <- function(y, x) roc(y, x, levels = 0:1, direction = "<", quiet = TRUE)

million <- read_doubles("million", 3)
y <- million[, 1]
x <- million[, 2]
other <- million[, 3]
small <- read_doubles("partial", 2)
wide <- read_doubles("fit", 11)
design <- cbind(1, wide[, -1])
cohort <- as.data.frame(read_doubles("validate", 11))

# The same study as in peers.ts: AUCs 0.7 and 0.8, correlation 0.5, 60 cases and 60 controls.
study <- function() {
  y <- rep(1:0, each = 60)
  first <- rnorm(120)
  second <- 0.5 * first + sqrt(0.75) * rnorm(120)
  one <- curve(y, first + y * sqrt(2) * qnorm(0.7))
  two <- curve(y, second + y * sqrt(2) * qnorm(0.8))
  partial <- roc.test(one, two, method = "bootstrap", boot.n = 200, reuse.auc = FALSE, partial.auc = c(1, 0.8))
  c(roc.test(one, two, method = "delong")$p.value, partial$p.value) < 0.05
}

set.seed(1)
print_timings(list(
  delong = timed(function() ci.auc(curve(y, x), method = "delong")[c(2, 1, 3)], 3),
  precrec = timed(function() as.data.frame(evalmod(scores = x, labels = y, mode = "aucroc"))$aucs, 7),
  paired = timed(function() roc.test(curve(y, x), curve(y, other), method = "delong")$conf.int, 3),
  partial = timed(
    function() ci.auc(pROC::auc(curve(small[, 1], small[, 2]), partial.auc = c(1, 0.8)), boot.n = 2000)[-2],
    1
  ),
  fit = timed(function() glm.fit(design, wide[, 1], family = binomial())$coefficients, 7),
  validate = timed(
    function() {
      (validate(lrm(V1 ~ ., cohort, x = TRUE, y = TRUE), B = 200)["Dxy", "index.corrected"] + 1) / 2
    },
    1
  ),
  power = timed(function() rowMeans(replicate(100, study())), 1),
  csv = timed(
    function() with(read.csv(file.path(folder, "million.csv")), ci.auc(curve(y, x1), method = "delong"))[c(2, 1, 3)],
    3
  )
))
