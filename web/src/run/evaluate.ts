import { type Calculator, InputError } from "aucalc";
import type { Figure } from "../figure/types.ts";
import { parse, type Problem, type Settings } from "../params/settings.ts";
import type { Labels, View } from "../views/view.ts";

/** Either a result with its figure, or the problems that prevent one. */
export interface Outcome {
  result?: object;
  figure?: Figure;
  problems: Problem[];
}

export function evaluate(calc: Calculator, view: View, settings: Settings, labels: Labels): Outcome {
  const { values, problems } = parse(view, settings);
  if (problems.length > 0) return { problems };
  try {
    const result = calc[view.name](values as never);
    return { result, figure: view.figure(result, { calc, values, labels }), problems };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: [{ parameter: error.parameter, message: error.message }] };
  }
}
