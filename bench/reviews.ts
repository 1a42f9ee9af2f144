// Simulated reviews of diagnostic studies.
import { normals } from "./inputs.ts";

export interface Truth {
  /** Of the logits of sensitivity and specificity. */
  means: [number, number];
  taus: [number, number];
  correlation: number;
  /** A typical study's cases. It has three times as many controls. */
  cases: number;
}

export const expit = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** Gives standard normals, one at a time. */
export function normalStream(seed: number): () => number {
  let [block, left]: [number, number[]] = [0, []];
  return () => {
    if (left.length === 0) left = [...normals(4096, 1, 1000 * seed + block++)[0]!];
    return left.pop()!;
  };
}

export function trueRates({ means, taus, correlation }: Truth, normal: () => number): [number, number] {
  const shared = normal();
  const second = correlation * shared + Math.sqrt(1 - correlation ** 2) * normal();
  return [expit(means[0] + taus[0] * shared), expit(means[1] + taus[1] * second)];
}

/** The successes are the gaps, each exponential, that fit into the trials. */
function binomial(trials: number, chance: number, normal: () => number): number {
  const rate = -Math.log1p(-chance);
  let successes = -1;
  for (let used = 0; used <= trials; successes++) used += Math.ceil((normal() ** 2 + normal() ** 2) / 2 / rate) || 1;
  return successes;
}

export function review(count: number, truth: Truth, normal: () => number): Record<"tp" | "fn" | "fp" | "tn", number[]> {
  const table = { tp: [] as number[], fn: [] as number[], fp: [] as number[], tn: [] as number[] };
  while (table.tp.length < count) {
    const cases = Math.ceil(truth.cases * Math.exp(0.6 * normal()));
    const [sensitivity, specificity] = trueRates(truth, normal);
    const [fn, fp] = [binomial(cases, 1 - sensitivity, normal), binomial(3 * cases, 1 - specificity, normal)];
    table.tp.push(cases - fn);
    table.fn.push(fn);
    table.fp.push(fp);
    table.tn.push(3 * cases - fp);
  }
  return table;
}
