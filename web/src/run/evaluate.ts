import { type ParameterViews, InputError } from "aucalc";
import type { Figure } from "../figure/types.ts";
import { isPercent } from "../params/kinds.ts";
import { refusalInPercent } from "../params/percent-text.ts";
import { parse, print, type Problem, type Settings } from "../params/settings.ts";
import type { Labels, Profile, View } from "../views/view.ts";

/** A result with its figure, or the problems that prevent one, or neither while a worker is at it. */
export interface Outcome {
  result?: object;
  figure?: Figure;
  problems: Problem[];
  /** The table in use. */
  data?: { name: string; outline: Profile; unfit: string[] };
  /** While resampling, `seconds` are those left. Work that is cancelled with `seconds` was never started. */
  progress?: { task: "reading" | "computing" | "resampling" | "cancelled"; share?: number; seconds?: number };
}

export function problemOf(error: InputError, { parameters }: View): Problem {
  const asText = ([name, value]: [string, unknown]): [string, string] => [
    name,
    print(
      parameters.find((each) => each.name === name)!,
      value,
    ),
  ];
  const { parameter, question, remedies, sheet, sheets } = error;
  const inPercent = parameters.some(({ name, kind }) => name === parameter && isPercent(kind));
  const message = inPercent ? refusalInPercent(error.message) : error.message;
  const ways = remedies.map(({ label, set }) => ({ label, set: Object.fromEntries(Object.entries(set).map(asText)) }));
  return { parameter, message, question, remedies: ways, sheet, sheets };
}

/** For a view of parameters, which answers at once. */
export function evaluate(calc: ParameterViews, view: View, settings: Settings, labels: Labels): Outcome {
  const { values: given, problems } = parse(view, settings);
  if (problems.length > 0) return { problems };
  try {
    const { values = given, note } = view.setAside?.(given, calc) ?? {};
    const result = calc[view.name as keyof ParameterViews["curves"]](values as never);
    const figure = view.figure(result, { calc, values, labels });
    return { result, figure: note ? { ...figure, notes: [note, ...figure.notes] } : figure, problems };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: [problemOf(error, view)] };
  }
}
