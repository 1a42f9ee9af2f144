// R functions for rows with weights or clusters, which pROC does not take. They read `y`, `w`, `unit` and `clustered`.

export const rWeightedHelpers = `# The size of a simple sample that would say as much (Kish), and the degrees of freedom that few clusters leave.
effective <- function(rows, power = 1, mass = rowsum(w[rows], unit[rows])^power) round(sum(mass)^2 / sum(mass^2), 6)
freedom <- function(rows = TRUE) if (clustered && effective(rows) < 40) max(1, effective(rows, 2) - 1) else Inf
# A weighted ROC curve, with each row's influence on its area.
curve_of <- function(x, y, w, rows = TRUE) {
  rows <- rows & w > 0
  step <- match(x, sort(unique(x[rows]), decreasing = TRUE))
  member <- cbind(rows & y == 1, rows & y == 0)
  mass <- sweep(member * w, 2, colSums(member * w), "/")
  reached <- rbind(0, apply(rbind(rowsum(mass[rows, ], step[rows])), 2, cumsum))
  placed <- (reached[step, ] + reached[step + 1, ]) / 2
  right <- ifelse(member, cbind(1 - placed[, 2], placed[, 1]), 0)
  area <- sum(mass[, 1] * right[, 1])
  list(tpr = reached[, 1], fpr = reached[, 2], area = area, rows = rows, member = member, influence = mass * (right - area))
}
# Obuchowski's standard error: influences are summed within units, with a column for each group.
error_of <- function(influence, member) {
  products <- crossprod(rowsum(influence, unit))
  units <- colSums(rowsum(member + 0, unit) > 0)
  all <- length(unique(unit[rowSums(member) > 0]))
  sqrt(sum(diag(products) * units / (units - 1)) + (sum(products) - sum(diag(products))) * all / (all - 1))
}
reach_of <- function(curve) qt(0.975, freedom(curve$rows)) * error_of(curve$influence, curve$member)
with_interval <- function(curve) {
  reach <- reach_of(curve) / (curve$area * (1 - curve$area))
  c(estimate = curve$area, low = plogis(qlogis(curve$area) - reach), high = plogis(qlogis(curve$area) + reach))
}
# The rows of a bootstrap resample: whole clusters, or else people within strata.
draw <- function(strata) {
  again <- function(x) x[sample.int(length(x), replace = TRUE)]
  repeat {
    rows <- unlist(if (clustered) again(split(seq_along(y), unit)) else lapply(split(seq_along(y), strata), again))
    if (all(strata %in% strata[rows])) return(rows)
  }
}`;
