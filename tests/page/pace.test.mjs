import { expect, test } from "vitest";
import { pace } from "../../web/src/run/pace.ts";

test("the time left follows the measured pace, without the start", () => {
  const times = [0, 5000, 5100, 7000];
  let step = 0;
  const left = pace(() => times[step]);
  // From 10% to 30% in 2 s, so 70% more takes 7 s.
  expect([0, 0.1, 0.11, 0.3].map((share, i) => ((step = i), left(share)))).toEqual([
    undefined,
    undefined,
    undefined,
    expect.closeTo(7, 9),
  ]);
});
