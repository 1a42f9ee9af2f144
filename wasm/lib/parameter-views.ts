// The views that start from published figures.
import type { Core } from "./core.js";
import { publishedSchemas } from "./generated/schemas.js";
import type { ParameterViews } from "./generated/views.js";
import { check } from "./schema.js";

export function parameterViews(core: Core): ParameterViews {
  const methods = (suffix: "" | "Curves"): object =>
    Object.fromEntries(
      Object.entries(publishedSchemas).map(([view, schema]) => [
        view,
        (given: unknown) => core[`${view as keyof typeof publishedSchemas}${suffix}`](check(schema, given) as never),
      ]),
    );
  return { ...methods(""), curves: methods("Curves") } as ParameterViews;
}
