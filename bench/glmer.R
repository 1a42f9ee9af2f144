# The bivariate binomial model, as the Cochrane handbook fits it.
suppressPackageStartupMessages(library(lme4))
source("bench/timing.R")

read_reviews <- function(name) {
  reviews <- jsonlite::fromJSON(file.path(folder, paste0(name, ".json")), simplifyDataFrame = FALSE)
  lapply(reviews, function(d) {
    k <- length(d$tp)
    sens <- rep(1:0, each = k)
    data.frame(study = seq_len(k), sens, spec = 1 - sens, right = c(d$tp, d$tn), wrong = c(d$fn, d$fp))
  })
}
bivariate <- function(long, ...) {
  model <- cbind(right, wrong) ~ 0 + sens + spec + (0 + sens + spec | study)
  suppressMessages(suppressWarnings(lme4::glmer(model, long, binomial, ...)))
}
