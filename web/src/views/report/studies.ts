// The methods paragraph of the studies view.
import type { StudiesResult } from "aucalc";
import { version } from "../../version.ts";
import { leftOut, studiesCounted, type Tables, type Values } from "../studies/words.ts";
import type { Report, ReportContext } from "../view.ts";
import { studiesScript } from "./r-studies.ts";
import { Citations } from "./references.ts";

function tablesMethods(result: Tables, { prevalences }: Values, cite: Citations["cite"]): string[] {
  const { model, degreesOfFreedom, sensitivityTau, specificityTau } = result;
  const fitted = "fitted by maximum likelihood with Laplace’s approximation, and with no correction for zero cells";
  const summed = [sensitivityTau, specificityTau].filter((tau) => tau === undefined).length;
  return [
    model === "bivariate" ? `We used the bivariate binomial model ${cite("chu")}, ${fitted}.` : "",
    model === "independent" && summed < 2
      ? `The bivariate model could not be supported, so we used univariate random-effects logistic regression ${cite("takwoingi")}, ${fitted}.`
      : "",
    summed > 0
      ? `${summed > 1 ? "Both rates" : "A rate that was 0% or 100% in every study"} came from the summed counts, with Wilson’s interval ${cite("wilson")}.`
      : "",
    `Likelihood ratios and the diagnostic odds ratio were derived from the summary point, with intervals by the delta method.`,
    degreesOfFreedom
      ? `Because the studies were few, intervals used Student’s t with ${degreesOfFreedom} degrees of freedom.`
      : "",
    (result.sensitivityPrediction ?? result.specificityPrediction)
      ? `Prediction intervals used Student’s t with k − 2 degrees of freedom, for k studies ${cite("higgins")}.`
      : "",
    result.summaryCurve.x.length > 0
      ? `The summary ROC curve is Rutter and Gatsonis’s ${cite("harbord")}, drawn over the observed range.`
      : "",
    `Findings are given for 1,000 people at ${prevalences?.length ? "assumed prevalences" : "the studies’ median prevalence"}.`,
  ];
}

export function studiesReport(result: StudiesResult, { values, citations }: ReportContext<Values>): Report {
  const { cite, list } = citations ?? new Citations();
  const isAuc = result.pool === "auc";
  const methods = [
    `We pooled the ${isAuc ? "AUCs" : "2×2 tables"} of ${studiesCounted(result.used)}. ${leftOut(result)}`,
    ...(isAuc
      ? [
          `Their logits were pooled in a random-effects model by restricted maximum likelihood ${cite("debray")}. A study’s variance came from its standard error, or else its interval, or else its numbers of people and cases.`,
          `The 95% interval is Hartung and Knapp’s, kept no narrower than the common-effect interval ${cite("jackson")}.`,
          result.prediction
            ? `The prediction interval used Student’s t with k − 2 degrees of freedom, for k studies ${cite("higgins")}.`
            : "",
        ]
      : tablesMethods(result, values, cite)),
    result.subgroupP === undefined
      ? ""
      : `Subgroups of ${values.group} were compared by ${isAuc ? "Knapp and Hartung’s F test" : "a likelihood-ratio test, referred to Rao’s F to allow for the number of studies"}, assuming equal variances between studies.`,
    result.used > 1 ? "Influence was assessed by leaving out each study in turn." : "",
    `All analyses used aucalc ${version}.`,
  ];
  return { methods, references: list, script: studiesScript(result), holdsData: true };
}
