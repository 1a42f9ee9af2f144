// The order in which a column's grades probably run. It is only ever offered.
import { saysNothing } from "./cell.js";
import { levelKey } from "./levels.js";

const below = /^(<|≤|n\.?d\.?$|b[dq]l$|blq$|lod$|below|undetect|not detect|neg|nil$|absent$)/;

/** The end of a scale at which a word among numbers probably ranks, if it has the look of a result. */
export function likelyEnd(text: string): "low" | "high" | undefined {
  const key = levelKey(text);
  if (below.test(key) || saysNothing(key) || key === "trace") return "low";
  return /^(>|≥|above|tntc$)/.test(key) ? "high" : undefined;
}

const wordRanks: [RegExp, number][] = [
  [/^(no|normal)$/, 0],
  [/^(trace|±|\+\/?-|very low)$/, 0.5],
  [/^(low|mild|weak|i$)/, 1],
  [/^(mid|medium|moderate|intermediate|borderline|equivocal|indeterminate|ii$)/, 2],
  [/^(high|severe|strong|pos|yes$|present$|abnormal$|iii$)/, 3],
  [/^(very high|iv$)/, 4],
  [/^v$/, 5],
];

function rankOf(text: string): number {
  const key = levelKey(text);
  // 4a, 2+, >100, or the dilution of a titre.
  const [, sign = "", number] = /^([<>]?)[=≤≥ ]*(?:1:)?(-?\d+(?:\.\d+)?)/.exec(key) ?? [];
  if (number !== undefined) return Number(number) + (sign === "<" ? -1e-9 : sign === ">" ? 1e-9 : 0);
  if (/^\++$/.test(key)) return key.length;
  const word = wordRanks.find(([pattern]) => pattern.test(key));
  return word?.[1] ?? (likelyEnd(text) === "low" ? -Number.MAX_VALUE : Number.MAX_VALUE);
}

/** Labels that nothing orders keep the order that they came in. */
export function likelyOrder(labels: readonly string[]): string[] {
  return labels.toSorted((a, b) => Math.sign(rankOf(a) - rankOf(b)));
}
