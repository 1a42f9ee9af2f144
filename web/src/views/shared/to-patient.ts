import type { Action } from "../../figure/types.ts";
import { carryCutoff } from "./carry.ts";

/** A link from a cut-off in a view of published figures. The prevalence and the threshold stay the user's own. */
export function toPatient(rates: Parameters<typeof carryCutoff>[0]): Action[] {
  return carryCutoff(rates, 0).map((link) => ({ ...link, keeps: ["prevalence", "threshold"] }));
}
