// The R script of the models view. It ends with the report's figures in the list `figures`.
import type { ModelsResult } from "aucalc";
import type { ModelsFigures, Values } from "../models/values.ts";
import { isPlain, isSimple } from "../shared/data-words.ts";
import type { ReportContext } from "../view.ts";
import { firthFits } from "./r-firth.ts";
import { type FitsInR, simpleFits, weightedFits } from "./r-fits.ts";
import { rFollowUp, rScoreCheck } from "./r-follow-up.ts";
import { hazardFits } from "./r-hazards.ts";
import { rCategory, rCountCheck, rDesign, rNumbers, rReading } from "./r-reading.ts";
import { rBend, rKnots, rSplineFigures } from "./r-splines.ts";
import { rLabels, rText } from "./r-text.ts";

/** R's reserved words, the script's own names, and what `data.frame` takes for its options. */
const rTaken =
  /^(y|w|unit|time|ending|sampling|validating|knots|row|x\d*|if|else|repeat|while|function|for|in|next|break|TRUE|FALSE|NULL|Inf|NaN|NA\w*|stringsAsFactors)$/;

function rPredictor(result: ModelsResult, context: ReportContext<Values>, name: string): string {
  const { terms: all, riskScale } = result.models.find(({ columns }) => columns.includes(name))!;
  const terms = all.filter(({ column }) => column === name);
  const [term] = terms;
  if (term?.reference !== undefined)
    return `factor(${rCategory(context, name)}, ${rLabels([term.reference, ...terms.map(({ level }) => level)])})`;
  // The validation rows may hold cells that the others lack.
  const readings = [result, result.validation].flatMap(
    (sample) => sample?.readings.filter(({ column }) => column === name) ?? [],
  );
  const standIns = [...new Map(readings.flatMap((each) => each.standIns).map((each) => [each.cell, each])).values()];
  const numbers = rNumbers(context, { ...result, readings: [{ column: name, standIns, censored: [] }] }, name);
  if (!term) return `fraction(${numbers}${riskScale === "percent" ? ", 100" : ""})`;
  return term.transform ? `logged(${numbers}${term.transform.includes("+") ? " + 1" : ""})` : numbers;
}

function optimismScript({ replicates, seed, prevalence }: Values, r: FitsInR): string {
  return `
# The same, corrected for optimism.
set.seed(${seed % 2 ** 31})
optimism <- replicate(${replicates}, tryCatch({
  drawn <- ${r.scored(`rows[${r.draw(prevalence === undefined ? "0 * y" : "y")}, ]`)}
  refits <- suppressWarnings(lapply(formulas, fit_to, drawn))
  sapply(refits, function(fit) measures(risk(fit, drawn), drawn) - measures(risk(fit, rows), rows))
}, error = function(problem) NA * figures$apparent))
figures$corrected <- figures$apparent - apply(optimism, 1:2, mean, na.rm = TRUE)
`;
}

const decisionPlot = ({
  decisionThresholds,
}: ModelsFigures): string => `grid <- seq(0.001, 1, length.out = 100) * ${decisionThresholds.at(-1)}
matplot(grid, sapply(c(risks, list(rep(1, length(y)), rep(0, length(y)))), function(r) sapply(grid, benefit, r, rows, p)),
  type = "l", ylim = c(-p / 5, p), xlab = "Risk threshold", ylab = "Net benefit")
`;

/** The plain p-value, and the one that allows for a small sample. Fitted models that are not nested have none. */
function rTest({ test, p, evidence }: ModelsResult["steps"][number], i: number): string {
  if (p === undefined) return "c(NA, NA)";
  if (test !== "delong") return `nested(fits[[${i + 1}]], fits[[${i + 2}]], ${evidence.p === p ? "FALSE" : "TRUE"})`;
  return `paired(curves[[${i + 2}]], curves[[${i + 1}]], ${evidence.degreesOfFreedom ?? "Inf"})`;
}

const rTests = (name: string, { steps }: ModelsFigures): string =>
  steps.length === 0
    ? ""
    : `# Each step's p-value: plain, and allowing for any small sample.\nfigures$${name} <- cbind(${steps.map(rTest).join(",\n  ")})\n`;

/** Of the sample in hand. */
function rRecalibration({ models }: ModelsFigures): string {
  const fits = models.flatMap(({ recalibration }, i) =>
    recalibration ? `recalibrated(risks[[${i + 1}]], ${recalibration.slope === 1 ? "FALSE" : "TRUE"})` : [],
  );
  if (fits.length === 0) return "";
  return `# The intercept and the slope that mend the log odds of each miscalibrated model.
recalibrated <- function(r, sloped, w = rows$w * ifelse(y == 1, p / rate(rows), (1 - p) / (1 - rate(rows)))) {
  fit <- glm(if (sloped) y ~ qlogis(r) else y ~ offset(qlogis(r)), quasibinomial, weights = w, subset = r > 0 & r < 1)
  c(intercept = coef(fit)[[1]], slope = c(coef(fit), 1)[[2]])
}
figures$recalibration <- cbind(${fits.join(", ")})
`;
}

