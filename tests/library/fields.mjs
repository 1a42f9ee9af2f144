/** Every value inside a result, as [dotted path, value]. */
export function leaves(value, path = "") {
  if (typeof value !== "object" || value === null) return [[path, value]];
  return Object.entries(value).flatMap(([name, each]) => leaves(each, path ? `${path}.${name}` : name));
}

/** Zero and infinity must be met exactly. */
export function relativeError(actual, expected) {
  return actual === expected ? 0 : Math.abs(actual - expected) / Math.abs(expected);
}

/** Every way to pick one value for each name. */
export function combinations(options) {
  return Object.entries(options).reduce(
    (rows, [name, values]) => rows.flatMap((row) => values.map((value) => ({ ...row, [name]: value }))),
    [{}],
  );
}

/** Every estimate in a result that has an interval, with its path. A curve gives one for each point. */
export function estimatesIn(value, path = "") {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return [];
  const { estimate, low, high } = value;
  if (ArrayBuffer.isView(estimate))
    return Array.from(estimate, (each, i) => ({ path: `${path}.${i}`, estimate: each, low: low[i], high: high[i] }));
  if (typeof estimate === "number") return low === undefined ? [] : [{ path, estimate, low, high }];
  return Object.entries(value).flatMap(([name, each]) => estimatesIn(each, `${path}.${name}`));
}
