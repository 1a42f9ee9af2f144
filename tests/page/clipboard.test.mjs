// A table as text for the clipboard.
import { expect, test } from "vitest";
import { clipboardHtml, clipboardText } from "../../web/src/figure/spreadsheet.ts";

const table = (...cells) => ({ title: "Steps", columns: ["Measure"], rows: [cells], note: "Corrected; see above." });
const copiedRow = (...cells) => clipboardText(table(...cells)).split("\r\n")[2];

test("the title and the note go with the table", () => {
  expect(clipboardText(table("AUC", "0.8"))).toBe("Steps\r\nMeasure\r\nAUC\t0.8\r\nCorrected; see above.\r\n");
  expect(clipboardHtml(table("AUC"))).toMatch(/<p>Steps<\/p><table.*<\/table><p>Corrected; see above\.<\/p>$/);
});

test.each([
  ["AUC, logit interval", "AUC, logit interval"],
  ['the "old" model', 'the "old" model'],
  ["1,204 (1,100 to 1,310)", "1,204 (1,100 to 1,310)"],
  ["+0.039 (−0.017 to +0.061)", "0.039 (−0.017 to 0.061)"],
  ["+1.2% (+0.4% to +2.0%)", "1.2% (0.4% to 2.0%)"],
  ["−1,204", "-1204"],
])("%s has no stray quote", (cell, text) => expect(copiedRow(cell)).toBe(text));

test.each([
  ["=1+1", "'=1+1"],
  ["+1+cmd", "'+1+cmd"],
  ['"=1+1"', `'"=1+1"`],
  ["a\t=1+1\n=2", "a =1+1 =2"],
  ["a;=1+1", "a;'=1+1"],
])("%j starts no formula and no new cell", (cell, text) => expect(copiedRow(cell)).toBe(text));
