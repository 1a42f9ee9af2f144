// The figures that describe a test: the ways to give them, and how one follows from others.
import { type ParameterViews, type Estimate, InputError } from "aucalc";
import { tidy } from "../../params/scales.ts";
import { only, parse, print, type Settings } from "../../params/settings.ts";
import { viewNamed } from "../../views/catalogue.ts";
import type { View } from "../../views/view.ts";

export const rates = ["sensitivity", "specificity"];
/** They say exactly what the rates say, and reach the other figures through them. */
export const ratios = ["positiveLikelihoodRatio", "negativeLikelihoodRatio"];

/** The ways to say one thing. Of each, the first is the usual. */
export const aspects = {
  strength: [["auc"], ["dor"], ["slope"], rates, ratios],
  decision: [["threshold"], ["costRatio"]],
  gain: [["newAuc"], ["effect"]],
};
export type Aspect = keyof typeof aspects;
export const allAspects = Object.keys(aspects) as Aspect[];

export const aspectOf = (name: string): Aspect | undefined =>
  allAspects.find((each) => aspects[each].flat().includes(name));

/** The figure, and any that say the same in another way. */
export function kinOf(name: string): string[] {
  const aspect = aspectOf(name);
  return aspect ? aspects[aspect].flat() : [name];
}

const decisions = aspects.decision.flat();

/** The parameters of a view that are figures of the test. */
export const figuresOf = (view: View): string[] => view.record?.figures ?? [];

/** The view that converts each figure to and from the usual one of its aspect, and the figures that it needs for that. */
const conversions: Record<string, [view: keyof ParameterViews["curves"], ...needs: string[]]> = {
  dor: ["accuracy", "model"],
  slope: ["utility", "prevalence", "varianceRatio"],
  sensitivity: ["sensitivity", "model", "varianceRatio"],
  specificity: ["sensitivity", "model", "varianceRatio"],
  positiveLikelihoodRatio: ["patient", "model", "varianceRatio"],
  negativeLikelihoodRatio: ["patient", "model", "varianceRatio"],
  costRatio: ["utility"],
  effect: ["increment", "auc"],
};

export const needsOf = (name: string): string[] => conversions[name]?.slice(1) ?? [];

/** The sensitivity and specificity of a 2×2 table, unless it is the example's or has no answer. */
export function ratesOfTable(calc: ParameterViews, view: View, settings: Settings): Settings | undefined {
  const cells = view.parameters.filter(({ name }) => ["tp", "fn", "fp", "tn"].includes(name));
  if (cells.every((cell) => settings[cell.name] === print(cell, cell.initial))) return undefined;
  const counts = only(
    settings,
    cells.map(({ name }) => name),
  );
  const texts = rates.map((name) => [name, resultText(calc, "counts", counts, name)]);
  return texts[0]![1] ? Object.fromEntries(texts) : undefined;
}

/** The figure `name`, converted to or from the `unusual` one, as a field would hold it: empty if there is no answer. */
export function computed(calc: ParameterViews, unusual: string, givens: Settings, name: string): string {
  return resultText(calc, conversions[unusual]![0], givens, name);
}

function resultText(
  calc: ParameterViews,
  viewName: keyof ParameterViews["curves"],
  givens: Settings,
  name: string,
): string {
  const { values, problems } = parse(viewNamed(viewName)!, givens);
  if (problems.length > 0) return "";
  // A threshold and its cost ratio convert alike at any AUC.
  const anyAuc = decisions.includes(name) && { auc: 0.5 };
  try {
    const result = calc[viewName]({ ...values, ...anyAuc } as never);
    const found = (result as unknown as Record<string, number | Estimate | undefined>)[name];
    if (found === undefined) return "";
    return String(tidy(typeof found === "number" ? found : found.estimate, 4));
  } catch (error) {
    if (error instanceof InputError) return "";
    throw error;
  }
}
