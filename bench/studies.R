# Times glmer on the review that studies.ts wrote, and prints the time with its answer as JSON.
source("bench/glmer.R")

long <- read_reviews("review")[[1]]
fit <- bivariate(long)
answer <- plogis(rep(fixef(fit), each = 3) + c(0, -1, 1) * qnorm(0.975) * rep(sqrt(diag(vcov(fit))), each = 3))
timing <- timed(function() fixef(bivariate(long)), 15)
print_timings(list(glmer = list(ms = timing$ms, answer = unname(answer))))
