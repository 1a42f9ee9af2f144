import { compareSchema } from "./data/compare-schema.js";
import { modelsSchema } from "./data/models-schema.js";
import { dataSchema, markerSchema } from "./data/schemas.js";
import { publishedSchemas, simulatedSchemas } from "./generated/schemas.js";
import { type Defaults, defaultsOf } from "./schema.js";

const schemas = {
  ...publishedSchemas,
  ...simulatedSchemas,
  data: dataSchema,
  models: modelsSchema,
  marker: markerSchema,
  compare: compareSchema,
};

/** What an omitted parameter stands for, by view. The figures that a view is about have no default. */
export const defaults = Object.fromEntries(
  Object.entries(schemas).map(([view, schema]) => [view, defaultsOf(schema)]),
) as {
  readonly [View in keyof typeof schemas]: Defaults<(typeof schemas)[View]>;
};