export function modelsScript(result: ModelsResult, context: ReportContext<Values>): string {
  const { values } = context;
  const { models, steps, fitted, followUp, validation } = result;
  const simple = isSimple(values);
  const plainFits = result.penalty === "firth" ? firthFits : simple ? simpleFits : weightedFits;
  const r = followUp ? hazardFits(simple, followUp.hasCompeting) : plainFits;
  const names = [...new Set(models.flatMap(({ columns }) => columns))];
  // A name that R might not take as it stands is numbered instead.
  const variable = (name: string): string =>
    /^[a-z]\w*$/i.test(name) && !rTaken.test(name) ? name : `x${names.indexOf(name) + 1}`;
  const predictors = names.map((name) => `  ${variable(name)} = ${rPredictor(result, context, name)}`);
  const splines = [...new Set(models.flatMap((model) => model.splines.map(({ column }) => variable(column))))];
  const term = (name: string): string => (splines.includes(name) ? `${name} + ${rBend(name)}` : name);
  const scoring = fitted
    ? "lapply(fits, risk, rows)"
    : `list(${models.map(({ columns }) => `rows$${variable(columns[0]!)}`).join(", ")})`;
  const ratios =
    splines.length > 0
      ? "function(fit, all = ratios(fit)) all[!in_spline(tail(names(fit$coef), nrow(all))), , drop = FALSE]"
      : "ratios";
  const fitting = fitted
    ? `${splines.length > 0 ? rKnots(splines) : ""}formulas <- list(
${models.map(({ columns }) => `  y ~ ${columns.map(variable).map(term).join(" + ")}`).join(",\n")}
)
${r.fitting(values.prevalence === undefined ? "" : " + qlogis(p) - qlogis(rate(fit$data))")}
fits <- lapply(formulas, fit_to, rows)
figures$${r.ratios} <- do.call(rbind, lapply(fits, ${ratios}))
`
    : "";
  const curves = `curves <- lapply(risks, function(r) ${r.curve("r")})`;
  const rate = `p <- ${values.prevalence ?? "rate(rows)"}`;
  const validating = (sample: ModelsFigures): string => `
# The validation rows, with the models and the thresholds as they stand.
rows <- held_out
${r.unpack}
${rCountCheck("y[rows$w > 0]", sample)}
${rate}
risks <- setNames(${scoring}, names(risks))
${curves}
figures$validation_auc <- sapply(curves, with_interval)
figures$validation <- sapply(risks, measures, rows)
${rTests("validation_p", sample)}`;
  const tests = [
    fitted && (steps.length > 0 || splines.length > 0) && r.nested,
    (!fitted || validation) && steps.length > 0 && r.paired,
  ];
  const helper = fitted
    ? "logged <- function(x) log2(ifelse(x > 0, x, NA))"
    : "fraction <- function(x, whole = 1) pmin(1, pmax(0, if (whole == 1) x else signif(x / whole, 15)))";
  return `${rReading(context, result)}${isPlain(values) ? "" : `${rDesign(context, result)}\n`}${followUp ? `${rFollowUp(context, result)}\n` : ""}${helper}
${names.map((name) => (variable(name) === name ? "" : `# ${variable(name)} is ${rText(name)}\n`)).join("")}rows <- na.omit(data.frame(${r.columns},${validation ? " validating," : ""}
${predictors.join(",\n")}
))
${validation ? "held_out <- rows[rows$validating, ]\nrows <- rows[!rows$validating, ]\n" : ""}${r.helpers ?? ""}${r.unpack}
${rCountCheck("y[rows$w > 0]", result)}

rate <- function(data) weighted.mean(data$y, data$w)
${rate}
figures <- list()
${fitting}risks <- ${scoring}
names(risks) <- paste("model", seq_along(risks))

${curves}
mean_in <- function(group, x, data) weighted.mean(x, data$w * (data$y == group))
benefit <- function(t, r, data, p) {
  treated <- r >= t${fitted ? " * (1 - 1e-10)" : ""}
  p * mean_in(1, treated, data) - (1 - p) * mean_in(0, treated, data) * t / (1 - t)
}
thresholds <- c(${models[0]!.atThreshold.map(({ threshold }) => threshold).join(", ")})
measures <- function(r, data, p = ${values.prevalence ?? "rate(data)"}) {
  y <- data$y
  w <- data$w / mean(data$w) * ifelse(y == 1, p / rate(data), (1 - p) / (1 - rate(data)))
  calibration <- glm(y ~ qlogis(r), quasibinomial, weights = w, subset = r > 0 & r < 1)
  c(
    auc = ${r.area}, slope = mean_in(1, r, data) - mean_in(0, r, data),
    brier = mean(w * (y - r)^2), observed_to_expected = p / ${r.expected}, calibration_slope = coef(calibration)[[2]],${r.further}
    setNames(vapply(thresholds, benefit, 0, r, data, p), sprintf("net benefit at %.3g", as.numeric(thresholds)))
  )
}
figures$auc <- sapply(curves, with_interval)
figures$apparent <- sapply(risks, measures, rows)${rScoreCheck(context, result, "risks", "rows")}
${tests.map((lines) => (lines ? `${lines}\n` : "")).join("")}${rTests("p", result)}${splines.length > 0 ? rSplineFigures(result, variable) : ""}${models[0]!.corrected ? optimismScript(values, r) : ""}${validation ? validating(validation) : ""}${rRecalibration(validation ?? result)}print(figures, digits = 6)

for (i in seq_along(curves)) ${r.plot}
${models[0]!.atThreshold.length > 0 ? decisionPlot(validation ?? result) : ""}`;
}
