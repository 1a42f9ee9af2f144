// The methods paragraph of the models view.
import { listed, type ModelsResult } from "aucalc";
import { counted, shortPercent } from "../../figure/format.ts";
import { shortValue } from "../models/shapes.ts";
import type { Values } from "../models/values.ts";
import { modelsStated, regressionNames, testNames } from "../models/words.ts";
import { groupSizes, isSimple, rowsLeftOut } from "../shared/data-words.ts";
import type { Report, ReportContext } from "../view.ts";
import {
  censoringParagraph,
  designParagraph,
  replicatesOf,
  resamplesStated,
  rowsParagraph,
  software,
} from "./paragraphs.ts";
import { modelsScript } from "./r-models.ts";
import { Citations } from "./references.ts";

const isRobust = ({ regression }: ModelsResult, values: Values): boolean =>
  !isSimple(values) || regression === "fine-gray";

function fittingStated(result: ModelsResult, values: Values, cite: Citations["cite"]): string {
  const kind = result.regression!;
  if (result.penalty === "firth")
    return `Risk models were fitted by Firth’s penalised logistic regression ${cite("firth")}, with profile intervals for odds ratios ${cite("heinze")}. Each intercept was then refitted by plain likelihood ${cite("puhr")}.`;
  const intervals = (ratios: string): string =>
    `Wald intervals for ${ratios} ratios${isRobust(result, values) ? " from the sandwich variance" : ""}`;
  const fitting = `Risk models were fitted by ${values.weight ? "weighted " : kind === "logistic" ? "unweighted " : ""}${regressionNames[kind]}`;
  if (kind === "logistic") return `${fitting}, with ${intervals("odds")}.`;
  const [source, ties, ratios] =
    kind === "cox" ? (["cox", "Efron", "hazard"] as const) : (["fine", "Breslow", "subdistribution hazard"] as const);
  return `${fitting} ${cite(source)} on all follow-up, with ${ties}’s method for ties and ${intervals(ratios)}. Proportional hazards were checked by a score test against the estimated risk over time ${cite("grambsch")}, with Bonferroni’s correction.`;
}

function splinesStated({ models }: ModelsResult): string {
  const splines = [...new Map(models.flatMap((model) => model.splines.map((each) => [each.column, each]))).values()];
  if (splines.length === 0) return "";
  const each = splines.map(({ column, knotValues }) => `${column} (${Array.from(knotValues, shortValue).join("; ")})`);
  return `We used restricted cubic splines, with knots at the 5th, 35th, 65th and 95th percentiles of the fitted rows, for ${listed(each)}. The knots stayed fixed in any resample. Non-linearity was tested by ${testNames[splines[0]!.nonlinearity.kind]}.`;
}

function validationStated(
  { validation, fitted, followUp }: ModelsResult,
  values: Values,
  cite: Citations["cite"],
): string {
  if (!validation) return "";
  const { excluded, failedReplicates, steps } = validation;
  return [
    `The validation rows held ${groupSizes(validation)}.`,
    excluded > 0 && `Another ${rowsLeftOut(validation, "record")}`,
    `The validation rows had no part in ${fitted ? "any fit, knot or default threshold, and were scored without refitting" : "any default threshold"}${followUp ? ", with their own curve of censoring" : ""}.`,
    fitted &&
      steps.length > 0 &&
      `There, differences in AUC were tested by DeLong’s method ${cite("delong")}${steps.some(({ p, evidence }) => evidence.p !== p) ? ", with Student’s t because the sample was small" : ""}.`,
    fitted &&
      replicatesOf(validation, values) > 0 &&
      `Where no formula applies, their 95% intervals are percentiles of ${resamplesStated(values.replicates, values, values.prevalence !== undefined)}${failedReplicates > 0 ? `, less ${counted(failedReplicates, "failure")}` : ""}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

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
  const resamples = `${resamplesStated(values.replicates, values, values.prevalence !== undefined)}${failedReplicates > 0 ? ` (${failedReplicates} of which failed, and were left out)` : ""}`;
  return [
    rowsParagraph(result, values),
    censoringParagraph(result, cite),
    fitted ? fittingStated(result, values, cite) : "Predicted risks were validated as given, without refitting.",
    modelsStated(result, values),
    logged.length > 0
      ? `We used the transformed ${logged.length > 1 ? "predictors" : "predictor"} ${listed(logged)}.`
      : "",
    splinesStated(result),
    values.prevalence === undefined
      ? ""
      : `${fitted ? `Each intercept was then moved to give a prevalence of ${shortPercent(values.prevalence)}. ` : ""}In measuring performance, cases and controls were weighted to ${fitted ? "that" : "the stated"} prevalence.`,
    `Discrimination was measured by the area under the ROC curve (AUC), with DeLong’s variance ${cite("delong")} on the logit scale, and the discrimination slope, overall accuracy by the Brier score, and calibration by its intercept, its slope, the ratio of observed to expected events and a restricted cubic spline.`,
    result.followUp
      ? `Those measures hold at the horizon. Harrell’s C ${cite("harrell")} covers all follow-up${result.followUp.hasCompeting ? ", in which someone with a competing event never has the event" : ""}.`
      : "",
    designParagraph(result.design, values, cite),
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
    used("penalised-likelihood-ratio")
      ? `Nested models were tested by penalised likelihood ratio, with the added coefficients held at zero under the larger model’s penalty ${cite("heinze")}${isSmall ? ", and a Bartlett-type correction where the sample was small" : ""}.`
      : "",
    used("wald")
      ? `Nested models were compared by Wald’s test on that variance${isSmall ? `, referred to the F distribution where the sample was small ${cite("korn")}` : ""}.`
      : "",
    used(undefined)
      ? `Models that were not nested had no p-value. One was called better only if the corrected interval for the difference excluded zero, and its terms added to the other’s by ${isRobust(result, values) ? "Wald’s test" : "likelihood ratio"} at the 2.5% level.`
      : "",
    used("delong")
      ? `Differences in AUC were tested by DeLong’s method ${cite("delong")}${isSmall ? ", with Student’s t because the sample was small" : ""}.${steps[0]!.decisions ? " Changes at a threshold have intervals built from Wilson’s for the numbers who cross it each way." : ""}`
      : "",
    models[0]!.corrected
      ? `Performance was corrected for optimism by refitting every model in ${resamples} ${cite("harrell")}. A corrected AUC keeps DeLong’s standard error. All remaining 95% intervals of corrected measures span two bootstrap intervals: the measure’s percentiles less the mean optimism ${cite("noma")}, and its apparent value less the optimism’s percentiles.`
      : "",
    fitted && !models[0]!.corrected ? "Performance is apparent, and was not corrected for optimism." : "",
    !fitted && replicatesOf(result, values) > 0
      ? `Where no formula applies, 95% intervals are percentiles of ${resamples}.`
      : "",
    validationStated(result, values, cite),
    fitted && !result.validation
      ? ""
      : "Risks were called miscalibrated if the ratio of observed to expected events, or the slope, differed from 1 at the 1.25% level.",
    (result.validation ?? result).models.some(({ recalibration }) => recalibration)
      ? "Such risks were recalibrated by logistic regression on their log odds, with the slope held at 1 unless it differed."
      : "",
    software(values),
  ];
}

export function modelsReport(result: ModelsResult, context: ReportContext<Values>): Report {
  const citations = context.citations ?? new Citations();
  return {
    methods: methodsOf(result, context.values, citations),
    references: citations.list,
    script: modelsScript(result, context),
  };
}
