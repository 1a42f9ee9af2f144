# Writes data-views.json: pROC's answers, and the binormal fit by a general optimiser.
suppressMessages(library(pROC))
set.seed(4)
replicates <- 4000

curve <- function(y, x) roc(y, x, levels = c(0, 1), direction = "<")
interval <- function(ci) list(estimate = ci[2], low = ci[1], high = ci[3])
partial <- function(r, range, focus, correct = FALSE) {
  auc(r, partial.auc = range, partial.auc.focus = focus, partial.auc.correct = correct)
}

# The multinomial likelihood of the runs of one class, in (a, b, first threshold, logarithms of the gaps).
shape <- function(y, x) {
  counts <- table(-x, y)
  kind <- ifelse(counts[, 1] == 0, -1, ifelse(counts[, 2] == 0, -2, seq_len(nrow(counts))))
  counts <- rowsum(unclass(counts), cumsum(c(TRUE, diff(kind) != 0)))
  loss <- function(p) {
    t <- c(-Inf, cumsum(c(p[3], exp(p[-(1:3)]))), Inf)
    chances <- cbind(diff(pnorm(t)), diff(pnorm(p[1] + p[2] * t)))
    -sum((counts * log(pmax(chances, 1e-300)))[counts > 0])
  }
  least <- function(start, f) {
    for (i in 1:3) {
      start <- optim(
        start,
        f,
        method = "BFGS",
        control = list(reltol = 1e-15, maxit = 2000, ndeps = rep(1e-5, length(start)))
      )$par
    }
    start
  }
  t <- qnorm(head(cumsum(rowSums(counts)), -1) / sum(counts))
  symmetric <- append(least(c(1, t[1], log(diff(t))), function(p) loss(append(p, 1, 1))), 1, 1)
  best <- least(symmetric, loss)
  v <- solve(numDeriv::hessian(loss, best, method.args = list(r = 2, d = 0.01, eps = 1e-3, zero.tol = 0.1)))
  list(
    a = best[1],
    b = best[2],
    p = pchisq(2 * (loss(symmetric) - loss(best)), 1, lower.tail = FALSE),
    aVariance = v[1, 1],
    bVariance = v[2, 2],
    covariance = v[1, 2]
  )
}

marker <- function(name) {
  r <- curve(data$y, data[[name]])
  ranges <- list(list(maxFpr = 0.2), list(maxFpr = 0.037), list(minSensitivity = 0.85))
  list(
    marker = name,
    auc = c(interval(ci.auc(r)), se = sqrt(var(r))),
    partial = lapply(ranges, function(range) {
      span <- c(1, if (is.null(range$maxFpr)) range$minSensitivity else 1 - range$maxFpr)
      focus <- if (is.null(range$maxFpr)) "se" else "sp"
      list(range = range, raw = c(partial(r, span, focus)), standardised = c(partial(r, span, focus, TRUE)))
    })
  )
}

study <- function(first, second, fitted) {
  one <- curve(data$y, data[[first]])
  two <- curve(data$y, data[[second]])
  paired <- roc.test(one, two, paired = TRUE)
  halves <- split(data, data$site)
  unpaired <- roc.test(
    curve(halves[[1]]$y, halves[[1]][[second]]),
    curve(halves[[2]]$y, halves[[2]][[second]]),
    paired = FALSE
  )
  fits <- unname(lapply(halves, function(half) shape(half$y, half[[fitted]])))
  gap <- with(fits[[1]], c(a, b)) - with(fits[[2]], c(a, b))
  covariance <- Reduce(
    `+`,
    lapply(fits, function(f) with(f, matrix(c(aVariance, covariance, covariance, bVariance), 2)))
  )
  chiSquare <- c(gap %*% solve(covariance, gap))
  one$auc <- partial(one, c(1, 0.8), "sp")
  two$auc <- partial(two, c(1, 0.8), "sp")
  test <- roc.test(one, two, method = "bootstrap", boot.n = replicates, paired = TRUE)
  limits <- ci.auc(one, method = "bootstrap", boot.n = replicates)
  list(
    markers = lapply(c(first, second), marker),
    paired = list(low = paired$conf.int[1], high = paired$conf.int[2], p = paired$p.value),
    unpaired = list(
      t = unname(unpaired$statistic),
      p = unpaired$p.value,
      quantile = qt(0.975, unname(unpaired$parameter))
    ),
    bootstrap = list(replicates = replicates, low = limits[1], high = limits[3], z = unname(test$statistic)),
    shape = list(marker = fitted, fits = fits, chiSquare = chiSquare, p = pchisq(chiSquare, 2, lower.tail = FALSE))
  )
}

data <- read.csv("web/src/views/examples/wisconsin.csv")
data$y <- as.integer(data$diagnosis == "malignant")
data$site <- (seq_len(nrow(data)) - 1) %% 2
wisconsin <- study("compactness", "texture", "radius")

y <- rep(0:1, c(130, 70))
shared <- rnorm(200)
data <- data.frame(
  y = y,
  site = rep(c(0, 1, 1), length.out = 200),
  level = round(shared * (1 + y) + 1.6 * y, 1),
  rating = pmin(6, pmax(1, round(3 + 0.6 * shared + rnorm(200) + 1.3 * y)))
)
seeded <- c(list(columns = as.list(data)), study("level", "rating", "rating"))

jsonlite::write_json(
  list(wisconsin = wisconsin, seeded = seeded),
  "tests/reference/data-views.json",
  auto_unbox = TRUE,
  digits = I(17)
)
