// An AUC does not fix a ROC curve. What an answer says of the shape that it assumed.
import type { Model } from "aucalc";
import { say, strong } from "../../figure/format.ts";
import type { Sentence } from "../../figure/types.ts";
import { show } from "./measures.ts";

export const assumedShape: Record<Model, string> = {
  binormal: "bell-shaped results in both groups",
  "constant-dor": "the same odds ratio at every cut-off",
};

/** A second figure that is nearer than this only restates the first. The tables give both. */
const worthSaying = 0.02;

/** The figure on the other usual shape, where that differs. It starts with a space. */
export function onOtherShape(
  measure: "auc" | "accuracy" | "sensitivity" | "specificity",
  value: number,
  other: number,
): Sentence {
  if (Math.abs(other - value) < worthSaying) return [];
  return say` The shape of the ROC curve matters here: the other usual one puts the ${measure === "auc" ? "AUC" : measure} at ${strong(show[measure](other))}.`;
}
