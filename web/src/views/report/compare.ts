// The methods paragraph of the compare view.
import { type CompareParameters, type CompareResult, listed } from "aucalc";
import { ratio } from "../../figure/format.ts";
import { isPlain, rangeStated } from "../shared/data-words.ts";
import type { Filled, Report, ReportContext } from "../view.ts";
import {
  censoringParagraph,
  designParagraph,
  replicatesOf,
  resamplesStated,
  rowsParagraph,
  scaled,
  software,
} from "./paragraphs.ts";
import { compareScript, weightedCompareScript } from "./r-compare.ts";
import { Citations } from "./references.ts";

export function compareReport(
  result: CompareResult,
  context: ReportContext<Filled<CompareParameters, "direction" | "otherDirection" | "replicates" | "seed">>,
): Report {
  const { values } = context;
  const { cite, list } = context.citations ?? new Citations();
  const { first, second, paired } = result;
  const { direction, otherDirection } = values;
  const replicates = replicatesOf(result, values);
  const smallSample = Object.entries({ AUC: result.tests.auc, "partial AUC": result.tests.partial }).flatMap(
    ([area, { degreesOfFreedom }]) =>
      degreesOfFreedom === undefined ? [] : [`${area} (${ratio(degreesOfFreedom)} degrees of freedom)`],
  );
  const methods = [
    rowsParagraph(result, { ...values, prevalence: undefined }),
    censoringParagraph(result, cite, !paired),
    paired
      ? `We compared ${first.name} with ${second.name} in the same people, taking ${direction} values of the first and ${otherDirection} values of the second to indicate disease.`
      : `We compared ${values.marker} between the groups ${first.name} and ${second.name} of ${values.group}, taking ${direction} values to indicate disease.`,
    `Areas under the empirical ROC curves (AUCs) have 95% intervals on the logit scale, and were compared by DeLong’s ${paired ? "paired" : "unpaired"} test ${cite("delong")}.`,
    designParagraph(result.design, values, cite),
    `Partial AUCs were taken over ${rangeStated(values)} ${cite("mcclish")}${replicates > 0 ? `, and compared by their difference over its standard deviation in ${resamplesStated(replicates, values, true)} ${cite("robin")}` : ""}.`,
    first.fit || second.fit
      ? `Symmetry was tested by likelihood ratio in a binormal model fitted to the ranks ${cite("metz")}${scaled(first.fit, second.fit)}.`
      : "",
    result.metzKronman ? `The two binormal curves were compared by Metz and Kronman’s test ${cite("kronman")}.` : "",
    smallSample.length > 0
      ? `Because the sample was small, the interval and test for the difference in ${listed(smallSample)} used Student’s t.`
      : "",
    `The ${result.primary === "auc" ? "whole" : "partial"} AUCs were the primary comparison, and both tests are reported.`,
    first.fit || second.fit
      ? `From the curves’ shapes, the rule of Parodi et al. ${cite("parodi")} would advise the ${result.recommended === "auc" ? "whole" : "partial"} AUCs.`
      : "",
    software(values),
  ];
  return {
    methods,
    references: list,
    script: (isPlain(values) ? compareScript : weightedCompareScript)(result, context),
  };
}
