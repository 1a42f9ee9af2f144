// An analysis whose resampling can be done in pieces, anywhere, with the same result.
import type { Core } from "../core.js";
import { InputError } from "../errors.js";
import type { Effort } from "../generated/core.js";
import { refuse } from "../schema.js";
import { bootstrapSchema } from "./schemas.js";

type Drawers = { [Name in keyof Core as Name extends `${string}Draws` ? Name : never]: Core[Name] };

/** The resampling that a plan needs. It can be posted to a worker. */
export interface Work extends Effort {
  drawer: keyof Drawers;
  inputs: unknown[];
  seed: number;
  replicates: number;
  /** The same work on another sample. Each replicate then holds this one's draws, and that one's. */
  beside?: Work;
}

export interface Plan<Result> {
  /** Undefined if there is nothing to resample. It is the same object for as long as the same draws would serve. */
  work: Work | undefined;
  /** From all the draws, joined in order; or, without them, the point estimates alone. */
  result(draws?: Float64Array): Result;
}

/** `inputs` are the rows and the query. The core keeps what it has made of rows for as long as it is given the same object. */
export function workOf(
  drawer: Work["drawer"],
  inputs: [rows: object, query: { seed: number; replicates: number }],
  effort: Effort | undefined,
): Work | undefined {
  return effort && { drawer, inputs, seed: inputs[1].seed, replicates: inputs[1].replicates, ...effort };
}

export function draw(core: Core, work: Work, first: number, count: number): Float64Array {
  if (typeof work?.drawer !== "string" || !work.drawer.endsWith("Draws") || !(work.drawer in core))
    refuse("work", "the work of a plan", work);
  const { drawer, inputs, seed, replicates } = work;
  const isWithin = (value: number, most: number): boolean => Number.isInteger(value) && value >= 0 && value <= most;
  if (!isWithin(first, replicates))
    throw new InputError("first", `first must be a whole number from 0 to ${replicates}.`);
  if (!isWithin(count, replicates - first))
    throw new InputError("count", `count must be a whole number from 0 to ${replicates - first}.`);
  const run = core[drawer] as (...all: unknown[]) => ReturnType<Drawers[keyof Drawers]>;
  const own = run(...inputs, { seed, first, count });
  if (!work.beside) return own;
  const [theirs, width] = [draw(core, work.beside, first, count), own.length / count];
  return Float64Array.from({ length: 2 * own.length }, (_, i) => {
    const stretch = Math.floor(i / width);
    return (stretch % 2 ? theirs : own)[(stretch >> 1) * width + (i % width)]!;
  });
}

export function together(work: Work | undefined, beside: Work | undefined): Work | undefined {
  return work && beside ? { ...work, cost: work.cost + beside.cost, rows: work.rows + beside.rows, beside } : work;
}

/** The draws of `work` itself, and of any beside it. */
export function apart(draws: Float64Array, { beside, replicates }: Work): [Float64Array, Float64Array?] {
  const width = draws.length / replicates / 2;
  const side = (wanted: number): Float64Array => draws.filter((_, i) => Math.floor(i / width) % 2 === wanted);
  return beside ? [side(0), side(1)] : [draws];
}

/** Ten minutes of one processor, in nanoseconds. The default number of replicates is allowed for any table. */
const mostCost = 6e11;

/** The same plan, if its work is within bounds, for a caller who may pass anything as its draws. */
export function guarded<Result>({ work, result }: Plan<Result>): Plan<Result> {
  const most = Math.max(bootstrapSchema.replicates.fallback, Math.floor(mostCost / (work?.cost ?? 1)));
  if (work && work.replicates > most)
    throw new InputError("replicates", `This would take too long. For this table, ask for at most ${most} replicates.`);
  return {
    work,
    result: (draws) =>
      draws === undefined || draws instanceof Float64Array ? result(draws) : refuse("draws", "a Float64Array", draws),
  };
}

export function carryOut<Result>(core: Core, { work, result }: Plan<Result>): Result {
  return result(work && draw(core, work, 0, work.replicates));
}
