// The core's verdict on a test, and what the test is worth, in words.
import type { UtilityParameters, UtilityResult, UtilityVerdict } from "aucalc";
import { counted, expectedPeople, people, say, shortDecimal, shortPercent, strong } from "../../figure/format.ts";
import type { Figure, Sentence } from "../../figure/types.ts";
import { show } from "../shared/measures.ts";
import { casesNoun, testName, whoIsIll } from "../shared/words.ts";
import type { Filled, Labels } from "../view.ts";

export type Values = Filled<UtilityParameters, "prevalence" | "margin">;

function verdictText({ verdict, bestWithout }: UtilityResult): Sentence {
  const rival = `treating ${bestWithout === "all" ? "everyone" : "no one"}`;
  const texts: Record<UtilityVerdict, Sentence> = {
    helps: strong("helps"),
    "barely-helps": strong("barely helps"),
    "may-help": strong("may help"),
    unclear: say`is ${strong("not clearly better")} than ${rival}`,
    "may-harm": say`${strong("may do harm")}, compared with ${rival}`,
    harms: say`${strong("does harm")}: it is worse than ${rival}`,
  };
  return texts[verdict];
}

/** Rounded inwards, so that every threshold inside the printed range is inside the true one. */
export function rangeText(range: UtilityResult["usefulRange"]): string {
  if (!range) return "none";
  const rounded = (value: number, round: (scaled: number) => number): number => {
    const unit = 10 ** Math.min(-3, Math.floor(Math.log10(Math.min(value, 1 - value) || 1)) - 1);
    return round(value / unit) * unit;
  };
  const [low, high] = [rounded(range.low, Math.ceil), rounded(range.high, Math.floor)];
  return low < high ? `${show.threshold(low)} to ${show.threshold(high)}` : `about ${show.threshold(range.low)}`;
}

function worth(result: UtilityResult, labels: Labels): string {
  const size = Math.abs(result.netGain);
  const amount = size < 0.01 ? "next to no" : expectedPeople(size);
  const cases = casesNoun(labels);
  const lost = result.netGain <= -0.01;
  if (result.bestWithout === "none") {
    return lost
      ? `The false alarms outweigh that: the net loss equals ${amount} missed ${cases}.`
      : `Less what the false alarms cost, that is worth ${amount} ${cases} found.`;
  }
  const spared = `It spares ${people(result.people.tn)} people the needless treatment that treating everyone would give them`;
  return lost
    ? `${spared}, but the missed ${cases} outweigh that: the net loss equals ${amount} needless treatments.`
    : `${spared}; less what the missed ${cases} cost, that is worth ${amount} treatments spared.`;
}

function assumption({ sensitivity, varianceRatio }: Values): string {
  if (sensitivity !== undefined) return "With its cut-off fixed";
  return `With its cut-off set at each risk${varianceRatio === 1 ? ", and its predicted risks right" : " by a logistic regression"}`;
}

function whereItHelps({ usefulRange, overInterval }: UtilityResult, values: Values): Sentence {
  if (!usefulRange) return say`At no threshold does it clearly help.`;
  const range = say`${assumption(values)}, it helps anyone who would act at a risk from ${strong(rangeText(usefulRange))}`;
  if (!overInterval) return say`${range}.`;
  const interval = `every AUC from ${shortDecimal(values.aucLow)} to ${shortDecimal(values.aucHigh)}`;
  return overInterval.usefulRange
    ? say`${range}; at ${interval}, from ${strong(rangeText(overInterval.usefulRange))}.`
    : say`${range}, but no such range holds at ${interval}.`;
}

export function utilityAnswer(
  result: UtilityResult,
  values: Values,
  labels: Labels,
): Pick<Figure, "answer" | "detail"> {
  const { people: cells, threshold } = result;
  const flattering =
    threshold === values.prevalence
      ? " This threshold is the prevalence, where a test tends to look its best, so set your own."
      : "";
  return {
    answer: say`If you would act at a risk of ${shortPercent(threshold)}, ${testName(labels)} ${verdictText(result)}. ${whoIsIll(cells, labels)} It finds ${strong(people(cells.tp))}, misses ${strong(people(cells.fn))} and raises ${strong(counted(cells.fp, "false alarm"))}.`,
    detail: say`${worth(result, labels)}${flattering} ${whereItHelps(result, values)}`,
  };
}
