// A number that stands for a text that is not kept.
import { packedDate, spelledDate } from "./dates.js";

const least = 2 ** 52;

/** As a text whose fingerprint it is. */
export const spelled = (value: number): string => (value > 0 ? spelledDate(value) : `#${-value}`);

/**
 * 52 bits, so two of a million texts share one in about 1 file of 9,000. It is far below any number that identifies.
 * A date's is positive, and keeps the date.
 */
export function fingerprint(key: string): number {
  if (key.length === 17 && /^#\d+$/.test(key)) return -Number(key.slice(1));
  const date = packedDate(key);
  if (date !== undefined) return date;
  let [high, low] = [key.length, 1];
  for (let i = 0; i < key.length; i++) {
    high = Math.imul(high ^ key.charCodeAt(i), 0x9e3779b1);
    high ^= high >>> 15;
    low = Math.imul(low ^ key.charCodeAt(i), 0x85ebca6b);
    low ^= low >>> 13;
  }
  return -(least + (high >>> 12) * 2 ** 32 + (low >>> 0));
}
