# Times pROC on the markers that several.ts wrote, and prints each time with its answer as JSON.
suppressPackageStartupMessages(library(pROC))
source("bench/timing.R")

columns <- read_doubles("several", 13)
curve <- function(k) roc(columns[, 1], columns[, k], levels = 0:1, direction = "<")
curves_kept <- function() {
  curves <- lapply(2:13, curve)
  limits <- sapply(curves, ci.auc, method = "delong")
  lapply(curves, coords, "best", ret = c("threshold", "sensitivity", "specificity"))
  tests <- combn(curves, 2, function(pair) roc.test(pair[[1]], pair[[2]], method = "delong"), simplify = FALSE)
  c(sapply(tests, `[[`, "statistic"), limits[1, ], p.adjust(sapply(tests, `[[`, "p.value"), "holm"))
}
pair_by_pair <- function() {
  combn(2:13, 2, function(pair) roc.test(curve(pair[1]), curve(pair[2]), method = "delong")$statistic)
}
print_timings(list(pairs = timed(pair_by_pair, 1), kept = timed(curves_kept, 1)))
