// Fills each {{ expression }} in the page's prose from the built library, so that no quoted number can go stale.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import * as format from "../../web/src/figure/format.ts";
import { simulatedFollowUp } from "../../web/src/views/examples/follow-up.ts";
import { chanceFormat } from "../../web/src/views/patient/words.ts";
import { rangeText } from "../../web/src/views/utility/answer.ts";

/** The views' own ways of rounding, so that a lesson and its calculator print one number. */
const roundings = { rangeText, chance: chanceFormat({ prevalence: 0 }) };

export async function withComputedNumbers(source: string): Promise<string> {
  if (!source.includes("{{")) return source;
  const { load } = (await import(pathToFileURL(resolve("dist/lib/index.js")).href)) as typeof import("aucalc");
  // `{{ name = … }}` keeps a value for later expressions, and prints nothing.
  const scope = { ...format, ...roundings, simulatedFollowUp, calc: await load() };
  const computed = (expression: string): string => {
    const value: unknown = runInNewContext(expression, scope);
    if (/^\w+ =/.test(expression)) return "";
    if (typeof value !== "string" || /^–$|NaN|undefined/.test(value))
      throw new Error(`{{ ${expression} }} gives ${String(value)}`);
    return value;
  };
  const [start, ...parts] = source.split("{{ ");
  const filled = parts.map((part) => {
    const [expression, ...prose] = part.split(" }}");
    return computed(expression!) + prose.join(" }}");
  });
  return start + filled.join("");
}
