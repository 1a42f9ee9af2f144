// The parameters of `models`.
import { byDefault, choice, type Given, list, number, numbers, optional, text } from "../schema.js";
import { columns, dataSchema } from "./schemas.js";

export const modelsSchema = {
  ...dataSchema,
  /** 0 skips the bootstrap. */
  replicates: byDefault(number, 500),
  /** For each model, the columns to fit by logistic regression or, with `time`, by Cox's or Fine and Gray's. Columns of text are categories. */
  models: optional(list(list(text))),
  /** Columns of risks predicted elsewhere. */
  risks: columns,
  /** Without it they are read as fractions, unless that is in doubt. */
  riskScale: optional(choice("fraction", "percent")),
  /** Those of them that hold percentages, whatever `riskScale` says. */
  percentRisks: columns,
  /** Predictors to take the logarithm of. */
  log: columns,
  /** What to do if one of them has a zero. */
  logZero: optional(choice("add-one", "exclude")),
  /** Predictors whose numbers are codes for categories. */
  categorical: columns,
  /** Predictors that enter as restricted cubic splines, after any logarithm. The knots are the 5th, 35th, 65th and 95th percentiles. */
  splines: columns,
  /** Firth's penalty gives a logistic model finite odds ratios even under separation. It takes no weights, clusters or follow-up. */
  penalty: byDefault(choice("none", "firth"), "none"),
  /** By default one, two and three times the event rate. */
  thresholds: optional(numbers),
  specificities: byDefault(numbers, [0.95, 0.85, 0.75]),
  /** The harm of testing, in missed cases per person, for the decision curves. */
  harm: byDefault(number, 0),
  /** The first model, from 1, that bears the harm. By default, the last. */
  harmFrom: optional(number),
  /** A column with up to eight values. */
  subgroup: optional(text),
};
/** Give `models` or `risks`, with up to eight entries. */
export interface ModelsParameters extends Given<typeof modelsSchema> {}
