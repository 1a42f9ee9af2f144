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
