// What the models view says in words. Every verdict is the core's.
import { type Estimate, listed } from "aucalc";
import { interval, lowerFirst, perThousand, say, shortPercent, signed, strong } from "../../figure/format.ts";
import type { Figure, Sentence } from "../../figure/types.ts";
import { aucDoubts, logitLimits } from "../shared/areas.ts";
import { evidence, tooSmallToTell } from "../shared/data-words.ts";
import { measures, show } from "../shared/measures.ts";
import { keyFigure } from "../shared/rows.ts";
import { casesNoun } from "../shared/words.ts";
import { fewRemaining, within } from "../time/words.ts";
import type { Labels } from "../view.ts";
import { focusOf, leading, type Scored, type Values } from "./values.ts";
import { addedTo, inSentence, stepP, testNames } from "./words.ts";

type Answer = Pick<Figure, "answer" | "detail" | "headline">;
type Step = Scored["steps"][number];

const limits = (gain: Estimate): string => evidence({ difference: gain, p: undefined }, perThousand);
const atThreshold = ({ models }: Scored): string =>
  `a risk threshold of ${shortPercent(models[0]!.atThreshold[0]!.threshold)}`;
const forEvent = (result: Scored): string => (result.followUp ? ` for the event${within(result)}` : "");
const netOf = (harm: boolean): string => `net of false alarms${harm ? " and the harm of testing" : ""}`;
const simplePolicy = "the better of treating everyone and treating no one";

function netCases(gain: Estimate, labels: Labels): Figure["headline"][number] {
  const format = signed(perThousand);
  return {
    label: `Net ${casesNoun(labels)} found per 1,000`,
    value: format(gain.estimate),
    interval: gain.low === undefined ? undefined : interval(gain, format),
  };
}

/** A sentence for each of these models whose risks are shown to be off. */
function miscalibration(result: Scored, shown: number[], values: Values): Sentence {
  const faulted = shown.filter((i) => result.models[i]!.miscalibration);
  return faulted.flatMap((i, place) => {
    const model = result.models[i]!;
    const off = model.miscalibration!;
    const fault = (words: string, name: string, measure: "observedToExpected" | "calibrationSlope"): Sentence =>
      say`${strong(words)} (${name} ${show[measure](model[measure]?.estimate)})`;
    const level =
      (off.tooLow || off.tooHigh) &&
      fault(off.tooLow ? "too low" : "too high", "observed over expected", "observedToExpected");
    const spread =
      (off.tooExtreme || off.tooModerate) &&
      fault(off.tooExtreme ? "too extreme" : "too moderate", "slope", "calibrationSlope");
    const isMoved = place === 0 && !model.riskScale && values.prevalence !== undefined;
    const moved = isMoved ? `, moved to a prevalence of ${shortPercent(values.prevalence)},` : "";
    return say`${place === 0 ? `In ${result.part ? "the validation rows" : "these data"}, the risks` : "Those"} from ${inSentence(result, i, values)}${moved} are ${level || []}${level && spread ? " and " : ""}${spread || []}. `;
  });
}

/** The first words of an answer, after any sentences on calibration. One or the other names the validation rows. */
function opening(result: Scored, shown: number[], values: Values, words: string): Sentence {
  const faults = miscalibration(result, shown, values);
  return result.part && faults.length === 0 ? [`In the validation rows, ${lowerFirst(words)}`] : [...faults, words];
}

function usefulness(result: Scored, labels: Labels): Sentence {
  const { gain, verdict } = result.models[0]!.usefulness ?? {};
  if (!gain) return [];
  const harmed = result.models[0]!.harm > 0;
  const found = `${casesNoun(labels)} found per 1,000 people, ${netOf(harmed)}`;
  if (!verdict) {
    return say` At ${atThreshold(result)}, its apparent gain over ${simplePolicy} is ${signed(perThousand)(gain.estimate)} ${found}.`;
  }
  const claim = { better: "beats", worse: "does worse than", unclear: "is not shown to beat" }[verdict];
  return say` At ${atThreshold(result)}, it ${strong(claim)} ${simplePolicy}: ${signed(perThousand)(gain.estimate)} ${found}${limits(gain)}.`;
}

function oneModel(result: Scored, values: Values, labels: Labels): Answer {
  const first = result.models[0]!;
  const model = leading(first);
  return {
    answer: say`${opening(result, [0], values, "The AUC")} of ${inSentence(result, 0, values)}${forEvent(result)} is ${strong(show.auc(model.auc.estimate))}${logitLimits(model.aucLogit)}.${aucDoubts(first)}${usefulness(result, labels)}`,
    detail: say`${first.mayBeOverfitting ? "The interval excludes 0.5, but overfitting alone can do that: the predictors are not shown to add anything. " : ""}${result.models.length === 1 ? "Add a second model to see what a new marker changes." : ""}`,
    headline: [
      keyFigure("auc", model.aucLogit),
      result.fitted ? keyFigure("slope", model.slope) : keyFigure("observedToExpected", model.observedToExpected),
      model.concordance
        ? keyFigure("concordance", model.concordance, measures.concordance.name)
        : keyFigure("brier", model.brier),
      keyFigure("calibrationSlope", model.calibrationSlope),
    ],
  };
}

