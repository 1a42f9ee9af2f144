# Writes models.json: risk models by glm, pROC, rms and plain arithmetic; and study sizes by pROC and mvtnorm.
suppressMessages({
  library(pROC)
  library(rms)
})
set.seed(5)
n <- 400
d <- data.frame(
  age = round(rnorm(n, 60, 9)),
  sex = sample(c("f", "m"), n, TRUE),
  site = sample(c("a", "b", "c"), n, TRUE),
  level = signif(2^rnorm(n, 4, 1.5), 3),
  ward = sample(c("east", "west"), n, TRUE)
)
truth <- with(d, -1.9 + 0.06 * (age - 60) + 0.5 * (sex == "m") + 0.6 * (site == "c") + 0.5 * (log2(level) - 4))
d$y <- rbinom(n, 1, plogis(truth))
d$old <- round(plogis(0.6 * truth + rnorm(n, 0, 0.7)), 2)
d$new <- round(plogis(1.4 * truth + 0.3), 3)
d$new[c(which(d$y == 1)[1:2], which(d$y == 0)[1:3])] <- c(1, 0, 0, 0, 1)
thresholds <- c(0.1, 0.2, 0.35)
specificities <- c(0.95, 0.85, 0.75)

curve <- function(y, x) roc(y, x, levels = c(0, 1), direction = "<")
exact <- glm.control(1e-14, 100)
# Starting again from the answer makes glm's weights, and so its standard errors, those at the maximum.
logistic <- function(formula, data) {
  fit <- function(start) glm(formula, quasibinomial, data, weights = w, start = start, control = exact)
  environment(formula) <- environment()
  fit(coef(fit(NULL)))
}

model <- function(y, r, w) {
  p <- weighted.mean(y, w)
  finite <- data.frame(y, w, x = qlogis(r))[r > 0 & r < 1, ]
  ci <- ci.auc(curve(y, r))
  points <- coords(curve(y, r), "all")
  list(
    auc = list(estimate = ci[2], low = ci[1], high = ci[3]),
    slope = mean(r[y == 1]) - mean(r[y == 0]),
    brier = weighted.mean((y - r)^2, w),
    calibrationIntercept = coef(logistic(y ~ offset(x), finite))[[1]],
    calibrationSlope = coef(logistic(y ~ x, finite))[[2]],
    observedToExpected = p / weighted.mean(r, w),
    atThreshold = lapply(thresholds, function(t) {
      se <- mean(r[y == 1] >= t)
      sp <- mean(r[y == 0] < t)
      odds <- t / (1 - t)
      nb <- weighted.mean((r >= t) * ifelse(y == 1, 1, -odds), w)
      list(
        sensitivity = se,
        specificity = sp,
        ppv = weighted.mean(y[r >= t], w[r >= t]),
        npv = weighted.mean(1 - y[r < t], w[r < t]),
        youden = se + sp - 1,
        netBenefit = nb,
        relativeUtility = nb / p,
        interventionsAvoided = weighted.mean((r < t) * ifelse(y == 1, -1 / odds, 1), w)
      )
    }),
    atSpecificity = lapply(specificities, function(s) {
      list(sensitivity = max(points$sensitivity[points$specificity >= s - 1e-12]))
    })
  )
}

category <- function(r) factor(findInterval(r, thresholds), 0:3)
step <- function(y, a, b, w, before, after) {
  up <- function(from, to) mean(sign(to - from)[y == 1])
  down <- function(from, to) mean(sign(from - to)[y == 0])
  ka <- findInterval(a, thresholds)
  kb <- findInterval(b, thresholds)
  list(
    deltaAuc = after$auc$estimate - before$auc$estimate,
    idi = mean((b - a)[y == 1]) - mean((b - a)[y == 0]),
    deltaBrier = after$brier - before$brier,
    continuousNri = up(a, b) + down(a, b),
    continuousEventNri = up(a, b),
    continuousNoneventNri = down(a, b),
    categoryEventNri = up(ka, kb),
    categoryNoneventNri = down(ka, kb),
    atThreshold = lapply(thresholds, function(t) {
      e <- up(a >= t, b >= t)
      ne <- down(a >= t, b >= t)
      p <- weighted.mean(y, w)
      nb <- p * e + (1 - p) * ne * t / (1 - t)
      list(
        eventNri = e,
        noneventNri = ne,
        nri = e + ne,
        weightedNri = p * e / t + (1 - p) * ne / (1 - t),
        deltaNetBenefit = nb,
        deltaRelativeUtility = nb / p,
        deltaPpv = weighted.mean(y[b >= t], w[b >= t]) - weighted.mean(y[a >= t], w[a >= t]),
        deltaNpv = weighted.mean(y[a < t], w[a < t]) - weighted.mean(y[b < t], w[b < t])
      )
    }),
    atSpecificity = lapply(seq_along(specificities), function(j) {
      list(deltaSensitivity = after$atSpecificity[[j]]$sensitivity - before$atSpecificity[[j]]$sensitivity)
    })
  )
}

