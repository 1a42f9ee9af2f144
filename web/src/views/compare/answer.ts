// What the compare view says in words. The first curve is always named first, as in the signed difference.
import { listed, type ComparedCurve, type CompareParameters, type CompareResult } from "aucalc";
import { pValue, say, signed, strong } from "../../figure/format.ts";
import type { Sentence } from "../../figure/types.ts";
import { evidence, isOnShape, rangeStated, shapeP, tooSmallToTell } from "../shared/data-words.ts";
import { show } from "../shared/measures.ts";
import { fewRemaining, within } from "../time/words.ts";
import type { Filled } from "../view.ts";

export type Values = Filled<CompareParameters, "direction" | "otherDirection" | "replicates" | "seed">;

export const nameOf = ({ name }: ComparedCurve, { group }: Values): string =>
  group === undefined ? name : `${group} = ${name}`;

function claim({ verdict, paired, first, second }: CompareResult, values: Values): Sentence {
  const [one, two] = [nameOf(first, values), nameOf(second, values)];
  const { marker } = values;
  if (verdict === undefined) return paired ? say`${one} against ${two}` : say`${marker} where ${one}, against ${two}`;
  if (verdict === "unclear") {
    return say`These data show ${strong("no clear difference")} ${paired ? "" : `in how well ${marker} does `}between ${one} and ${two}`;
  }
  const does = strong(`does ${verdict}`);
  return paired ? say`${one} ${does} than ${two}` : say`${marker} ${does} where ${one} than where ${two}`;
}

export function compareAnswer(result: CompareResult, values: Values): Sentence {
  const { first, second, primary } = result;
  const test = result.tests[primary];
  const [label, area, format, where] =
    primary === "auc"
      ? (["AUC", "auc", show.auc, ""] as const)
      : (["partial AUC", "partialAuc", show.partialAuc, `, at ${rangeStated(values)}`] as const);
  const areas = `${label} ${format(first[area].estimate)} against ${format(second[area].estimate)}`;
  const gap = strong(signed(format)(test.difference.estimate));
  const when = result.followUp ? `, for the event${within(result)}` : "";
  return say`${claim(result, values)}${where}${when}: ${areas}, a difference of ${gap}${evidence(test, format)}.${tooSmallToTell(result)}${fewRemaining(result)}`;
}

/** Parodi's rule, as advice. */
function shapes({ first, second, primary, notes }: CompareResult, values: Values): string {
  if (notes.some(isOnShape)) return "";
  const curves = [first, second];
  const leaning = curves.filter(({ fit }) => fit?.asymmetric);
  if (leaning.length > 0) {
    const names = listed(leaning.map((curve) => `${nameOf(curve, values)} (${pValue(shapeP(curve.fit))})`));
    const advice = primary === "auc" ? ", so look at the curves and the partial AUCs too" : "";
    return `The ${leaning.length === 1 ? `curve for ${names} seems` : `curves for ${names} seem`} asymmetric. A whole AUC can then hide where a marker does well${advice}.`;
  }
  const untested = curves.filter(({ fit }) => !fit).map((curve) => nameOf(curve, values));
  if (untested.length > 0) return `The curve’s shape cannot be tested for ${listed(untested, "disjunction")}.`;
  const weak = curves.some(({ fit }) => fit!.tooSmall) ? ", though the study is too small to rule that out" : "";
  return `Neither curve is shown to be asymmetric${weak}.`;
}

export function compareDetail(result: CompareResult, values: Values): Sentence {
  const { primary, tests } = result;
  const [plain, others, { p }] =
    primary === "auc"
      ? [result.p, `The partial AUCs, at ${rangeStated(values)},`, tests.partial]
      : [result.partialP, "The whole AUCs", tests.auc];
  const sentences = [
    tests[primary].degreesOfFreedom === undefined
      ? ""
      : `The interval and p allow for the small sample; without that, ${pValue(plain)}.`,
    shapes(result, values),
    p === undefined ? "" : `${others} give ${pValue(p)}.`,
  ];
  return [sentences.filter(Boolean).join(" ")];
}
