import type { ListedMarker, MarkerPair, SeveralResult } from "aucalc";
import { interval, people, pNumber, withInterval } from "../../../figure/format.ts";
import type { Table } from "../../../figure/types.ts";
import { shortestBetween } from "../../marker/cutoff-text.ts";
import { aucLimit } from "../../shared/areas.ts";
import { measures, show } from "../../shared/measures.ts";
import type { Labels } from "../../view.ts";

/** The results that count as positive, with digits enough that typing the cut-off in gives the same row. */
function positives({ cutoff, nextCutoff, direction, labels, beyondLimits }: ListedMarker): string {
  const limit = beyondLimits.find(({ value }) => value === cutoff);
  if (limit) return (limit.side === "low") === (direction === "lower") ? limit.label : "any value";
  const number = String(shortestBetween(cutoff, nextCutoff)).replace("-", "−").replace("Infinity", "∞");
  return `${direction === "lower" ? "≤" : "≥"}\u00A0${labels.find(({ value }) => value === cutoff)?.label ?? number}`;
}

const atCutoff = ["sensitivity", "specificity", "positiveLikelihoodRatio", "negativeLikelihoodRatio"] as const;
const sizes = ({ cases, controls }: ListedMarker | MarkerPair): string => `${people(cases)}, ${people(controls)}`;

function markerTable({ markers }: SeveralResult, groups: string): Table {
  const halves = markers.some((marker) => marker.atCutoff.halfAdded)
    ? " Where a count is zero, the ratios’ limits add 0.5 to each."
    : "";
  return {
    id: "markers",
    title: "Each marker, with 95% intervals",
    columns: ["Marker", groups, "AUC", "Cut-off", "Sensitivity", "Specificity", "LR+", "LR−"],
    rows: markers.map((marker) => [
      marker.name,
      sizes(marker),
      withInterval(marker.logitAuc, aucLimit),
      positives(marker),
      ...atCutoff.map((name) => withInterval(marker.atCutoff[name], show[name])),
    ]),
    note: `These data chose each cut-off, by the highest Youden index, so the figures at it are optimistic. LR+ and LR− are the likelihood ratios of a positive and a negative result.${halves}`,
  };
}

function pairTable({ markers, pairs, sameRows }: SeveralResult, groups: string): Table {
  const isSmall = pairs.some(({ test }) => test.degreesOfFreedom !== undefined);
  const row = (pair: MarkerPair): string[] => {
    const [first, second] = [markers[pair.first]!.name, markers[pair.second]!.name];
    const { test, verdict } = pair;
    return [
      `${first} − ${second}`,
      ...(sameRows ? [] : [test.difference ? sizes(pair) : "too few"]),
      show.deltaAuc(test.difference?.estimate),
      interval(test.difference, measures.deltaAuc.unsigned),
      pNumber(test.p),
      pNumber(test.adjustedP),
      ...(isSmall ? [pNumber(pair.adjustedP)] : []),
      verdict ? { better: first, worse: second, unclear: "unclear" }[verdict] : "–",
    ];
  };
  return {
    id: "pairs",
    title: "Differences in AUC, by DeLong’s paired test",
    columns: [
      "Pair",
      ...(sameRows ? [] : [groups]),
      "Difference",
      "95% interval",
      "p",
      "Adjusted p",
      ...(isSmall ? ["The same, as in pROC"] : []),
      "Better",
    ],
    rows: pairs.map(row),
    note: `A marker is called better only by the adjusted p, which is Holm’s. The intervals are not adjusted, so one can exclude 0 where the pair is unclear.${isSmall ? " The sample is small for so many tests, so they take Student’s t, where pROC takes the normal distribution." : ""}`,
  };
}

export function severalTables(result: SeveralResult, labels: Labels): Table[] {
  const groups = `${labels.caseLabel ?? "Cases"}, ${labels.controlLabel ?? "controls"}`;
  return [markerTable(result, groups), pairTable(result, groups)];
}