assess <- function(risks, w, rows = TRUE) {
  y <- d$y[rows]
  w <- w[rows]
  risks <- lapply(risks, `[`, rows)
  models <- lapply(risks, model, y = y, w = w)
  list(
    cases = sum(y),
    controls = sum(1 - y),
    models = models,
    steps = lapply(seq_along(risks)[-1], function(i) {
      step(y, risks[[i - 1]], risks[[i]], w, models[[i - 1]], models[[i]])
    })
  )
}

# Knots are the mean risks in the 6th, 36th, 66th and 96th hundredths. Limits are from the HC0 sandwich.
spline <- function(r) {
  hundredths <- colMeans(matrix(sort(r), ncol = 100))
  basis <- function(risk) cbind(1, rcspline.eval(qlogis(risk), qlogis(hundredths[c(6, 36, 66, 96)]), inclx = TRUE))
  x <- basis(r)
  fit <- glm.fit(x, d$y, family = binomial(), control = exact)
  bread <- solve(crossprod(x * sqrt(fit$fitted.values * (1 - fit$fitted.values))))
  v <- bread %*% crossprod(x * (d$y - fit$fitted.values)) %*% bread
  ends <- range(hundredths)
  list(
    ends = ends,
    knots = qlogis(hundredths[c(6, 36, 66, 96)]),
    coefficients = unname(coef(fit)),
    covariance = unname(v),
    groups = list(x = colMeans(matrix(sort(r), ncol = 10)), y = colMeans(matrix(d$y[order(r)], ncol = 10)))
  )
}

formulas <- list(y ~ age + sex, y ~ age + sex + site + log2(level), y ~ log2(level) + ward)
fits <- lapply(formulas, logistic, data = cbind(d, w = 1))
delong <- function(a, b) roc.test(curve(d$y, b), curve(d$y, a))$p.value
study <- function(fitted, prevalence = NULL) {
  p <- if (is.null(prevalence)) mean(d$y) else prevalence
  w <- ifelse(d$y == 1, p / mean(d$y), (1 - p) / (1 - mean(d$y)))
  shift <- qlogis(p) - qlogis(mean(d$y))
  risks <- if (fitted) {
    lapply(fits, function(f) unname(plogis(drop(model.matrix(f) %*% coef(f)) + shift)))
  } else {
    list(d$old, d$new)
  }
  result <- assess(risks, w)
  result$subgroups <- lapply(c("east", "west"), function(name) assess(risks, w, d$ward == name))
  for (i in seq_along(result$steps)) {
    table <- function(k, w) matrix(xtabs(w * (d$y == k) ~ category(risks[[i]]) + category(risks[[i + 1]])), 4)
    result$steps[[i]]$curves <- list(
      caseTable = table(1, w),
      controlTable = table(0, w),
      caseCounts = table(1, 1),
      controlCounts = table(0, 1)
    )
    if (fitted && i == 1) {
      test <- anova(fits[[1]], fits[[2]])
      result$steps[[i]][c("chiSquare", "degreesOfFreedom")] <- list(test$Deviance[2], test$Df[2])
    }
    result$steps[[i]]$p <- if (fitted && i == 1) {
      anova(fits[[1]], fits[[2]], test = "LRT", dispersion = 1)[2, 5]
    } else if (!fitted) {
      delong(risks[[i]], risks[[i + 1]])
    }
  }
  if (fitted) {
    for (i in seq_along(fits)) {
      s <- summary(fits[[i]], dispersion = 1)$coefficients
      result$models[[i]]$intercept <- s[1, 1] + shift
      result$models[[i]]$terms <- lapply(2:nrow(s), function(j) {
        wald <- setNames(s[j, 1] + qnorm(c(0.5, 0.025, 0.975)) * s[j, 2], c("estimate", "low", "high"))
        list(
          coefficient = as.list(c(wald, se = s[j, 2])),
          oddsRatio = as.list(exp(wald)),
          oddsRatioPerSd = as.list(exp(wald * sd(model.matrix(fits[[i]])[, j]))),
          p = s[j, 4]
        )
      })
    }
  }
  list(fitted = fitted, prevalence = prevalence, expected = result)
}

