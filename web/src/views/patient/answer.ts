// What a result means for one patient, and the core's verdict on testing, in words.
import type { PatientResult, SecondTest } from "aucalc";
import { type Format, people, say, strong } from "../../figure/format.ts";
import type { Figure, Sentence } from "../../figure/types.ts";
import { diseaseName, testName } from "../shared/words.ts";
import type { Labels } from "../view.ts";
import { chanceFormat, type Values } from "./words.ts";

function movement(result: PatientResult, chance: Format, labels: Labels): Sentence {
  const { afterPositive, afterNegative, positiveLikelihoodRatio, negativeLikelihoodRatio } = result;
  const [before, disease] = [chance(result.prevalence), diseaseName(labels)];
  if (result.bearing === "useless") {
    const only = afterPositive === undefined ? "negative" : afterNegative === undefined ? "positive" : undefined;
    return say`${testName(labels, "The test")} ${strong("tells nothing")}: ${only ? `everyone tests ${only}, so` : "whatever its result,"} the probability of ${disease} stays at ${strong(before)}.`;
  }
  const moves = (ratio = 1, after?: number): Sentence =>
    say`${ratio > 1 ? "rises to" : ratio < 1 ? "falls to" : "stays at"} ${strong(chance(after))}`;
  return say`From ${before} before ${testName(labels)}, the probability of ${disease} ${moves(positiveLikelihoodRatio, afterPositive)} after a positive result, and ${moves(negativeLikelihoodRatio, afterNegative)} after a negative one.`;
}

function decision({ verdict, bearing, second }: PatientResult, threshold: string): Sentence {
  if (!verdict) return [];
  if (verdict === "decides") {
    const [raising, lowering] = bearing === "reversed" ? ["negative", "positive"] : ["positive", "negative"];
    return say` If you would act at ${threshold}, ${strong("the result decides")}: act after a ${raising} one, and not after a ${lowering} one.`;
  }
  const outcome = verdict === "stays-above" ? "you would act whatever the result" : "no result calls for action";
  return say` If you would act at ${threshold}, ${strong(`${second ? "this test alone" : "testing"} cannot change the decision`)}: ${outcome}.`;
}

function certainties({ positiveLikelihoodRatio, negativeLikelihoodRatio }: PatientResult): string {
  const settles = (result: string, ratio: number | undefined): string =>
    ratio === 0 || ratio === Infinity
      ? `Taking these figures as exact, a ${result} result rules the disease ${ratio ? "in" : "out"}. `
      : "";
  const [positive, negative] = [
    settles("positive", positiveLikelihoodRatio),
    settles("negative", negativeLikelihoodRatio),
  ];
  return positive && negative ? "Taking these figures as exact, either result is certain. " : positive + negative;
}

function counts({ people: cells }: PatientResult, labels: Labels): string {
  if (!cells) return "";
  const { tp, fn, fp, tn } = cells;
  const ill = labels.caseLabel === undefined ? "with the disease" : `in the “${labels.caseLabel}” group`;
  const group = (result: string, cases: number, all: number): string =>
    all === 0
      ? `none test ${result}`
      : `${people(all)} ${all === 1 ? "tests" : "test"} ${result} (${people(cases)} ${ill})`;
  return `Of ${people(tp + fn + fp + tn)} such people, ${group("positive", tp, tp + fp)} and ${group("negative", fn, fn + tn)}. `;
}

function range({ testingRange }: PatientResult, chance: Format): string {
  if (!testingRange) return "";
  const { low, high } = testingRange;
  if (low === 0 && high === 1) return "The result decides whatever the probability beforehand. ";
  const within =
    low === 0
      ? `under ${chance(high)}`
      : high === 1
        ? `${chance(low)} or more`
        : `between ${chance(low)} and ${chance(high)}`;
  return `The result decides when the probability beforehand is ${within}. `;
}

function secondTest(second: SecondTest, chance: Format): Sentence {
  const gives = (result: string, after: number | undefined): Sentence =>
    after === undefined
      ? say`two ${result} results cannot occur`
      : say`two ${result} results give ${strong(chance(after))}`;
  const deciding = [
    ...(second.verdictAfterPositive === "decides" ? ["a positive"] : []),
    ...(second.verdictAfterNegative === "decides" ? ["a negative"] : []),
  ];
  const use = [
    " It cannot change the decision after the first.",
    ` It can change the decision only after ${deciding[0]} first result.`,
    " It can change the decision after either first result.",
  ][deciding.length]!;
  const judged = second.verdictAfterPositive ?? second.verdictAfterNegative;
  return say`${strong("If the second test is independent of the first")}, ${gives("positive", second.afterBothPositive)}, and ${gives("negative", second.afterBothNegative)}.${judged ? use : ""}`;
}

export function patientAnswer(
  result: PatientResult,
  values: Values,
  labels: Labels,
): Pick<Figure, "answer" | "detail"> {
  const chance = chanceFormat(values);
  const first = `${certainties(result)}${counts(result, labels)}${range(result, chance)}`;
  return {
    answer: say`${movement(result, chance, labels)}${decision(result, chance(values.threshold))}`,
    detail: result.second ? say`${first}${secondTest(result.second, chance)}` : [first.trim()],
  };
}
