// Each measure's one declaration, under the name of its field in the core's results, and the lists that tables show.
import {
  againstOne,
  nearly,
  decimal,
  type Format,
  people,
  percent,
  precise,
  ratio,
  signed,
} from "../../figure/format.ts";

type Range = readonly [least: number, greatest: number];

interface Extras {
  /** Follows the name in brackets, unless a threshold does. */
  gloss?: string;
  /** For a narrow column or a legend. */
  short?: string;
  /** What an axis spans, where the bounds are too wide. */
  charted?: Range;
}

interface Declared {
  name: string;
  /** The name with its gloss. */
  label: string;
  short: string;
  format: Format;
  /** The format without a plus sign. */
  unsigned: Format;
  /** The values that it can take. The library's tests hold results to them. */
  bounds: Range;
  charted: Range;
}

function level(name: string, format: Format, bounds: Range, extras: Extras = {}): Declared {
  const { gloss, short = name, charted = bounds } = extras;
  return { name, label: gloss ? `${name} (${gloss})` : name, short, format, unsigned: format, bounds, charted };
}

function change(name: string, format: Format, bounds: Range, extras?: Extras): Declared {
  return { ...level(name, format, bounds, extras), format: signed(format) };
}

const share: Range = [0, 1];
const withinOne: Range = [-1, 1];
const withinTwo: Range = [-2, 2];
const upToOne: Range = [-Infinity, 1];
const positive: Range = [0, Infinity];
const unbounded: Range = [-Infinity, Infinity];

export const measures = {
  // Of a whole curve.
  auc: level("AUC", decimal, share, { charted: [0.5, 1] }),
  partialAuc: level("Partial AUC, raw", precise, share, { short: "Partial AUC" }),
  standardisedPartialAuc: level("Partial AUC, standardised", decimal, upToOne, { gloss: "McClish" }),
  bias: level("Bias", decimal, withinOne, { gloss: "AUC − accuracy", charted: [0, 0.1] }),
  expectedAccuracy: level("Accuracy expected from the AUC", percent, share),
  observedAccuracy: level("Accuracy observed at equal rates", percent, share),
  binormalAuc: level("Implied AUC, binormal", decimal, share),
  constantDorAuc: level("Implied AUC, constant odds ratio", decimal, share),
  distance: level("Mahalanobis distance", decimal, positive),

  // At a cut-off.
  sensitivity: level("Sensitivity", percent, share),
  specificity: level("Specificity", percent, share),
  falsePositiveRate: level("False-positive rate", percent, share, { gloss: "1 − specificity" }),
  ppv: level("Positive predictive value", percent, share, { short: "PPV" }),
  npv: level("Negative predictive value", percent, share, { short: "NPV" }),
  positiveLikelihoodRatio: level("Positive likelihood ratio", ratio, positive),
  negativeLikelihoodRatio: level("Negative likelihood ratio", ratio, positive),
  dor: level("Diagnostic odds ratio", ratio, positive, { charted: [1, 10000] }),
  youden: level("Youden index", decimal, withinOne, { short: "Youden" }),
  accuracy: level("Accuracy", percent, share),
  positiveFraction: level("Share testing positive", percent, share),

  // At a risk threshold.
  threshold: level("Risk threshold", percent, share),
  costRatio: level("Cost ratio", (value) => (value! < 1 ? precise : ratio)(value), positive, {
    gloss: "false positive ÷ false negative",
  }),
  netBenefit: level("Net benefit", precise, upToOne),
  treatAllNetBenefit: level("Net benefit of treating all", precise, upToOne),
  relativeUtility: level("Relative utility", decimal, upToOne, {
    gloss: "standardised net benefit",
    short: "Utility",
    charted: [-0.2, 1],
  }),
  interventionsAvoided: level("Net interventions avoided per person", decimal, upToOne, { charted: [-0.2, 1] }),

  // Of predicted risks.
  concordance: level("Harrell’s C", decimal, share, { gloss: "over all follow-up" }),
  slope: level("Discrimination slope", decimal, withinOne, { charted: share }),
  brier: level("Brier score", precise, share),
  calibrationIntercept: level("Calibration intercept", nearly(0, ratio), unbounded),
  calibrationSlope: level("Calibration slope", againstOne, unbounded),
  observedToExpected: level("Observed over expected", againstOne, positive),

  // From one model to another.
  deltaAuc: change("Change in AUC", decimal, withinOne),
  deltaPartialAuc: change("Change in partial AUC", precise, withinOne),
  idi: change("IDI", precise, withinTwo, { gloss: "change in discrimination slope" }),
  deltaBrier: change("Change in Brier score", precise, withinOne),
  deltaSensitivity: change("Change in sensitivity", decimal, withinOne),
  deltaNetBenefit: change("Change in net benefit", precise, unbounded),
  deltaRelativeUtility: change("Change in relative utility", decimal, unbounded),
  eventNri: change("Event NRI", decimal, withinOne, { gloss: "change in sensitivity" }),
  noneventNri: change("Non-event NRI", decimal, withinOne, { gloss: "change in specificity" }),
  nri: change("NRI", decimal, withinTwo, { gloss: "change in Youden index" }),
  weightedNri: change("Weighted NRI", precise, unbounded),
  categoryEventNri: change("Event NRI, all categories", decimal, withinOne),
  categoryNoneventNri: change("Non-event NRI, all categories", decimal, withinOne),
  continuousEventNri: change("Continuous NRI, events", decimal, withinOne),
  continuousNoneventNri: change("Continuous NRI, non-events", decimal, withinOne),
  continuousNri: change("Continuous NRI", decimal, withinTwo),
  effect: level("Effect of one new marker", decimal, positive, { gloss: "SD" }),
  extraCasesPerThousand: level("Extra cases found per 1,000", people, [-1000, 1000]),

  // Of a study.
  power: level("Power", percent, share),
};

