const prevalence = 0.1;
const threshold = 0.2;
const maxFpr = 0.2;
const data = { seed: 1, replicates: 2000, unreadable: "refuse" } as const;

/** What an omitted parameter stands for, by view. The figures that a view is about have no default. */
export const defaults = {
  sensitivity: { prevalence, model: "binormal", varianceRatio: 1, specificities: [0.95, 0.85, 0.75, 0.65, 0.55] },
  accuracy: { maxFpr, model: "constant-dor" },
  utility: { prevalence, threshold, varianceRatio: 1, margin: 0.01 },
  increment: { prevalence, threshold, specificity: 0.9, weakEffect: 0.2 },
  predictors: {},
  counts: {},
  power: {
    correlation: 0.5,
    varianceRatio: 1,
    otherVarianceRatio: 1,
    maxFpr,
    alpha: 0.05,
    runs: 1000,
    replicates: 200,
    seed: data.seed,
    sizes: [0.25, 0.5, 2, 3],
    power: 0.8,
    referenceAuc: 0.5,
    width: 0.1,
    sensitivity: 0.85,
    specificity: 0.9,
  },
  data,
  models: { ...data, replicates: 500, specificities: [0.95, 0.85, 0.75], harm: 0 },
  marker: { ...data, direction: "higher", maxFpr, rule: "youden", target: 0.9 },
  compare: { ...data, direction: "higher", otherDirection: "higher", maxFpr, primary: "auc" },
} as const;
