// Rows of means and totals are left out, and people never are. The summaries' figures are worked out by hand.
import { load, outline, readTable } from "aucalc";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const calc = await load();
const levels = { 1: [5, 7, 4, 9, 12], 0: [2, 6, 1, 3, 2] };
const names = ["Adams", "Bell", "Cole", "Diaz", "Egan", "Fox", "Gray", "Hill", "Ito", "Jung"];
/** A group's rows, each with the first cell that `id` gives for its place among all. */
const group = (y, id) => levels[y].map((x, i) => `${id(i + (y ? 0 : 5))},${y},${x}`);
const ids = { names: (i) => names[i], numbers: (i) => i + 1, codes: (i) => `P${i + 1}`, sites: (i) => "AB"[i % 2] };
const file = (id, between, foot) => ["id,y,x", ...group(1, id), ...between, ...group(0, id), ...foot].join("\n");
const marker = (table) => calc.marker(table, { outcome: "y", event: "1", marker: "x", replicates: 0 });

const layouts = [
  ["a mean under each group", ["Mean,1,7.4"], ["Mean,0,2.8"]],
  ["means and SDs under each group", ["Average,1,7.4", "S.D.,1,3.21"], ["Average,0,2.8", "S.D.,0,1.92"]],
  ["medians under each group", ["Median,1,7"], ["Median,0,2"]],
  ["extremes under each group", ["Min,1,4", "Max,1,12"], ["Min,0,1", "Max,0,6"]],
  ["each group's mean at the foot", [], ["Mean,1,7.4", "Mean,0,2.8"]],
  ["groups named in the label", [], ["Mean of cases,,7.4", "Controls mean,,2.8"]],
  ["a spreadsheet's subtotals", ["1 Total,,37"], ["0 Total,,14", "Grand Total,,51"]],
  ["a total", [], ["TOTAL,5,51"]],
  ["a total with a colon", [], ["Total:,,"]],
  ["a count", [], ["N,10,10"]],
  ["a mean with its SD in one cell", ["Mean (SD),1,7.4 (3.2)"], ["Mean ± SD,0,2.8 ± 1.9"]],
  ["a whole block", [], ["n,10,10", "mean,0.5,5.1", "Std. Dev.,0.53,3.48", "IQR,1,4.5", "minimum,0,1", "Sum,5,51"]],
  ["figures that an edit has outdated", ["Mean,1,8.1", "SD,1,2"], ["Mean,0,3.3", "SD,0,1"]],
  ["labels in German", [], ["Mittelwert,0.5,5.1", "Summe,5,51"]],
];

test.each(layouts)("%s: left out and counted", async (_title, between, foot) => {
  const summaryRows = [...between.map((_, i) => 7 + i), ...foot.map((_, i) => 12 + between.length + i)];
  for (const id of Object.values(ids)) {
    const table = await readTable(file(id, between, foot));
    expect(table).toMatchObject({ rowCount: 10, summaryRows });
    // Of the 25 pairs, the control with 6 is above two cases.
    expect(marker(table)).toMatchObject({
      auc: { estimate: 23 / 25 },
      excluded: summaryRows.length,
      exclusions: [{ reason: expect.stringMatching(/summary/), count: summaryRows.length }],
    });
  }
});

test("a label in the outcome's column, or after it, leaves no trace", async () => {
  const inOutcome = await readTable("y,x\ncase,5\ncase,7\nMean,6\ncontrol,1\ncontrol,4\nMean,2.5\n\nMeasured in May\n");
  expect(inOutcome.summaryRows).toEqual([4, 7]);
  const after = await readTable("y,id,x\n1,a,5\n1,b,7\n1,Mean,6\n0,c,1\n0,d,4\n0,Mean,2.5\n");
  expect(outline(after).columns[2].levels.map(({ label }) => label)).toEqual(["1", "4", "5", "7"]);
});

test("the outline gives the rows that were read", async () => {
  const table = await readTable(`Study 4\n\n${file(ids.names, ["Mean,1,7.4", "", "id,y,x"], ["Mean,0,2.8"])}`);
  expect(outline(table)).toMatchObject({
    dataRows: [
      [4, 8],
      [12, 16],
    ],
    summaryRows: [9, 17],
  });
});

test("patients named Mean and Max stay, right beside the summaries", async () => {
  const id = (i) => ({ 4: "Mean", 5: "Max" })[i] ?? names[i];
  const table = await readTable(file(id, ["Mean,1,7.4", "SD,1,3.21"], ["Mean,0,2.8", "SD,0,1.92"]));
  expect(table.summaryRows).toEqual([7, 8, 14, 15]);
});

test.each([
  ["names at the foot", file((i) => ({ 7: "Mean", 8: "Max", 9: "Min" })[i] ?? names[i], [], [])],
  ["a last patient with the mean, rounded", `${file(ids.names, [], [])}\nMean,0,3`],
  ["a last patient who ties for the highest", `${file(ids.names, [], [])}\nMax,1,12`],
  ["one average grade, last", "grade,y,x\nlow,0,1\nlow,0,2\nhigh,1,8\nhigh,1,9\naverage,1,4"],
  ["an operation that is by chance a sum", "surgery,y,x\npartial,0,1\npartial,0,2\ntotal,0,3\npartial,1,4\ntotal,1,8"],
  ["a total occlusion among numbers", "stenosis,y\n20,0\n50,0\n65,1\n70,0\n90,1\n95,1\ntotal,1"],
])("%s: nobody is left out", async (_title, text) => {
  expect(await readTable(text)).toMatchObject({ summaryRows: [], rowCount: text.split("\n").length - 1 });
});

test("no value of a column of categories is taken for a summary", async () => {
  const words = fc.constantFrom(
    ["total", "partial", "subtotal"],
    ["low", "average", "high"],
    ["min", "average", "max"],
    ["CR", "PR", "SD", "PD"],
    ["Y", "N"],
    ["Total hip", "Total knee", "Other"],
    ["Q1", "Q2", "Q3", "Q4"],
  );
  const person = fc.tuple(fc.nat(11), fc.nat(1), fc.nat(6));
  const check = async (values, people, sorted) => {
    const rows = people.map(([value, y, x]) => `${values[value % values.length]},${y},${x}`);
    const table = await readTable(["kind,y,x", ...(sorted ? rows.toSorted() : rows)].join("\n"));
    expect(table.summaryRows).toEqual([]);
  };
  const people = fc.noBias(fc.array(person, { minLength: 12, maxLength: 60 }));
  await fc.assert(fc.asyncProperty(words, people, fc.boolean(), check), { seed: 1, numRuns: 1000 });
});