# Ten runs of 200 resamples, whose spread gives the Monte Carlo error.
full <- lrm(formulas[[2]], d, x = TRUE, y = TRUE)
runs <- replicate(10, validate(full, B = 200)[c("Dxy", "B", "Slope"), "index.corrected"] * c(0.5, 1, 1) + c(0.5, 0, 0))
corrected <- setNames(
  lapply(1:3, function(i) list(estimate = mean(runs[i, ]), se = sd(runs[i, ]) / sqrt(10))),
  c("auc", "brier", "calibrationSlope")
)

# Two AUCs covary through a shared case or a shared control. Each part is a bivariate normal probability.
covariance <- function(auc, ratio, rho, cases, controls) {
  part <- function(shared) {
    r <- rho * shared / sqrt(prod(1 + ratio))
    mvtnorm::pmvnorm(upper = qnorm(auc), corr = matrix(c(1, r, r, 1), 2), algorithm = mvtnorm::TVPACK())[1] - prod(auc)
  }
  part(sqrt(prod(ratio))) / cases + part(1) / controls
}
paired <- function(auc, ratio, rho, cases, controls) {
  v <- sapply(1:2, function(i) covariance(auc[c(i, i)], ratio[c(i, i)], 1, cases, controls))
  z <- abs(diff(auc)) / sqrt(sum(v) - 2 * covariance(auc, ratio, rho, cases, controls))
  list(
    query = list(
      auc = auc[1],
      otherAuc = auc[2],
      varianceRatio = ratio[1],
      otherVarianceRatio = ratio[2],
      correlation = rho,
      cases = cases,
      controls = controls
    ),
    power = sum(pnorm(c(z, -z) - qnorm(0.975))),
    widthCases = ceiling(cases * v[1] * (2 * qnorm(0.975) / 0.1)^2)
  )
}
pilot <- function(auc) {
  y <- rep(1:0, each = 1e5)
  u <- rnorm(2e5)
  v <- 0.5 * u + sqrt(0.75) * rnorm(2e5)
  # Each marker is moved until its sample has the stated AUC.
  curves <- Map(
    function(x, a) {
      curve(
        y,
        x + y * uniroot(function(m) (mean(rank(x + y * m)[y == 1]) - 50000.5) / 1e5 - a, c(0, 4), tol = 1e-5)$root
      )
    },
    list(u, v),
    auc
  )
  cases <- function(i, j) power.roc.test(curves[[i]], curves[[j]], power = 0.8, method = "delong")$ncases
  list(auc = auc[1], otherAuc = auc[2], lowerFirst = cases(1, 2), higherFirst = cases(2, 1))
}
power <- list(
  paired = list(
    paired(c(0.8, 0.85), c(1, 1), 0.5, 100, 100),
    paired(c(0.7, 0.9), c(4, 0.5), -0.4, 40, 200),
    paired(c(0.99, 0.97), c(0.2, 3), 0.95, 300, 60)
  ),
  single = lapply(c(0.6, 0.7, 0.8), function(a) list(auc = a, cases = power.roc.test(auc = a, power = 0.8)$ncases)),
  pilots = list(pilot(c(0.7, 0.75)), pilot(c(0.8, 0.85)))
)

second <- spline(unname(fitted(fits[[2]])))
at <- plogis(seq(qlogis(second$ends[1]), qlogis(second$ends[2]), length.out = 81))
x <- cbind(1, rcspline.eval(qlogis(at), second$knots, inclx = TRUE))
band <- function(z) {
  list(x = at, y = plogis(drop(x %*% second$coefficients) + z * sqrt(rowSums((x %*% second$covariance) * x))))
}
jsonlite::write_json(
  list(
    columns = as.list(d),
    thresholds = thresholds,
    corrected = corrected,
    power = power,
    studies = list(study(TRUE), study(TRUE, 0.08), study(FALSE), study(FALSE, 0.08)),
    calibration = list(smooth = band(0), low = band(qnorm(0.025)), high = band(qnorm(0.975)), groups = second$groups)
  ),
  "tests/reference/models.json",
  auto_unbox = TRUE,
  digits = I(15),
  null = "null"
)
