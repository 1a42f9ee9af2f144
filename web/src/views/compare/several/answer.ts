// What the compare view says of several markers.
import { type ListedMarker, listed, type MarkerPair, type SeveralParameters, type SeveralResult } from "aucalc";
import { say, strong, upperFirst } from "../../../figure/format.ts";
import type { Sentence } from "../../../figure/types.ts";
import { logitLimits } from "../../shared/areas.ts";
import { directionStated, tooSmallToTell } from "../../shared/data-words.ts";
import { show } from "../../shared/measures.ts";
import { diseaseName } from "../../shared/words.ts";
import { fewRemaining, within } from "../../time/words.ts";
import type { Labels } from "../../view.ts";

export type Values = SeveralParameters & { keptDirections?: string[] };

export const namesOf = (markers: ListedMarker[]): string[] => markers.map(({ name }) => name);

export const clearPairs = ({ pairs }: SeveralResult): number =>
  pairs.filter(({ verdict }) => verdict === "better" || verdict === "worse").length;

/** Each pair that holds the marker with the highest AUC, as seen from that one. */
function rivals({ markers, pairs, highest }: SeveralResult): (MarkerPair & { name: string })[] {
  const mirrored = { better: "worse", worse: "better", unclear: "unclear" } as const;
  return pairs.flatMap((pair) => {
    if (pair.first === highest) return [{ ...pair, name: markers[pair.second]!.name }];
    const verdict = pair.verdict && mirrored[pair.verdict];
    return pair.second === highest ? [{ ...pair, verdict, name: markers[pair.first]!.name }] : [];
  });
}

export function severalAnswer(result: SeveralResult): Sentence {
  const { markers, highest, followUp } = result;
  const { name, auc, logitAuc } = markers[highest]!;
  const others = rivals(result);
  const those = (verdict: MarkerPair["verdict"], type?: "disjunction"): string => {
    const names = others.filter((each) => each.verdict === verdict).map((each) => each.name);
    if (names.length === others.length) return type ? "any of the others" : "each of the others";
    return names.length > 3 ? `${names.length} of the others` : listed(names, type);
  };
  const [better, worse, unclear] = [those("better"), those("worse"), those("unclear", "disjunction")];
  const claims = [
    better && say` It ${strong("does better")} than ${better}.`,
    worse && say` In the people who have both, it ${strong("does worse")} than ${worse}.`,
    unclear && say` These data show ${strong("no clear difference")} between it and ${unclear}.`,
  ].flatMap((claim) => claim || []);
  const isShared = markers.filter((each) => each.auc.estimate === auc.estimate).length > 1;
  const when = followUp ? ` for the event${within(result)}` : "";
  const tooSmall = !better && others.some((each) => each.tooSmall);
  return say`Of ${String(markers.length)} markers, ${strong(name)} ${isShared ? "shares" : "has"} the highest AUC${when}: ${strong(show.auc(auc.estimate))}${logitLimits(logitAuc)}.${claims}${tooSmallToTell({ tooSmall })}${fewRemaining(result)}`;
}

export function severalDetail(result: SeveralResult): Sentence {
  const clear = clearPairs(result);
  return [
    `After Holm’s adjustment, ${clear || "none"} of the ${result.pairs.length} pairs ${clear > 1 ? "differ" : "differs"} clearly.`,
    result.sameRows ? "" : " The AUCs are of different people, so each pair is tested on those who have both.",
  ];
}

export function directionsStated({ markers }: SeveralResult, labels: Labels): string {
  const lower = markers.filter(({ direction }) => direction === "lower");
  if (lower.length % markers.length === 0)
    return `${upperFirst(markers[0]!.direction)} values of each marker point to ${diseaseName(labels)}.`;
  return `${directionStated(listed(namesOf(lower), "disjunction"), "lower", labels)} For the rest, higher does.`;
}
