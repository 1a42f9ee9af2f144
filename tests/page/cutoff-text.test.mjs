// A cut-off that was computed to 17 digits is printed short, and still calls the same people positive.
import { defaults, load } from "aucalc";
import { expect, test } from "vitest";
import { cutoffLabel } from "../../web/src/views/marker/cutoff-text.ts";

const calc = await load();

test.each([
  [60, "higher"],
  [60, "lower"],
  [5000, "higher"],
])("among %d rows where %s is positive", (size, direction) => {
  const { outcomes, markers } = calc.simulate({ aucs: [0.8], cases: size / 2, controls: size / 2 });
  const x = Array.from(markers[0], (value) => (direction === "lower" ? -value : value));
  const result = calc.marker(
    { y: outcomes, x },
    { ...defaults.marker, outcome: "y", marker: "x", direction, replicates: 0 },
  );
  const positives = (cutoff) => x.filter((value) => (direction === "lower" ? value <= cutoff : value >= cutoff)).length;
  // The last row of a page has no neighbour on it.
  for (const cutoff of [result.cutoff, ...result.cutoffs.rows.slice(0, -1).map((row) => row.cutoff)]) {
    const label = cutoffLabel(cutoff, result);
    expect(label.length).toBeLessThan(11);
    expect(positives(Number(label.replace("−", "-")))).toBe(positives(cutoff));
  }
});
