// The rows that describe a curve's areas. Logit intervals lead, since at high AUCs the conventional ones fall short of
// their level; those stand beside them, to be checked against pROC.
import type { Areas, AucStanding, Estimate, ShapeFit } from "aucalc";
import {
  clearOf,
  decimal,
  type Format,
  interval,
  lowerFirst,
  pNumber,
  say,
  strong,
  withInterval,
} from "../../figure/format.ts";
import type { Sentence } from "../../figure/types.ts";
import { isOnShape, shapeP, tooSmallToTell } from "./data-words.ts";
import { areaMeasures, measures, show } from "./measures.ts";

/** For an AUC's limits, which are read against chance. */
export const aucLimit = clearOf(0.5, show.auc);

export type Row<Source> = [label: string, format: Format, pick: (source: Source) => Estimate | undefined];

export function aucRows<Source>(
  logit: (source: Source) => Estimate,
  delong: (source: Source) => Estimate,
): Row<Source>[] {
  return [
    [`${measures.auc.name}, logit interval`, aucLimit, logit],
    [`${measures.auc.name}, DeLong’s interval`, aucLimit, delong],
  ];
}

export const areaRows: Row<Areas>[] = [
  ...aucRows<Areas>(
    ({ logit }) => logit.auc,
    ({ auc }) => auc,
  ),
  [`${measures.partialAuc.name}, logit interval`, show.partialAuc, ({ logit }) => logit.partialAuc],
  [`${measures.partialAuc.name}, percentile interval`, show.partialAuc, ({ partialAuc }) => partialAuc],
  ...areaMeasures.map((name): Row<Areas> => [
    name === "dor" ? `Constant ${lowerFirst(measures.dor.name)}` : measures[name].label,
    show[name],
    ({ logit }) => logit[name],
  ]),
];

/** The fit and its tests, with a cell for each curve. */
export function shapeRows(...fits: (ShapeFit | undefined)[]): string[][] {
  const row = (label: string, cell: (fit: ShapeFit) => string): string[] => [
    label,
    ...fits.map((fit) => (fit ? cell(fit) : "–")),
  ];
  if (fits.every((fit) => !fit)) return [];
  return [
    row("Binormal fit: a, b", ({ a, b }) => `${decimal(a)}, ${decimal(b)}`),
    row("Test of symmetry (b = 1), p", ({ p }) => pNumber(p)),
    ...(fits.some((fit) => fit?.smallSampleP !== undefined)
      ? [row("The same, allowing for the small sample", (fit) => pNumber(shapeP(fit)))]
      : []),
  ];
}

/** For a legend. */
export function withAuc(name: string, auc: Estimate): string {
  return `${name}, AUC ${withInterval(auc, aucLimit)}`;
}

/** For a sentence, after the AUC. */
export function logitLimits(auc: Estimate): string {
  return auc.low === undefined ? "" : ` (95% interval ${interval(auc, aucLimit)})`;
}

/** What an AUC's interval leaves open, as a sentence to follow it. */
export function aucDoubts(standing: AucStanding): Sentence {
  if (standing.belowChance) return say` That is ${strong("worse than chance")}.`;
  if (standing.aboveChance) return tooSmallToTell(standing, "how well it does");
  return standing.tooSmall
    ? tooSmallToTell(standing, "whether it beats chance")
    : say` It is ${strong("not shown to beat chance")}.`;
}

export const areasNote = ({ notes }: { notes: string[] }): string =>
  `A logit interval stays between 0 and 1, and holds the true area more often than the conventional one under it, which is pROC’s. The other intervals follow from it. Odds ratio, bias and expected accuracy are those of the constant-DOR curve. ${notes.find(isOnShape) ?? "Symmetry is tested by likelihood ratio."}`;
