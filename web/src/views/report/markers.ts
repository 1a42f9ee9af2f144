// The methods paragraph of the marker view.
import { listed, type MarkerResult } from "aucalc";
import { lowerFirst, shortPercent } from "../../figure/format.ts";
import { isFitted, unreached } from "../marker/answer.ts";
import { cutoffLabel, isNoCutoff, type Values } from "../marker/cutoff-text.ts";
import { ruleNames } from "../marker/tables.ts";
import { zonesAlone } from "../marker/zones.ts";
import { isPlain, rangeStated } from "../shared/data-words.ts";
import type { Report, ReportContext } from "../view.ts";
import {
  censoringParagraph,
  designParagraph,
  replicatesOf,
  resamplesStated,
  rowsParagraph,
  scaled,
  software,
} from "./paragraphs.ts";
import { markerLines } from "./r-markers.ts";
import { rPart, rReading } from "./r-reading.ts";
import { weightedMarkerLines } from "./r-weighted.ts";
import { Citations } from "./references.ts";

function scriptOf(result: MarkerResult, context: ReportContext<Values>): string {
  const lines = isPlain(context.values) ? markerLines : weightedMarkerLines;
  const validation =
    result.validation &&
    `development <- figures

${rPart(context, true)}${lines(result.validation, context)}figures <- c(development, setNames(figures, paste0("validation_", names(figures))))
`;
  return `${rReading(context, result)}${rPart(context, false)}${lines(result, context)}${validation ?? ""}print(figures, digits = 6)\n`;
}

function zonesStated(result: MarkerResult, { zones, zoneSensitivity, zoneSpecificity }: Values): string {
  if (result.zones.length === 0) return "";
  const at = listed(result.zoneCutoffs.map((cutoff) => cutoffLabel(cutoff, result)));
  const how = zones
    ? ""
    : `, which were chosen to rule out with a sensitivity of at least ${shortPercent(zoneSensitivity)} and to rule in with a specificity of at least ${shortPercent(zoneSpecificity)}`;
  return `Results were divided into zones at ${at}${how}. A zone’s likelihood ratio was its share of the cases over its share of the controls.`;
}

export function markerReport(result: MarkerResult, context: ReportContext<Values>): Report {
  const { values } = context;
  const { cite, list } = context.citations ?? new Citations();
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
    zonesAlone(result, values)
      ? ""
      : isNoCutoff(result.cutoff, result.atCutoff.cells)
        ? `${unreached(result, values)}, so nobody counted as positive.`
        : values.cutoff === undefined
          ? `The cut-off was chosen from ${result.validation ? "the development rows" : "these data"} (${rule})${replicates > 0 ? `, and its sensitivity and specificity were corrected for optimism by repeating the choice in each resample ${cite("harrell")}` : ", so its performance is apparent"}.`
          : `The cut-off was set at ${cutoffLabel(result.cutoff, result)}.`,
    zonesStated(result, values),
    isFitted(result) && !result.validation
      ? "The marker was a model’s risk, fitted to these rows, so its performance is apparent."
      : "",
    result.validation
      ? `With every cut-off fixed, performance was then measured in the validation rows. ${rowsParagraph(result.validation, { count: values.count }, "These held")}`
      : "",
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
    script: scriptOf(result, context),
  };
}
