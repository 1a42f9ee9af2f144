// Parameters that several views have.
import type { Model } from "aucalc";
import * as kinds from "../../params/kinds.ts";
import type { Parameter } from "../../params/settings.ts";

export const modelNames: Record<Model, string> = { binormal: "Binormal", "constant-dor": "Constant odds ratio" };

export function otherModel(model: Model): Model {
  return model === "binormal" ? "constant-dor" : "binormal";
}

export const auc: Parameter = {
  name: "auc",
  label: "AUC",
  help: "Area under the ROC curve, or c-statistic: the chance that a case scores higher than a control.",
  kind: kinds.auc,
  initial: 0.8,
};

/** Each of these fixes the AUC. */
const usedWith = ["auc", "dor", "slope"];

export const aucLimits: Parameter[] = [
  {
    name: "aucLow",
    label: "Lower limit of the AUC",
    help: "From its published 95% confidence interval, if there is one.",
    kind: kinds.fraction,
    placeholder: "none",
    terse: true,
    needs: ["aucHigh"],
    usedWith,
    upTo: { name: "aucHigh", label: "AUC’s CI" },
  },
  {
    name: "aucHigh",
    label: "Upper limit of the AUC",
    help: "The other end of that interval.",
    kind: kinds.fraction,
    placeholder: "none",
    needs: ["aucLow"],
    usedWith,
  },
];

export const sensitivity: Parameter = {
  name: "sensitivity",
  label: "Sensitivity",
  help: "The share of people with the disease who test positive.",
  kind: kinds.openFraction,
  initial: 0.8,
};

export const specificity: Parameter = {
  name: "specificity",
  label: "Specificity",
  help: "The share of people without the disease who test negative.",
  kind: kinds.openFraction,
  initial: 0.9,
};

export const prevalence: Parameter = {
  name: "prevalence",
  label: "Prevalence",
  help: "The share of those tested who have the disease.",
  kind: kinds.risk,
};

/** For a sample that may have been drawn as cases and controls. */
export const statedPrevalence: Parameter = {
  ...prevalence,
  help: "The share with the disease where the test will be used. State it if cases and controls were recruited separately.",
  placeholder: "sample’s",
  resting: (result: { prevalence?: number; atCutoff?: { prevalence: number } }) =>
    (result.atCutoff ?? result).prevalence,
};

export const threshold: Parameter = {
  name: "threshold",
  label: "Risk threshold",
  help: "The risk at which you would treat or refer. At 1 in 5, say, you accept four false alarms for each case.",
  kind: kinds.risk,
  resting: (result: { threshold?: number; prevalence: number }) => result.threshold ?? result.prevalence,
};

export const model: Parameter = {
  name: "model",
  label: "Shape of the curve",
  help: "Binormal: the marker is normal in both groups. Constant odds ratio: the diagnostic odds ratio is the same at every cut-off.",
  kind: kinds.choice(modelNames),
};

export const varianceRatio: Parameter = {
  name: "varianceRatio",
  label: "Variance ratio",
  help: "The marker’s variance in cases over that in controls, on the binormal curve.",
  kind: kinds.varianceRatio,
  folded: true,
};

export const maxFpr: Parameter = {
  name: "maxFpr",
  label: "Partial AUC up to false-positive rate",
  help: "20% takes the area over specificities from 80% to 100%.",
  kind: kinds.falsePositiveLimit,
};

/** Gives each parameter the library's default, where it has one. */
export function withDefaults(defaults: Record<string, unknown>, parameters: Parameter[]): Parameter[] {
  return parameters.map((parameter) => ({ initial: defaults[parameter.name], ...parameter }));
}
