// The methods paragraph for several markers.
import { listed, type SeveralResult } from "aucalc";
import { namesOf, type Values } from "../compare/several/answer.ts";
import type { Report, ReportContext } from "../view.ts";
import { censoringParagraph, designParagraph, rowsParagraph, software } from "./paragraphs.ts";
import { severalScript } from "./r-compare-several.ts";
import { Citations } from "./references.ts";

export function severalReport(result: SeveralResult, context: ReportContext<Values>): Report {
  const { values } = context;
  const { markers, pairs, sameRows, followUp } = result;
  const { cite, list } = context.citations ?? new Citations();
  const lower = markers.filter(({ direction }) => direction === "lower");
  const directions =
    lower.length % markers.length === 0
      ? `${markers[0]!.direction} values of each`
      : `lower values of ${listed(namesOf(lower))}, and higher values of the rest,`;
  const rows = rowsParagraph(result, { ...values, prevalence: undefined });
  const methods = [
    sameRows ? rows : rows.replace("with complete data", "with at least one marker"),
    censoringParagraph(result, cite),
    `We compared ${listed(namesOf(markers))}, taking ${directions} to indicate disease.`,
    sameRows
      ? "All were assessed in the same people."
      : `Each marker was assessed in everyone who had a value of it, and each pair in those who had both${followUp ? ", with censoring estimated in those people" : ""}.`,
    `Areas under the empirical ROC curves (AUCs) have 95% intervals on the logit scale. They were compared by DeLong’s paired test ${cite("delong")}, and the ${pairs.filter(({ p }) => p !== undefined).length} p-values were adjusted by Holm’s method ${cite("holm")}. Intervals for the differences are not adjusted.`,
    designParagraph(result.design, values, cite),
    pairs.some(({ test }) => test.degreesOfFreedom !== undefined)
      ? "Because the sample was small for so many tests, the differences’ intervals and tests used Student’s t, with Satterthwaite’s degrees of freedom."
      : "",
    "Each cut-off was chosen from these data, by the highest Youden index, so the sensitivity, specificity and likelihood ratios at it are apparent.",
    `Proportions have Wilson intervals ${cite("wilson")}, and ratios have intervals on the log scale.`,
    software({ ...values, replicates: 0 }),
  ];
  return { methods, references: list, script: severalScript(result, context) };
}
