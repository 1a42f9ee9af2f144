import { outline } from "aucalc";
import { expect, test } from "vitest";
import { withOutcome } from "../../web/src/views/shared/suggestions.ts";

test.each([
  [["sain", "bénin", "bénin", "cancer avéré", "cancer avéré"], "cancer avéré"],
  [["no cancer", "cancer", "cancer"], "cancer"],
  [["healthy", "PDAC", "PDAC", "benign"], "PDAC"],
  [[1, 2, 3, 3], "3"],
  [["relapse", "remission", "remission"], "relapse"],
  [["A", "C", "C", "D", "D"], ""],
])("among %j, the cases are guessed to be %j", (status, event) => {
  expect(withOutcome({}, outline({ status })).event).toBe(event);
});
