// What the marker view says in words.
import type { MarkerResult } from "aucalc";
import { lowerFirst, say, shortPercent, strong } from "../../figure/format.ts";
import type { Sentence } from "../../figure/types.ts";
import { aucDoubts, logitLimits } from "../shared/areas.ts";
import { shapeVerdict } from "../shared/data-words.ts";
import { show } from "../shared/measures.ts";
import { casesNoun, controlsNoun } from "../shared/words.ts";
import { fewRemaining, forEventWithin, within } from "../time/words.ts";
import type { Labels } from "../view.ts";
import { cutoffText, isNoCutoff, type Shown, type Values } from "./cutoff-text.ts";
import { ruleNames } from "./tables.ts";
import { developmentStated } from "./validation.ts";
import { targetsStated, zonesAnswer } from "./zones.ts";

/** Why there is no cut-off. Only these two rules can prefer to call nobody positive. */
export function unreached({ threshold }: MarkerResult, { cutoff, rule, target }: Values, labels: Labels = {}): string {
  if (cutoff !== undefined) return "No value reaches the cut-off";
  return rule === "cost"
    ? `At a risk threshold of ${shortPercent(threshold)}, no cut-off does better than treating no one`
    : `No cut-off that finds any ${casesNoun(labels, "case")} reaches a specificity of ${shortPercent(target)}`;
}

function atCutoff(result: MarkerResult, values: Values, labels: Labels): Sentence {
  const { cells, sensitivity, specificity } = result.atCutoff;
  if (isNoCutoff(result.cutoff, cells))
    return say`${strong(unreached(result, values, labels))}, so nobody counts as positive.`;
  return say`At ${strong(cutoffText(result.cutoff, result, values).replace(" ", "\u00A0"))}, it finds ${strong(show.sensitivity(sensitivity.estimate))} of ${casesNoun(labels)} and clears ${strong(show.specificity(specificity.estimate))} of ${controlsNoun(labels)}.`;
}

/** "For death, ", or "For diagnosis “malignant”, ". What is long, or says nothing, stays in the line on the rows. */
function forOutcome(result: MarkerResult, { caseLabel }: Labels): string {
  const { outcome, event, nonevent } = result;
  const coded = /^(1 0|y(es)? no?|true false|pos\w* neg\w*|cases? controls?)$/i.test(
    `${event.join()} ${nonevent.join()}`,
  );
  const vague = coded && /^(.|class|group|label|outcome|status|target)$/i.test(outcome);
  const name = coded ? outcome : `${outcome} ${event.map((value) => `“${value}”`).join(" or ")}`;
  return vague || caseLabel !== undefined || name.length > 40 || event.includes("")
    ? forEventWithin(result)
    : `For ${name}${within(result)}, `;
}

export function markerAnswer(name: string, result: Shown, values: Values, labels: Labels): Sentence {
  const { auc } = result.logit;
  const opening = forOutcome(result, labels);
  const where = result.developed ? `In the validation rows, ${lowerFirst(opening)}` : opening;
  return say`${where}${name} has an AUC of ${strong(show.auc(auc.estimate))}${logitLimits(auc)}.${aucDoubts(result)} ${(result.zones.length > 0 ? zonesAnswer : atCutoff)(result, values, labels)}${fewRemaining(result)}`;
}

/** As `models` names the risks that it hands on. */
export const isFitted = ({ marker }: MarkerResult): boolean => marker.startsWith("fitted risk");

function howChosen(result: Shown, values: Values, labels: Labels): Sentence {
  const targets = targetsStated(values, labels);
  if (result.developed) return say`${developmentStated(result.developed, values)}${targets && `They ${targets}. `}`;
  if (isFitted(result))
    return say`These risks were ${strong("fitted to these rows")}, so every figure here flatters them. `;
  if (result.zones.length > 0)
    return values.zones ? [] : say`These data ${targets}, which new patients may not bear out. `;
  if (values.cutoff !== undefined || isNoCutoff(result.cutoff, result.atCutoff.cells)) return [];
  const { corrected } = result.chosen[values.rule];
  const expected = corrected
    ? say`, so expect about ${strong(show.sensitivity(corrected.sensitivity))} and ${strong(show.specificity(corrected.specificity))} in new patients`
    : say`, so it is likely to do worse in new patients`;
  return say`These data chose the cut-off (${lowerFirst(ruleNames(result, values)[values.rule])})${expected}. `;
}

export function markerDetail(result: MarkerResult, values: Values, labels: Labels): Sentence {
  return say`${howChosen(result, values, labels)}${result.fit?.asymmetric ? shapeVerdict(result) : ""}`;
}
