// Keeps the last value of each stage of an analysis, so that moving a cut-off neither sorts nor resamples again.

export class Memory {
  readonly #stages = new WeakMap<object, Map<string, { key: string; value: unknown }>>();

  /** The value of `compute`, which depends on `owner` and `inputs` alone. It is forgotten with its owner. */
  recall<T>(owner: object, stage: string, inputs: unknown[], compute: () => T): T {
    const stages = this.#stages.get(owner) ?? new Map<string, { key: string; value: unknown }>();
    this.#stages.set(owner, stages);
    const key = JSON.stringify(inputs, (_, value: unknown) => (typeof value === "number" ? String(value) : value));
    const last = stages.get(stage);
    if (last?.key === key) return last.value as T;
    stages.delete(stage); // frees its memory before the next is computed
    const value = compute();
    stages.set(stage, { key, value });
    return value;
  }
}
