// Planning a study: sample sizes by formula, and power by simulation.
import type { Core } from "./core.js";
import type { Memory } from "./data/memory.js";
import type { Plan, Work } from "./data/plan.js";
import { simulatedSchemas } from "./generated/schemas.js";
import type { PowerParameters, PowerResult } from "./generated/views.js";
import { check } from "./schema.js";

export function planPower(core: Core, memory: Memory, given: PowerParameters): Plan<PowerResult> {
  const query = check(simulatedSchemas.power, given);
  if (query.prevalence !== undefined && given.runs === undefined) query.runs = 0;
  const cost = core.powerEffort(query);
  // The targets of the formulas play no part in the simulation.
  const simulated = { ...query, power: 0, width: 0, sensitivity: 0, specificity: 0, prevalence: 0, terms: 0 };
  const work = memory.recall(core, "power", [simulated], (): Work => ({
    drawer: "powerDraws",
    inputs: [query],
    seed: query.seed,
    replicates: query.runs,
    ...cost,
  }));
  return { work: query.runs > 0 ? work : undefined, result: (draws) => core.power(query, draws) };
}
