// The methods paragraph and R script of the models view.
import { listed, type ModelsResult } from "aucalc";
import { people, shortPercent } from "../../figure/format.ts";
import type { Values } from "../models/values.ts";
import { modelsStated } from "../models/words.ts";
import type { Report, ReportContext } from "../view.ts";
import { rowsParagraph, software } from "./paragraphs.ts";
import { rCategory, rLabels, rNumbers, rReading, rText } from "./r-script.ts";
import { Citations } from "./references.ts";

function methodsOf(result: ModelsResult, values: Values, { cite }: Citations): string[] {
  const { fitted, models, steps, failedReplicates } = result;
  const logged = [
    ...new Set(
      models.flatMap(({ terms }) =>
        terms
          .filter(({ transform }) => transform)
          .map(({ column, transform }) => transform!.replace("x", () => column)),
      ),
    ),
  ];
  const used = (test: string | undefined): boolean => steps.some((step) => step.test === test);
  const isSmall = steps.some(({ p, evidence }) => evidence.p !== p);
  const resamples = `${people(values.replicates)} bootstrap resamples${values.prevalence === undefined ? "" : ", stratified by outcome"}${failedReplicates > 0 ? ` (${failedReplicates} of which failed, and were left out)` : ""}`;
  return [
    rowsParagraph(result, values),
    fitted
      ? "Risk models were fitted by unweighted logistic regression, with Wald intervals for odds ratios."
      : "Predicted risks were validated as given, without refitting.",
    modelsStated(result, values),
    logged.length > 0
      ? `We used the transformed ${logged.length > 1 ? "predictors" : "predictor"} ${listed(logged)}.`
      : "",
    values.prevalence === undefined
      ? ""
      : `${fitted ? `Each intercept was then moved to give a prevalence of ${shortPercent(values.prevalence)}. ` : ""}In measuring performance, cases and controls were weighted to ${fitted ? "that" : "the stated"} prevalence.`,
    `Discrimination was measured by the area under the ROC curve (AUC), with DeLong’s variance ${cite("delong")} on the logit scale, and the discrimination slope, overall accuracy by the Brier score, and calibration by its intercept, its slope, the ratio of observed to expected events and a restricted cubic spline.`,
    models[0]!.atThreshold.length === 0
      ? ""
      : `Clinical usefulness was measured by net benefit ${cite("vickers")} and relative utility, treating everyone whose risk reached a threshold of ${listed(
          models[0]!.atThreshold.map(({ threshold }) => shortPercent(threshold)),
          "disjunction",
        )}.`,
    steps.length > 0
      ? `Each model was compared with the one before by the changes in these measures, by the integrated discrimination improvement, and by the net reclassification improvement in cases and in controls ${cite("pencina")}.`
      : "",
    used("likelihood-ratio")
      ? `Nested models were tested by likelihood ratio ${cite("demler")}${isSmall ? ", with a Bartlett-type correction where the sample was small" : ""}.`
      : "",
    used(undefined)
      ? "Models that were not nested had no p-value. One was called better only if the corrected interval for the difference excluded zero, and its terms added to the other’s by likelihood ratio at the 2.5% level."
      : "",
    used("delong")
      ? `Differences in AUC were tested by DeLong’s method ${cite("delong")}${isSmall ? ", with Student’s t because the sample was small" : ""}.${steps[0]!.decisions ? " Changes at a threshold have intervals built from Wilson’s for the numbers who cross it each way." : ""}`
      : "",
    fitted
      ? ""
      : "Risks were called miscalibrated if the ratio of observed to expected events, or the slope, differed from 1 at the 1.25% level.",
    models[0]!.corrected
      ? `Performance was corrected for optimism by refitting every model in ${resamples} ${cite("harrell")}. A corrected AUC keeps DeLong’s standard error. All remaining 95% intervals of corrected measures span two bootstrap intervals: the measure’s percentiles less the mean optimism ${cite("noma")}, and its apparent value less the optimism’s percentiles.`
      : "",
    fitted && !models[0]!.corrected ? "Performance is apparent, and was not corrected for optimism." : "",
    !fitted && values.replicates > 0 ? `Where no formula applies, 95% intervals are percentiles of ${resamples}.` : "",
    software(values),
  ];
}

/** R's reserved words, the script's own names, and what `data.frame` takes for its options. */
const rTaken =
  /^(y|x\d+|if|else|repeat|while|function|for|in|next|break|TRUE|FALSE|NULL|Inf|NaN|NA\w*|stringsAsFactors)$/;

function rPredictor(result: ModelsResult, context: ReportContext<Values>, name: string): string {
  const { terms: all, riskScale } = result.models.find(({ columns }) => columns.includes(name))!;
  const terms = all.filter(({ column }) => column === name);
  const [term] = terms;
  if (term?.reference !== undefined)
    return `factor(${rCategory(context, name)}, ${rLabels([term.reference, ...terms.map(({ level }) => level)])})`;
  const numbers = rNumbers(context, name);
  if (!term) return `fraction(${numbers}${riskScale === "percent" ? ", 100" : ""})`;
  return term.transform ? `logged(${numbers}${term.transform.includes("+") ? " + 1" : ""})` : numbers;
}

