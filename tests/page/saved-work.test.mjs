// The file of saved work: what every release must open, and what it must refuse.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { writeLink } from "../../web/src/params/link.ts";
import { packBytes } from "../../web/src/run/packed-bytes.ts";
import { packRows } from "../../web/src/run/packed-rows.ts";
import { putWork, takeWork } from "../../web/src/shell/work/snapshot.ts";
import { readWork, WorkError, writeWork } from "../../web/src/shell/work/work-file.ts";
import { settingsLink } from "../../web/src/ui/settings-link.ts";
import { viewNamed } from "../../web/src/views/index.ts";
import { outcomeOf } from "./outcome.mjs";
import { calc, Visitor } from "./visitor.mjs";

vi.mock("../../web/src/run/team.ts", () => ({ Team: null }));

// Users hold files like this one. Never change it.
const sample = readFileSync("tests/reference/work-format-1.json", "utf8");
const read = (text) => readWork(new Blob([text]));

function changed(change) {
  const fields = JSON.parse(sample);
  change(fields);
  return JSON.stringify(fields);
}

test("the stored file of format 1 opens to its results", async () => {
  const work = await read(sample);
  const visitor = new Visitor();
  visitor.follow(writeLink(work.view, putWork(work, visitor.session, visitor.trail, calc)));
  // The odds 15/85 times 6, and Sp = (6 - 1) / (6 - 0.25).
  expect(visitor.result.afterPositive).toBeCloseTo(90 / 175, 14);
  expect(visitor.go("counts").result.cells).toEqual({ tp: 30, fn: 20, fp: 20, tn: 80 });
  expect(visitor.go("utility").result).toMatchObject({ threshold: 0.3, specificity: expect.closeTo(20 / 23, 4) });

  const marker = viewNamed("marker");
  const { result } = await outcomeOf(marker, visitor.trail.entriesFor(marker), visitor.session.sources.own.source());
  // Of the 16 pairs, only the case at 4 and the control at 5 are out of order.
  expect([result.auc.estimate, result.cutoff]).toEqual([15 / 16, 7]);
});

const bomb = await packBytes(new Blob([new Uint8Array(10_000_001)]));

test.each([
  ["is empty", "", /damaged, or was cut short/],
  ["is cut short", sample.slice(0, -9), /damaged, or was cut short/],
  ["is other JSON", '[{"status":1}]', /not work that aucalc saved/],
  ["is too large", sample + " ".repeat(15e6), /larger than 15 MB/],
  ["is newer", changed((work) => (work.format = 2)), /in format 2, .* newer copy/],
  ["has no format", changed((work) => delete work.format), /number of its format/],
  ["has a view to come", changed((work) => (work.views.later = {})), /view “later”.*newer copy/],
  ["has a list of views", changed((work) => (work.views = [])), /list of views/],
  ["has a setting that is no text", changed((work) => (work.views.counts.tp = 3)), /settings of “counts”/],
  ["would open as an embed", changed((work) => (work.views.patient.embed = "1")), /settings of “patient”/],
  ["has broken rows in a view", changed((work) => (work.views.marker.rows = "eJw")), /its table/],
  ["gives the test in no way", changed((work) => (work.test.given = ["auc"])), /description of the test/],
  ["gives the test no cut-off", changed((work) => (work.test.cutoff = "sensitivity")), /description of the test/],
  [
    "has a changed table",
    changed(({ table }) => (table.file = table.file.replace(/(?<=^.{30})../, "AA"))),
    /its table/,
  ],
  ["has a table that is cut short", changed(({ table }) => (table.file = table.file.slice(0, -4))), /its table/],
  ["has a table that swells", changed(({ table }) => (table.file = bomb)), /more than 10 MB/],
])("a file that %s is refused, with the reason", async (_, text, reason) => {
  await expect(read(text)).rejects.toSatisfy((error) => error instanceof WorkError && reason.test(error.message));
});

test("a table's bytes come back exactly, and one past the limit is not saved", async () => {
  const bytes = randomBytes(50_000);
  const work = (file) => ({ view: "marker", views: {}, table: { name: "a.xlsx", settings: {}, file } });
  const { table } = await read(await writeWork(work(new Blob([bytes]))));
  expect(Buffer.from(await table.file.arrayBuffer()).equals(bytes)).toBe(true);
  await expect(writeWork(work(new Blob([new Uint8Array(10_000_001)])))).rejects.toThrow(/larger than 10 MB/);
});

test("rows that came in a link are saved only on request, and never enter a report's link", async () => {
  const rows = await packRows("y,x\n1,2\n0,1\n");
  const { session, state, trail } = new Visitor();
  state.open("marker", { rows, outcome: "y", marker: "x" });
  trail.record();
  expect(await writeWork(await takeWork(session, trail, true))).toContain(rows);
  expect(await writeWork(await takeWork(session, trail, false))).not.toContain(rows);
  const link = settingsLink(state, "https://example.org/aucalc/#old");
  expect(link).toMatch(/^https:\/\/example.org\/aucalc\/#v=1&view=marker&example=&.*marker=x/);
  expect(link).not.toContain("rows");
});

test("another open table does not take the settings of work that was saved without its own", async () => {
  const work = await read(changed(({ table }) => delete table.file));
  const left = ["other.csv", "study.csv"].map((name) => {
    const { session, trail } = new Visitor();
    session.sources.own = { name, release() {} };
    putWork(work, session, trail, calc);
    return session.sources.own?.name;
  });
  expect(left).toEqual([undefined, "study.csv"]);
});
