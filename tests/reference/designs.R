# Writes designs.json: weighted and clustered rows, by the survey package and by Obuchowski's formula over all pairs.
suppressMessages(library(survey))
set.seed(13)
id <- rep(1:70, times = sample(1:5, 70, TRUE))
n <- length(id)
own <- rnorm(70)[id]
y <- rbinom(n, 1, plogis(-0.8 + own))
d <- data.frame(
  id,
  y,
  a = round(0.8 * own + y + rnorm(n), 1),
  b = round(own + rnorm(n), 2),
  site = sample(c("x", "y", "z"), n, TRUE),
  w = round(ifelse(y == 1, 1, 3) * rlnorm(n, 0, 0.4), 2)
)
cutoff <- 0.5

# Obuchowski, Biometrics 1997, equations 3 to 5, with each pair weighted.
components <- function(x, w, unit) {
  ill <- d$y == 1
  pairs <- outer(w[ill], w[!ill]) / sum(w[ill]) / sum(w[!ill])
  wins <- outer(x[ill], x[!ill], ">") + outer(x[ill], x[!ill], "==") / 2
  auc <- sum(pairs * wins)
  by_unit <- function(sums, rows) tapply(sums, factor(unit[rows], unique(unit)), sum)
  excess <- pairs * (wins - auc)
  list(auc = auc, sums = cbind(by_unit(rowSums(excess), ill), by_unit(colSums(excess), !ill)))
}
error <- function(sums) {
  unbiased <- function(count) count / (count - 1)
  within <- sum(unbiased(colSums(!is.na(sums))) * colSums(sums^2, na.rm = TRUE))
  sqrt(within + 2 * unbiased(nrow(sums)) * sum(sums[, 1] * sums[, 2], na.rm = TRUE))
}

study <- function(weight, cluster) {
  w <- if (weight) d$w else rep(1, n)
  unit <- if (cluster) d$id else seq_len(n)
  units <- length(unique(unit))
  design <- svydesign(~unit, weights = w, data = cbind(d, unit, positive = as.numeric(d$a >= cutoff)))
  # survey's variances have the factor units / (units - 1), and Wilson's interval has none.
  variance <- function(found) drop(vcov(found)) * (units - 1) / units
  wilson <- function(part, whole) {
    found <- svyratio(part, whole, design)
    p <- coef(found)[[1]]
    size <- p * (1 - p) / variance(found)
    limits <- suppressWarnings(prop.test(p * size, size, correct = FALSE))$conf.int
    list(estimate = p, low = limits[1], high = limits[2])
  }
  cells <- update(
    design,
    tp = y * positive,
    fn = y * (1 - positive),
    fp = (1 - y) * positive,
    tn = (1 - y) * (1 - positive)
  )
  ratio <- function(logarithm) {
    found <- svycontrast(svytotal(~ tp + fn + fp + tn, cells), logarithm)
    reach <- qnorm(0.975) * sqrt(variance(found))
    list(estimate = exp(coef(found)[[1]]), low = exp(coef(found)[[1]] - reach), high = exp(coef(found)[[1]] + reach))
  }
  first <- components(d$a, w, unit)
  second <- components(d$b, w, unit)
  fit <- svyglm(y ~ a + site, design, family = quasibinomial, control = glm.control(1e-14, 100))
  list(
    weight = weight,
    cluster = cluster,
    marker = list(
      auc = list(estimate = first$auc, se = error(first$sums)),
      atCutoff = list(
        sensitivity = wilson(~ I(y * positive), ~y),
        specificity = wilson(~ I((1 - y) * (1 - positive)), ~ I(1 - y)),
        ppv = wilson(~ I(y * positive), ~positive),
        accuracy = wilson(~ as.numeric(y == positive), ~ I(0 * y + 1)),
        positiveLikelihoodRatio = ratio(quote(log(tp / (tp + fn)) - log(fp / (fp + tn)))),
        dor = ratio(quote(log(tp) - log(fn) - log(fp) + log(tn)))
      )
    ),
    compare = list(difference = list(estimate = first$auc - second$auc, se = error(first$sums - second$sums))),
    model = list(
      intercept = coef(fit)[[1]],
      brier = weighted.mean((d$y - fitted(fit))^2, w),
      terms = lapply(2:4, function(j) list(coefficient = list(estimate = coef(fit)[[j]], se = SE(fit)[[j]])))
    ),
    step = with(regTermTest(fit, ~site, df = Inf), list(chiSquare = drop(chisq), p = drop(p)))
  )
}
jsonlite::write_json(
  list(
    columns = as.list(d),
    cutoff = cutoff,
    studies = list(study(TRUE, FALSE), study(FALSE, TRUE), study(TRUE, TRUE))
  ),
  "tests/reference/designs.json",
  auto_unbox = TRUE,
  digits = I(15)
)
