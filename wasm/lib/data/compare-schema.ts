// The parameters of `compare`.
import { byDefault, choice, type Given, optional, text } from "../schema.js";
import { direction, labels, rankingSchema } from "./schemas.js";

export const compareSchema = {
  ...rankingSchema,
  other: optional(text),
  otherDirection: direction,
  otherGrades: labels,
  group: optional(text),
  /** The two values of `group` to compare; required when it has more. */
  groups: labels,
  /** The test that the verdict rests on. Choose it before seeing the data. */
  primary: byDefault(choice("auc", "partial"), "auc"),
};
/** Give `other`, for two markers in the same people, or `group`, for one marker in two groups. */
export interface CompareParameters extends Given<typeof compareSchema> {}
