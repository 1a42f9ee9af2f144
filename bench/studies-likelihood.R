# Prints glmer's log-likelihood in each of the reviews that studies.ts wrote.
source("bench/glmer.R")

reviews <- read_reviews("reviews")
reached <- function(...) {
  list(answer = sapply(reviews, function(long) tryCatch(as.numeric(logLik(bivariate(long, ...))), error = \(e) NA)))
}
exact <- glmerControl("bobyqa", tolPwrss = 1e-12)
estimates <- jsonlite::fromJSON(file.path(folder, "estimates.json"))
at_ours <- function(i) {
  at <- estimates[i, ]
  deviance <- bivariate(reviews[[i]], devFunOnly = TRUE, control = exact)
  -deviance(c(at[3], at[4] * at[5], at[4] * sqrt(1 - at[5]^2), qlogis(at[1:2]))) / 2
}
print_timings(list(
  "By default" = reached(),
  "With its modes found exactly" = reached(control = exact),
  "The same, at aucalc's estimates" = list(
    answer = sapply(seq_along(reviews), function(i) tryCatch(at_ours(i), error = \(e) NA))
  )
))