/** Of the new model, by the test where the two are nested, and otherwise by the AUC. */
function modelClaim({ byFit, verdict }: Step, adds: boolean): Sentence {
  if (byFit === "unclear") return say`The model is ${strong(`not shown to fit ${adds ? "better" : "worse"}`)}`;
  if (byFit) return say`The model ${strong(`fits ${byFit}`)}`;
  return verdict === "unclear"
    ? say`That is ${strong("no clear difference")}`
    : say`That is a ${strong(`clear ${verdict === "better" ? "gain" : "loss"}`)}`;
}

function decisionsClaim(result: Scored, { decisions }: Step, harmed: boolean, labels: Labels): Sentence {
  const { verdict, gain } = decisions!;
  if (verdict === "unclear") return say`decisions are ${strong("not shown to change")} at ${atThreshold(result)}`;
  const [change, side] = verdict === "better" ? ["improve", "more"] : ["worsen", "fewer"];
  return say`${strong(`decisions ${change}`)} at ${atThreshold(result)}: ${perThousand(Math.abs(gain.estimate))} ${side} ${casesNoun(labels)} are found per 1,000 people, ${netOf(harmed)}`;
}

/** Wherever an interval, read alone, would say something other than the verdict. */
function reconciled({ byFit, byInterval, corrected, mayBeOverfitting }: Step): string[] {
  return [
    corrected && byFit && byFit !== "unclear" && byInterval !== byFit
      ? "The better fit is not shown to give new patients a higher AUC."
      : "",
    mayBeOverfitting
      ? `An interval in the tables excludes zero, but overfitting alone can do that, and ${byFit ? "the test does not bear it out" : "the model that it favours does not clearly add to the other"}.`
      : "",
  ];
}

function stepDetail(result: Scored, focus: number, values: Values, labels: Labels): string {
  const step = result.steps[focus - 1]!;
  const { test, evidence: judged, decisions } = step;
  const apparent = result.fitted && !step.corrected ? "apparent " : "";
  const auc =
    show.deltaAuc(judged.difference.estimate) + evidence({ ...judged, p: undefined }, measures.deltaAuc.unsigned);
  return [
    test && step.p !== undefined ? `By ${testNames[test]}, ${stepP(step)}.` : "",
    `The ${apparent}AUC changes by ${auc}${decisions ? `, and the net ${casesNoun(labels)} found per 1,000 people${decisions.verdict ? "" : `, at ${atThreshold(result)},`} by ${signed(perThousand)(decisions.gain.estimate)}${limits(decisions.gain)}` : ""}.`,
    ...reconciled(step),
    decisions?.verdict === "better" && result.models[focus]!.usefulness?.verdict !== "better"
      ? `Even so, ${inSentence(result, focus, values)} is not shown to beat ${simplePolicy}.`
      : "",
  ]
    .filter(Boolean)
    .join(" ");
}

function oneStep(result: Scored, focus: number, values: Values, labels: Labels): Answer {
  const [before, after] = [leading(result.models[focus - 1]!), leading(result.models[focus]!)];
  const step = result.steps[focus - 1]!;
  const { byFit, verdict, decisions } = step;
  const added = addedTo(result, focus);
  const [old, next] = [focus - 1, focus].map((i) => inSentence(result, i, values));
  const change = added?.length ? `Adding ${listed(added)}` : `Going from ${old} to ${next}`;
  const harmed = result.models[focus]!.harm > result.models[focus - 1]!.harm;
  const joined = decisions?.verdict
    ? say`, ${decisions.verdict === (byFit ?? verdict) ? "and" : "but"} ${decisionsClaim(result, step, harmed, labels)}`
    : [];
  const claims = verdict
    ? say` ${modelClaim(step, added !== undefined)}${joined}.`
    : decisions?.verdict
      ? say` That cannot be tested, but ${decisionsClaim(result, step, harmed, labels)}.`
      : [];
  return {
    answer: say`${opening(result, [focus - 1, focus], values, change)} takes the AUC${forEvent(result)} from ${show.auc(before.auc.estimate)} to ${strong(show.auc(after.auc.estimate))}.${claims}${tooSmallToTell(step, "how the AUCs compare")}`,
    detail: [stepDetail(result, focus, values, labels)],
    headline: [
      keyFigure("deltaAuc", step.evidence.difference),
      result.fitted
        ? keyFigure("idi", leading(step).idi, "Change in discrimination slope")
        : keyFigure(
            "observedToExpected",
            after.observedToExpected,
            `${measures.observedToExpected.name}, model ${focus + 1}`,
          ),
      decisions ? netCases(decisions.gain, labels) : keyFigure("deltaBrier", leading(step).deltaBrier),
      keyFigure("calibrationSlope", after.calibrationSlope, `${measures.calibrationSlope.name}, model ${focus + 1}`),
    ],
  };
}

function inDevelopment(development: Scored, focus: number, values: Values): string {
  const model = development.models[focus]!;
  const kind = development.fitted ? (model.corrected ? "corrected " : "apparent ") : "";
  return ` In the development rows, the ${kind}AUC of ${inSentence(development, focus, values)} is ${show.auc(leading(model).auc.estimate)}.`;
}

export function modelsAnswer(result: Scored, development: Scored | undefined, values: Values, labels: Labels): Answer {
  const focus = focusOf(result, values);
  const found = focus === 0 ? oneModel(result, values, labels) : oneStep(result, focus, values, labels);
  return {
    ...found,
    answer: [...found.answer, ...fewRemaining(result)],
    detail: development ? [...found.detail, inDevelopment(development, focus, values)] : found.detail,
  };
}
