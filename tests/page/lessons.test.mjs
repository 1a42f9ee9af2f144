// The lessons' predictions, and what a student is told of their own.
import { expect, test } from "vitest";
import { lessons } from "../../web/src/shell/learn/articles.ts";
import { missOf, percentageIn } from "../../web/src/shell/learn/miss.ts";
import { viewNamed } from "../../web/src/views/index.ts";
import { outcomeOf } from "./outcome.mjs";

const answerOf = (lesson) => /class="predict" data-answer="([^"]*)"/.exec(lessons[lesson - 1].html)[1];

test("every lesson asks for a percentage", () => {
  for (const i of lessons.keys()) expect(answerOf(i + 1)).toMatch(/^\d+(\.\d+)?%$/);
});

test.each([
  // 0.9 / (0.9 + 999 × 0.05); 80 / 172; 18² / (18² + 99); Phi(1.25 - 1.28155).
  [2, "1.8%"],
  [7, "47%"],
  [8, "77%"],
  [9, "48.7%"],
])("the answer in lesson %i is %s", (lesson, answer) => {
  expect(answerOf(lesson)).toBe(answer);
});

test("lesson 4 quotes the range that its calculator prints", async () => {
  const { figure } = await outcomeOf(viewNamed("utility"), { auc: "0.75", prevalence: "0.1", threshold: "0.1" });
  const [, range] = /clearly helps only from (\S+ to \S+%)/.exec(lessons[3].html);
  expect(JSON.stringify([figure.answer, figure.detail])).toContain(range);
  expect(range).toContain(`to ${answerOf(4)}`);
});

test.each([
  [90, 1.8, "high", "You said 90%, and it is 1.8%. That is 88.2 percentage points too high, a factor of 50."],
  [5, 1.8, "high", "3.2 percentage points too high, a factor of 2.8."],
  [0, 47, "low", "That is 47 percentage points too low."],
  [46, 47, "close", "Close: 1 percentage point too low."],
  [47, 47, "close", "Just right."],
])("a guess of %d at %d is %s", (guess, answer, side, words) => {
  expect(missOf(guess, answer)).toEqual({ side, words: expect.stringContaining(words) });
});

test("a guess is a percentage, however it is written", () => {
  const read = ["2", "0,5", "2 %", "1 in 50", "", "half", "101", "-1"].map((typed) => percentageIn(typed, 100));
  expect(read).toEqual([2, 0.5, 2, 2, undefined, undefined, undefined, undefined]);
});
