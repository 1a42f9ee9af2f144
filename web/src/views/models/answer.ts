// What the models view says in words.
import { listed, type ModelsResult } from "aucalc";
import { decimal, interval, perThousand, pValue, say, shortPercent, strong } from "../../figure/format.ts";
import type { Figure, Sentence } from "../../figure/types.ts";
import { logitLimits } from "../shared/areas.ts";
import { keyFigure } from "../shared/measures.ts";
import { isShown } from "../shared/words.ts";
import { addedBy } from "./lists.ts";
import { leading } from "./values.ts";

type Answer = Pick<Figure, "answer" | "detail" | "headline">;

export function standing(result: ModelsResult): string {
  if (!result.fitted) return "";
  return result.models[0]!.corrected
    ? " Values are corrected for optimism."
    : " These are apparent values, which flatter the models.";
}

function oneModel(result: ModelsResult): Answer {
  const model = leading(result.models[0]!);
  const [at] = model.atThreshold;
  const worth: Sentence = at
    ? say` At a threshold of ${shortPercent(at.threshold)}, its net benefit is like finding ${strong(`${perThousand(at.netBenefit.estimate)} cases`)} per 1,000 people with no false alarms.`
    : [];
  return {
    answer: say`Model 1 has an AUC of ${strong(decimal(model.auc.estimate))}${logitLimits(model.aucLogit)}.${worth}`,
    detail: say`Add a second model to see what a new marker changes.`,
    headline: [
      keyFigure("auc", model.aucLogit),
      keyFigure("slope", model.slope),
      keyFigure("brier", model.brier),
      keyFigure("calibrationSlope", model.calibrationSlope),
    ],
  };
}

function oneStep(result: ModelsResult, focus: number): Answer {
  const [before, after] = [leading(result.models[focus - 1]!), leading(result.models[focus]!)];
  const { p, test } = result.steps[focus - 1]!;
  const step = leading(result.steps[focus - 1]!);
  const added = addedBy(
    result.models.map(({ columns }) => columns),
    focus,
  );
  const change = added?.length ? `Adding ${listed(added)}` : `Going from model ${focus} to model ${focus + 1}`;
  const [at] = step.atThreshold;
  const gain = at?.deltaNetBenefit;
  const decisions: Sentence =
    at && gain
      ? say` At a risk threshold of ${shortPercent(at.threshold)}, that is worth ${strong(`${perThousand(Math.abs(gain.estimate))} ${gain.estimate < 0 ? "fewer" : "more"} cases`)} found per 1,000 people, net of false alarms.`
      : [];
  const differs = isShown(p);
  const evidence =
    test === "delong"
      ? say`The AUCs ${differs ? "differ" : "are not shown to differ"} (DeLong’s test, ${strong(pValue(p))})`
      : say`The larger model ${differs ? "fits" : "is not shown to fit"} better (likelihood-ratio test, ${strong(pValue(p))})`;
  const sure = gain?.low !== undefined && (gain.low > 0 || gain.high! < 0);
  const certainty =
    gain?.low === undefined
      ? ""
      : `, ${differs === sure ? "and" : "but"} decisions ${sure ? (gain.low > 0 ? "improve" : "worsen") : "are not shown to improve"} (95% interval ${interval(gain, perThousand)} per 1,000)`;
  return {
    answer: say`${change} takes the AUC from ${decimal(before.auc.estimate)} to ${strong(decimal(after.auc.estimate))}.${decisions}`,
    detail: say`${evidence}${certainty}.`,
    headline: [
      keyFigure("deltaAuc", step.deltaAuc),
      keyFigure("idi", step.idi),
      keyFigure("deltaNetBenefit", gain),
      keyFigure("calibrationSlope", after.calibrationSlope, `Calibration slope, model ${focus + 1}`),
    ],
  };
}

export function modelsAnswer(result: ModelsResult, focus: number): Answer {
  return focus === 0 ? oneModel(result) : oneStep(result, focus);
}
