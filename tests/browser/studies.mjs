// Small made-up studies as a user's files, and what the library says of them.
import { load, readTable } from "aucalc";
import { asJson, open } from "./driver.mjs";

export const calc = await load();

export const csvOf = (rows, separator = ",") => rows.map((row) => `${row.join(separator)}\n`).join("");

/** Spread evenly over 0 to 1, in an order that looks random. */
const scatter = (i, step) => (i * step) % 1;

/** A third are cases. In them, ca125 is higher and albumin lower. */
export function studyRows(count = 60) {
  const rows = Array.from({ length: count }, (_, i) => {
    const ill = Number(i % 3 === 0);
    const ca125 = Number((20 + 40 * scatter(i, 0.618034) + 15 * ill).toFixed(3));
    const albumin = Number((35 + 10 * scatter(i, 0.414214) - 4 * ill).toFixed(1));
    return [i + 1, i % 2 ? "north" : "south", ca125, albumin, ill ? "case" : "control"];
  });
  return [["id", "site", "ca125", "albumin", "status"], ...rows];
}

export const study = csvOf(studyRows());
const columns = { outcome: "status", event: "case", marker: "ca125" };

/** The library's result for a file, as it would cross from the page. */
export async function expected(text, settings = {}, view = "marker") {
  return asJson(calc[view](await readTable(text), { ...columns, ...settings }));
}

/** A view with `text` dropped on it. */
export async function opened(text = study, hash = "view=marker") {
  const view = await open(hash);
  await view.drop("study.csv", text);
  await view.settled();
  return view;
}
