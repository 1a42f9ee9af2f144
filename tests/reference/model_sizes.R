# Riley's sample sizes, by adaptive quadrature and by pmsampsize, for tests/library/power-models.test.mjs.
# It needs r-pmsampsize 1.1.3 and r-jsonlite, and prints JSON.
sizes <- function(auc, prevalence, terms) {
  distance <- sqrt(2) * qnorm(auc)
  centre <- qlogis(prevalence) + c(1, -1) * distance^2 / 2
  density <- function(lp) {
    prevalence * dnorm(lp, centre[1], distance) + (1 - prevalence) * dnorm(lp, centre[2], distance)
  }
  mean_of <- function(f) {
    integrate(
      function(lp) f(lp) * density(lp),
      centre[2] - 10 * distance,
      centre[1] + 10 * distance,
      rel.tol = 1e-12
    )$value
  }
  entropy <- function(lp) -plogis(lp) * plogis(lp, log.p = TRUE) - plogis(-lp) * plogis(-lp, log.p = TRUE)
  explained <- 1 - exp(-2 * (entropy(qlogis(prevalence)) - mean_of(entropy)))
  information <- sapply(0:2, function(power) mean_of(function(lp) lp^power * dlogis(lp)))
  z <- qnorm(0.975)
  log_se <- uniroot(function(se) exp(z * se) - exp(-z * se) - 0.2, c(0, 1), tol = 1e-14)$root
  n <- 2:1e6
  newcombe <- auc *
    (1 - auc) *
    (1 + (n / 2 - 1) * (1 - auc) / (2 - auc) + (n / 2 - 1) * auc / (1 + auc)) /
    (n^2 * prevalence * (1 - prevalence))
  develop <- function(...) {
    capture.output(found <- pmsampsize::pmsampsize(type = "b", parameters = terms, prevalence = prevalence, ...))
    unname(found$results_table[1:3, 1])
  }
  list(
    given = list(auc = auc, prevalence = prevalence, terms = terms),
    coxSnell = explained,
    development = develop(csrsquared = explained),
    simulated = max(develop(cstatistic = auc)),
    validation = c(
      ceiling((1 - prevalence) / (prevalence * log_se^2)),
      ceiling(information[1] / ((0.1 / z)^2 * (information[1] * information[3] - information[2]^2))),
      n[2 * z * sqrt(newcombe) <= 0.1][1]
    )
  )
}
found <- Map(sizes, c(0.89, 0.6, 0.97, 0.8, 0.77), c(0.174, 0.3, 0.45, 0.5, 0.018), c(24, 12, 30, 2, 10))
cat(jsonlite::toJSON(found, auto_unbox = TRUE, digits = NA), "\n")