function optimismScript({ replicates, seed, prevalence }: Values): string {
  const draw =
    prevalence === undefined ? "resample(seq_along(y))" : "c(resample(which(y == 1)), resample(which(y == 0)))";
  return `
# The same, corrected for optimism.
set.seed(${seed % 2 ** 31})
resample <- function(x) x[sample.int(length(x), replace = TRUE)]
optimism <- replicate(${replicates}, tryCatch({
  drawn <- rows[${draw}, ]
  refits <- lapply(fits, function(fit) suppressWarnings(glm(formula(fit), binomial, drawn)))
  sapply(refits, function(fit) measures(risk(fit, drawn), drawn$y) - measures(risk(fit, rows), y))
}, error = function(problem) NA * apparent))
print(apparent - apply(optimism, 1:2, mean, na.rm = TRUE), digits = 4)
`;
}

function scriptOf(result: ModelsResult, context: ReportContext<Values>): string {
  const { values } = context;
  const names = [...new Set(result.models.flatMap(({ columns }) => columns))];
  // A name that R might not take as it stands is numbered instead.
  const variable = (name: string): string =>
    /^[a-z]\w*$/i.test(name) && !rTaken.test(name) ? name : `x${names.indexOf(name) + 1}`;
  const predictors = names.map((name) => `  ${variable(name)} = ${rPredictor(result, context, name)}`);
  const risks = result.fitted
    ? `fits <- list(
${result.models.map(({ columns }) => `  glm(y ~ ${columns.map(variable).join(" + ")}, binomial, rows)`).join(",\n")}
)
for (fit in fits) print(exp(cbind(odds.ratio = coef(fit), confint.default(fit)))[-1, , drop = FALSE])
risk <- function(fit, data) plogis(predict(fit, data) + qlogis(p) - qlogis(mean(y)))
risks <- lapply(fits, risk, rows)`
    : `risks <- list(${result.models.map(({ columns }) => `rows$${variable(columns[0]!)}`).join(", ")})`;
  const tests = result.steps.map(({ test }, i) =>
    test === "delong"
      ? `print(roc.test(curves[[${i + 2}]], curves[[${i + 1}]], method = "delong", paired = TRUE))`
      : test
        ? `print(anova(fits[[${i + 1}]], fits[[${i + 2}]], test = "LRT"))`
        : `# Models ${i + 1} and ${i + 2} are not nested, so they have no test.`,
  );
  const helper = result.fitted
    ? "logged <- function(x) log2(ifelse(x > 0, x, NA))"
    : "fraction <- function(x, whole = 1) pmin(1, pmax(0, if (whole == 1) x else signif(x / whole, 15)))";
  return `${rReading(context, result, values.limits === "half" ? "ifelse(below, value / 2, value)" : "value")}${helper}
${names.map((name) => (variable(name) === name ? "" : `# ${variable(name)} is ${rText(name)}\n`)).join("")}rows <- na.omit(data.frame(y,
${predictors.join(",\n")}
))
y <- rows$y
p <- ${values.prevalence ?? "mean(y)"}
${risks}

# Apparent values.
curves <- lapply(risks, function(r) roc(y, r, levels = 0:1, direction = "<"))
benefit <- function(t, r, y, p) p * mean(r[y == 1] >= t) - (1 - p) * mean(r[y == 0] >= t) * t / (1 - t)
thresholds <- c(${result.models[0]!.atThreshold.map(({ threshold }) => threshold).join(", ")})
measures <- function(r, y, p = ${values.prevalence ?? "mean(y)"}) c(
  auc = auc(y, r, levels = 0:1, direction = "<"), slope = mean(r[y == 1]) - mean(r[y == 0]),
  brier = p * mean((1 - r[y == 1])^2) + (1 - p) * mean(r[y == 0]^2),
  setNames(vapply(thresholds, benefit, 0, r, y, p), sprintf("net benefit at %.3g", as.numeric(thresholds)))
)
apparent <- sapply(setNames(risks, paste("model", seq_along(risks))), measures, y)
print(apparent, digits = 6)
${tests.join("\n")}
${result.models[0]!.corrected ? optimismScript(values) : ""}
for (i in seq_along(curves)) plot(curves[[i]], add = i > 1, lty = i, legacy.axes = TRUE)
grid <- seq(0.001, 1, length.out = 100) * ${result.decisionThresholds.at(-1)}
matplot(grid, sapply(c(risks, list(rep(1, length(y)), rep(0, length(y)))), function(r) sapply(grid, benefit, r, y, p)),
  type = "l", ylim = c(-p / 5, p), xlab = "Risk threshold", ylab = "Net benefit")
`;
}

export function modelsReport(result: ModelsResult, context: ReportContext<Values>): Report {
  const citations = new Citations();
  return {
    methods: methodsOf(result, context.values, citations),
    references: citations.list,
    script: scriptOf(result, context),
  };
}
