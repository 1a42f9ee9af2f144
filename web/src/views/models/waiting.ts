// While the prevalence is open, so is everything at a risk threshold: a fitted risk, and what acting on it is worth.
import type { AssessedSample, ModelsResult } from "aucalc";
import { awaitsPrevalence } from "../questions/prevalence.ts";
import type { ModelsFigures, Values } from "./values.ts";

function stripped<Sample extends AssessedSample>(sample: Sample): Sample {
  const bare = <T extends { corrected: object | undefined }>(item: T): T => ({
    ...item,
    atThreshold: [],
    usefulness: undefined,
    decisions: undefined,
    corrected: item.corrected && { ...item.corrected, atThreshold: [] },
  });
  return { ...sample, models: sample.models.map(bare), steps: sample.steps.map(bare) };
}

/** A stated prevalence would move a fitted model's risks, and could turn "too high" into "too low". */
function withoutLevel(validation: ModelsFigures): ModelsFigures {
  const models = validation.models.map((model) => {
    const off = model.miscalibration;
    if (!off || model.riskScale) return model;
    const miscalibration = off.tooExtreme || off.tooModerate ? { ...off, tooLow: false, tooHigh: false } : undefined;
    return { ...model, miscalibration, recalibration: undefined, recalibratedEquation: undefined };
  });
  return { ...validation, models };
}

/** The part of a result that can be shown. */
export function settledPart(result: ModelsResult, values: Values): ModelsResult {
  if (!awaitsPrevalence(values)) return result;
  const withSubgroups = <T extends ModelsFigures>(sample: T): T => ({
    ...stripped(sample),
    subgroups: sample.subgroups.map(stripped),
  });
  return { ...withSubgroups(result), validation: result.validation && withoutLevel(withSubgroups(result.validation)) };
}
