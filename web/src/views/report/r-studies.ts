// The R script of the studies view. It holds the studies' figures, since a typed table has no file.
import { type StudiesResult, studyFigures } from "aucalc";
import { version } from "../../version.ts";
import type { Aucs, Tables } from "../studies/words.ts";
import { rNumber, rText } from "./r-text.ts";

function rData({ pool, studies, groups, subgroupP }: StudiesResult): string {
  const used = [...studies].filter(({ leftOut }) => !leftOut);
  const column = (name: string, cells: string[]): string =>
    `  ${name} = c(${cells.map((cell, i) => (i % 10 === 9 ? `\n    ${cell}` : cell)).join(", ")})`;
  const columns = [
    column(
      "study",
      used.map(({ name }) => rText(name)),
    ),
    ...studyFigures[pool].map((role, i) =>
      column(
        role,
        used.map(({ figures }) => rNumber(figures[i])),
      ),
    ),
    ...(subgroupP === undefined
      ? []
      : [
          column(
            "group",
            used.map(({ group }) => rText(groups[group!]!)),
          ),
        ]),
  ];
  return `d <- data.frame(\n${columns.join(",\n")})\nk <- nrow(d)`;
}

function rTables({ model, degreesOfFreedom, sensitivityTau, specificityTau, subgroupP }: Tables): string {
  const start = `library(lme4)
long <- data.frame(d, sens = rep(1:0, each = k), spec = rep(0:1, each = k), right = c(d$tp, d$tn), wrong = c(d$fn, d$fp))
long <- long[long$right + long$wrong > 0, ]
k <- min(sum(long$sens), sum(long$spec))
control <- glmerControl("bobyqa", tolPwrss = 1e-12)
# From the whole information matrix. At a variance of 0 or a correlation of 1, vcov may take the variances as known.
covariance <- function(fit) {
  theta <- getME(fit, "theta")
  bend <- optimHess(c(theta, fixef(fit)), update(fit, devFunOnly = TRUE))
  unname(2 * solve(bend + diag(1e-6, nrow(bend)))[-seq_along(theta), -seq_along(theta), drop = FALSE])
}
reach <- qt(0.975, ${rNumber(degreesOfFreedom ?? Infinity)}) * c(estimate = 0, low = -1, high = 1)
`;
  const random = model === "bivariate" ? "(0 + sens + spec | study)" : "(0 + sens | study) + (0 + spec | study)";
  const joint = `fit <- glmer(cbind(right, wrong) ~ 0 + sens + spec + ${random}, long, binomial, control = control)
b <- unname(fixef(fit))
v <- covariance(fit)
p <- plogis(b)
between <- as.data.frame(VarCorr(fit))$vcov
around <- function(centre, slopes) centre + reach * sqrt(drop(slopes %*% v %*% slopes))
new_setting <- function(i) if (k > 2) plogis(b[i] + c(-1, 1) * qt(0.975, k - 2) * sqrt(between[i] + v[i, i]))
figures <- list(
  sensitivity = plogis(around(b[1], 1:0)),
  specificity = plogis(around(b[2], 0:1)),
  positiveLikelihoodRatio = exp(around(log(p[1] / (1 - p[2])), c(1 - p[1], p[2]))),
  negativeLikelihoodRatio = exp(around(log((1 - p[1]) / p[2]), c(p[1], 1 - p[2]))),
  dor = exp(around(sum(b), c(1, 1))),
  sensitivityPrediction = new_setting(1),
  specificityPrediction = new_setting(2))${
    subgroupP === undefined
      ? ""
      : `
test <- anova(fit, update(fit, . ~ . - sens - spec + sens:group + spec:group))[2, ]
figures$subgroupChiSquareP <- test[["Pr(>Chisq)"]]
# Rao's F for Wilks's lambda, which allows for the number of studies.
left <- 2 * (nrow(d) - 2) - test$Df
figures$subgroupP <- pf(expm1(test$Chisq / (2 * nrow(d))) * left / test$Df, test$Df, left, lower.tail = FALSE)`
  }`;
  const rate = (side: string, tau: number | undefined): string =>
    `${tau === undefined ? "summed" : "varying"}(long[long$${side} == 1, ])`;
  const apart = `summed <- function(x) {
  test <- suppressWarnings(prop.test(sum(x$right), sum(x$right, x$wrong), correct = FALSE))
  unname(c(test$estimate, test$conf.int))
}
varying <- function(x) {
  fit <- glmer(cbind(right, wrong) ~ 1 + (1 | study), x, binomial, control = control)
  plogis(fixef(fit) + reach * sqrt(covariance(fit)[1, 1]))
}
figures <- list(sensitivity = ${rate("sens", sensitivityTau)}, specificity = ${rate("spec", specificityTau)})`;
  return start + (sensitivityTau === undefined || specificityTau === undefined ? apart : joint);
}

function rAucs({ subgroupP }: Aucs): string {
  return `library(metafor)
a <- d$auc
y <- qlogis(a)
# A study's variance: from its standard error, else its interval, else its counts.
sides <- cbind(y - qlogis(d$aucLow + 0), qlogis(pmin(d$aucHigh, 1)) - y)
half <- ifelse(is.infinite(rowSums(sides)), pmin(sides[, 1], sides[, 2]), rowMeans(sides))
by_counts <- (1 + (d$people / 2 - 1) * ((1 - a) / (2 - a) + a / (1 + a))) / (d$cases * (d$people - d$cases) * a * (1 - a))
v <- ifelse(!is.na(d$se), (d$se / (a * (1 - a)))^2, ifelse(!is.na(half), (half / qnorm(0.975))^2, by_counts))
control <- list(threshold = 1e-10, stepadj = 0.5, maxiter = 10000)
fit <- rma(y, v, method = "REML", test = if (k > 1) "knha" else "z", control = control)
b <- unname(coef(fit))
quantile <- qt(0.975, if (k > 1) k - 1 else Inf)
# No narrower than the common-effect interval.
se <- max(fit$se, qnorm(0.975) / quantile / sqrt(sum(1 / v)))
figures <- list(
  auc = plogis(b + c(estimate = 0, low = -1, high = 1) * quantile * se),
  tau = if (k > 1) sqrt(fit$tau2),
  prediction = if (k > 2) plogis(b + c(-1, 1) * qt(0.975, k - 2) * sqrt(fit$tau2 + se^2)))${
    subgroupP === undefined
      ? ""
      : `
apart <- rma(y, v, mods = ~ 0 + factor(d$group), test = "knha", control = control)
means <- coef(apart)
left <- k - length(means)
errors <- pmax(apart$se, qnorm(0.975) / qt(0.975, left) / sqrt(tapply(1 / v, factor(d$group), sum)))
statistic <- sum(((means - weighted.mean(means, errors^-2)) / errors)^2) / (length(means) - 1)
figures$subgroupP <- pf(statistic, length(means) - 1, left, lower.tail = FALSE)`
  }`;
}

export function studiesScript(result: StudiesResult): string {
  return `# Reproduces the main figures of this aucalc ${version} report.
${rData(result)}

${result.pool === "counts" ? rTables(result) : rAucs(result)}
print(figures)
`;
}
