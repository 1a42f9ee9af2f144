// The methods paragraphs of the marker and compare views.
import { type CompareParameters, type CompareResult, listed, type MarkerResult, type ShapeFit } from "aucalc";
import { lowerFirst, ratio } from "../../figure/format.ts";
import { unreached } from "../marker/answer.ts";
import { cutoffLabel, isNoCutoff, type Values } from "../marker/cutoff-text.ts";
import { ruleNames } from "../marker/tables.ts";
import { isPlain, rangeStated } from "../shared/data-words.ts";
import type { Filled, Report, ReportContext } from "../view.ts";
import {
  censoringParagraph,
  designParagraph,
  replicatesOf,
  resamplesStated,
  rowsParagraph,
  software,
} from "./paragraphs.ts";
import { compareScript, markerScript } from "./r-markers.ts";
import { weightedCompareScript, weightedMarkerScript } from "./r-weighted.ts";
import { Citations } from "./references.ts";

const scaled = (...fits: (ShapeFit | undefined)[]): string =>
  fits.some((fit) => fit?.smallSampleP !== undefined) ? ", with the statistic scaled down for the small sample" : "";

export function markerReport(result: MarkerResult, context: ReportContext<Values>): Report {
  const { values } = context;
  const { cite, list } = new Citations();
  const { direction } = values;
  const replicates = replicatesOf(result, values);
  const side = direction === "lower" ? "below" : "above";
  const rule = lowerFirst(ruleNames(result, values)[values.rule]);
  const methods = [
    rowsParagraph(result, values),
    censoringParagraph(result, cite),
    `We took ${direction} values of ${result.marker} to indicate disease, and a result at or ${side} the cut-off as positive.`,
    `The area under the empirical ROC curve (AUC) counted ties as half, and its 95% confidence interval used DeLong’s variance ${cite("delong")} on the logit scale.`,
    designParagraph(result.design, values, cite),
    `The partial AUC was taken over ${rangeStated(values)}, both raw and standardised ${cite("mcclish")}${replicates > 0 ? `, with a logit interval from its standard deviation in ${resamplesStated(replicates, values, true)}` : ""}.`,
    isNoCutoff(result.cutoff, result.atCutoff.cells)
      ? `${unreached(result, values)}, so nobody counted as positive.`
      : values.cutoff === undefined
        ? `The cut-off was chosen from these data (${rule})${replicates > 0 ? `, and its sensitivity and specificity were corrected for optimism by repeating the choice in each resample ${cite("harrell")}` : ", so its performance is apparent"}.`
        : `The cut-off was set at ${cutoffLabel(result.cutoff, result)}.`,
    `Proportions have Wilson intervals ${cite("wilson")}, and ratios have intervals on the log scale.`,
    result.fit
      ? `A binormal curve was fitted to the ranks by maximum likelihood ${cite("metz")}, and its symmetry was tested by likelihood ratio${scaled(result.fit)}.`
      : "",
    `The diagnostic odds ratio and the accuracy bias implied by the AUC follow Parodi et al. ${cite("parodi")}.`,
    software(values),
  ];
  return {
    methods,
    references: list,
    script: (isPlain(values) ? markerScript : weightedMarkerScript)(result, context),
  };
}

export function compareReport(
  result: CompareResult,
  context: ReportContext<Filled<CompareParameters, "direction" | "otherDirection" | "replicates" | "seed">>,
): Report {
  const { values } = context;
  const { cite, list } = new Citations();
  const { first, second, paired } = result;
  const { direction, otherDirection } = values;
  const replicates = replicatesOf(result, values);
  const smallSample = Object.entries({ AUC: result.tests.auc, "partial AUC": result.tests.partial }).flatMap(
    ([area, { degreesOfFreedom }]) =>
      degreesOfFreedom === undefined ? [] : [`${area} (${ratio(degreesOfFreedom)} degrees of freedom)`],
  );
  const methods = [
    rowsParagraph(result, values),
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
