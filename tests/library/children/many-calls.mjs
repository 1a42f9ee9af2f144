// Prints how far memory grows over 100,000 calls, half of which fail. It needs --expose-gc.
import { load } from "aucalc";

const memories = [];
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...given) => {
  const made = await instantiate(...given);
  memories.push(...Object.values((made.instance ?? made).exports).filter((each) => each instanceof WebAssembly.Memory));
  return made;
};
const calc = await load();

const outcome = [1, 0, 1, 0, 0, 1, 1, 0];
const score = [3, 1, 2, 2, 5, 4, 6, 0];
const table = { y: outcome, a: score, b: score.toReversed() };
const data = (x) => ({ outcome: "y", replicates: 20, prevalence: x });
// Each succeeds for a fraction, and is refused inside the core for a number above 1.
const quick = [
  (x) => calc.sensitivity({ auc: 0.8, specificity: x }),
  (x) => calc.accuracy({ auc: 0.8, maxFpr: x }),
  (x) => calc.counts({ tp: 9, fn: 2, fp: 3, tn: 20, prevalence: x }),
  (x) =>
    calc.predictors({
      effects: [1, 2],
      correlations: [
        [1, x],
        [x, 1],
      ],
    }),
  (x) => calc.partialAuc({ outcome, score, maxFpr: x, replicates: 20 }),
  (x) => calc.logistic({ outcome, predictors: [x < 1 ? score : outcome.map(() => 1)] }),
  (x) => calc.simulate({ aucs: [x], cases: 3, controls: 3 }),
  (x) => calc.auc({ outcome, score: x < 1 ? score : [1] }),
];
const slow = [
  (x) => calc.utility({ auc: 0.8, threshold: x }),
  (x) => calc.increment({ auc: 0.7, newAuc: 0.8, threshold: x }),
  (x) => calc.curves.sensitivity({ auc: 0.8, specificity: x }),
  (x) => calc.marker(table, { ...data(x), marker: "a" }),
  (x) => calc.compare(table, { ...data(), marker: "a", other: "b", maxFpr: x }),
  (x) => calc.models(table, { ...data(x), models: [["a"]] }),
  (x) => calc.power({ auc: 0.7, otherAuc: 0.8, cases: 5, controls: 5, runs: 1, replicates: 20, maxFpr: x }),
];

function run(pairs) {
  let failures = 0;
  for (let i = 0; i < pairs; i++) {
    const calls = i % 101 === 0 ? slow : quick;
    const x = 0.1 + (0.8 * i) / pairs;
    calls[i % calls.length](x);
    try {
      calls[i % calls.length](1 + x);
    } catch (error) {
      if (error.name !== "InputError") throw error;
      failures++;
    }
  }
  return failures;
}

/** The last byte ever written shows a leak long before the memory has to grow. */
function used() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const written = memories.map(({ buffer }) => 4 * new Uint32Array(buffer).findLastIndex(Boolean));
  return { heap: heapUsed + arrayBuffers, wasm: written.reduce((sum, bytes) => sum + bytes) };
}

run(3000);
const before = used();
const failures = run(50_000);
const after = used();
console.log(JSON.stringify({ failures, heap: after.heap - before.heap, wasm: after.wasm - before.wasm }));