export type Measure = keyof typeof measures;

/** Each measure's format, for sentences and captions. */
export const show = Object.fromEntries(Object.entries(measures).map(([key, { format }]) => [key, format])) as Record<
  Measure,
  Format
>;

export const predictiveValues = ["ppv", "npv"] as const;
export const likelihoodRatios = ["positiveLikelihoodRatio", "negativeLikelihoodRatio"] as const;

/** Those of a cut-off that the prevalence does not touch. */
export const testMeasures = ["sensitivity", "specificity", ...likelihoodRatios, "dor", "youden"] as const;
/** Of the core's `OperatingPoint`. A 2×2 table shows those to which `CountsResult` gives an interval. */
export const pointMeasures = [
  "sensitivity",
  "specificity",
  ...predictiveValues,
  ...likelihoodRatios,
  "dor",
  "youden",
  "accuracy",
  "positiveFraction",
] as const;
export const benefitMeasures = ["netBenefit", "relativeUtility", "interventionsAvoided"] as const;

/** What `accuracy` finds from an AUC. */
export const impliedMeasures = ["auc", "dor", "accuracy", "bias", "partialAuc", "standardisedPartialAuc"] as const;
/** What `increment` finds from a gain in AUC. */
export const gainMeasures = [
  "deltaAuc",
  "idi",
  "continuousNri",
  "eventNri",
  "noneventNri",
  "nri",
  "weightedNri",
  "deltaNetBenefit",
  "deltaRelativeUtility",
] as const;

/** What follows from a marker's two areas. */
export const areaMeasures = ["standardisedPartialAuc", "dor", "bias", "expectedAccuracy"] as const;

/** Of a risk model, after its AUC. */
export const modelMeasures = {
  overall: ["slope", "brier", "calibrationIntercept", "calibrationSlope", "observedToExpected"],
  atThreshold: ["youden", "netBenefit", "relativeUtility"],
  atSpecificity: ["sensitivity"],
} as const;

/** Of the step from one risk model to the next. */
export const stepMeasures = {
  overall: ["deltaAuc", "idi", "deltaBrier"],
  atSpecificity: ["deltaSensitivity"],
  atThreshold: ["deltaNetBenefit", "deltaRelativeUtility", "eventNri", "noneventNri", "weightedNri"],
  overThresholds: ["categoryEventNri", "categoryNoneventNri"],
  continuous: ["continuousEventNri", "continuousNoneventNri", "continuousNri"],
} as const;
