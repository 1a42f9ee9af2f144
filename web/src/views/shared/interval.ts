// An interval belongs to an AUC. While the AUC is moved outside it, it waits in its fields and plays no part.
import type { Calculator, Estimate } from "aucalc";
import { shortDecimal } from "../../figure/format.ts";
import type { View } from "../view.ts";
import { show } from "./measures.ts";

type Limits = { aucLow?: number; aucHigh?: number };
type WithInterval = keyof {
  [Name in keyof Calculator["curves"] as "aucLow" extends keyof Parameters<Calculator[Name]>[0] ? Name : never]: never;
};

export function withoutStrayInterval<V extends Limits>(view: WithInterval): NonNullable<View<V>["setAside"]> {
  return (values: V, calc: Calculator) => {
    const { aucLow: low, aucHigh: high } = values;
    // What is no interval at all is for the core to refuse.
    if (low === undefined || high === undefined || !(0 <= low && low <= high && high <= 1)) return undefined;
    const rest = { ...values, aucLow: undefined, aucHigh: undefined };
    const found = calc[view](rest).auc as Estimate | number;
    const auc = typeof found === "number" ? found : found.estimate;
    if (low <= auc && auc <= high) return undefined;
    const note = `The interval from ${shortDecimal(low)} to ${shortDecimal(high)} is left out, because the AUC of ${show.auc(auc)} lies outside it.`;
    return { values: rest, note };
  };
}
