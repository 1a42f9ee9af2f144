import { compareSchema, dataSchema, markerSchema, modelsSchema } from "./data/schemas.js";
import { defaultsOf } from "./schema.js";

const prevalence = 0.1;
const threshold = 0.2;
const maxFpr = 0.2;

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
    seed: 1,
    sizes: [0.25, 0.5, 2, 3],
    power: 0.8,
    referenceAuc: 0.5,
    width: 0.1,
    sensitivity: 0.85,
    specificity: 0.9,
  },
  data: defaultsOf(dataSchema),
  models: defaultsOf(modelsSchema),
  marker: defaultsOf(markerSchema),
  compare: defaultsOf(compareSchema),
} as const;
