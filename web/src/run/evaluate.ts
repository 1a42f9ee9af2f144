import { type Calculator, InputError } from "aucalc";
import type { Figure } from "../figure/types.ts";
import { printNames } from "../params/data-kinds.ts";
import { parse, type Problem, type Settings } from "../params/settings.ts";
import type { Labels, Profile, View } from "../views/view.ts";

/** A result with its figure, or the problems that prevent one, or neither while a worker is at it. */
export interface Outcome {
  result?: object;
  figure?: Figure;
  problems: Problem[];
  /** The table in use. */
  data?: { name: string; outline: Profile };
  progress?: { task: "reading" | "computing" | "resampling" | "cancelled"; share?: number };
}

export function problemOf(error: InputError): Problem {
  const asText = (value: string | string[]): string => (Array.isArray(value) ? printNames(value) : value);
  const remedies = error.remedies.map(({ label, set }) => ({
    label,
    set: Object.fromEntries(Object.entries(set).map(([name, value]) => [name, asText(value)])),
  }));
  return { parameter: error.parameter, message: error.message, remedies };
}

/** For a view of parameters, which answers at once. */
export function evaluate(calc: Calculator, view: View, settings: Settings, labels: Labels): Outcome {
  const { values, problems } = parse(view, settings);
  if (problems.length > 0) return { problems };
  try {
    const result = calc[view.name as keyof Calculator["curves"]](values as never);
    return { result, figure: view.figure(result, { calc, values, labels }), problems };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: [problemOf(error)] };
  }
}
