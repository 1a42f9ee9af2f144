// Every link gives a sound figure, or a message.
import * as fc from "fast-check";
import { readLink, writeLink } from "../../web/src/params/link.ts";
import { presentationNames, readPresentation, separate } from "../../web/src/params/presentation.ts";
import { canonical, complete, parse } from "../../web/src/params/settings.ts";
import { packRows, unpackRows } from "../../web/src/run/packed-rows.ts";
import { viewNamed, views } from "../../web/src/views/index.ts";
import { answers, between, edgeNumber, fuzz, mostly, pathTo, refuseNaN } from "../library/fuzzing.mjs";
import { outcomeOf } from "./outcome.mjs";

const oneOf = fc.constantFrom;
const scrap = fc.oneof(
  oneOf(
    "",
    " ",
    "%",
    "80%",
    "1 in 0",
    "0 in 0",
    "0:0",
    "1:4",
    "0/0",
    "1e999",
    "∞",
    "0,8",
    "[]",
    "[[]]",
    "[{}]",
    "[1",
    ";",
    "__proto__",
  ),
  fc.string({ unit: oneOf(...'0123456789.,;:%-e[]" ') }),
  fc.string({ unit: "binary", maxLength: 4 }),
);
const number = mostly(between(0, 1), fc.oneof(edgeNumber, fc.nat(12)), 1).map(String);
const listOf = (item, separator) => fc.array(item, { minLength: 1, maxLength: 3 }).map((all) => all.join(separator));
const column = oneOf("y", "a", "b", "g", "0", "1", "low", "high");

function textFor({ kind }) {
  if (kind.control === "choice") return oneOf(...Object.keys(kind.options));
  if (kind.control === "number") return number;
  if (kind.control === "numbers") return listOf(number, ",");
  if (kind.control === "correlations") return number.map((value) => `1,${value};${value},1`);
  return fc.oneof(column, listOf(listOf(column, ","), ";"));
}

function entriesFor(view) {
  const known = view.parameters.filter(({ name }) => name !== "example" && name !== "rows");
  const entry = fc.oneof(...known.map((each) => fc.tuple(fc.constant(each.name), mostly(textFor(each), scrap))));
  const stray = fc.tuple(oneOf(...presentationNames, "__proto__", "constructor", "AUC", ""), scrap);
  return fc.array(mostly(entry, stray, 15), { maxLength: 4 }).map(Object.fromEntries);
}

function open(hash) {
  const link = readLink(hash);
  const view = viewNamed(link.view);
  if (!view) return {};
  const { settings, presentation } = separate(view, link.entries);
  refuseNaN(readPresentation(presentation));
  return { view, settings };
}

const links = fc.oneof(...views.map((view) => entriesFor(view).map((entries) => writeLink(view.name, entries))));
const cut = fc.tuple(links, fc.nat(80), fc.oneof(scrap, oneOf("&", "=", "&amp;", "&v=2", "%E0%A4", "#")));
const damagedLinks = cut.map(([link, place, text]) => link.slice(0, place) + text + link.slice(place));

fuzz("a link is read", 3.2, mostly(links, damagedLinks, 1), (hash) => {
  const { view, settings } = open(hash);
  if (!view) return false;
  const { values, problems } = parse(view, canonical(view, complete(view, settings)));
  refuseNaN(values);
  return problems.length === 0;
});

const isUnsound = (value) => Number.isNaN(value) || (typeof value === "string" && /NaN|undefined|\[object/.test(value));
const score = fc.oneof(between(0, 1), fc.nat(2));
const row = (value) => fc.tuple(fc.noBias(fc.nat(1)), value, value, oneOf("low", "high"));
const csv = fc
  .oneof(
    ...[score, between(0, 1), mostly(score, edgeNumber)].map((value) =>
      fc.array(row(value), { minLength: 4, maxLength: 24, size: "max" }),
    ),
  )
  .map((rows) => ["y,a,b,g", ...rows].join("\n"));
const starts = {
  marker: { marker: "a", replicates: "20" },
  compare: { marker: "a", other: "b", replicates: "20" },
  models: { models: "a;a,b", replicates: "20" },
  power: { runs: "2", replicates: "20", cases: "9", controls: "9" },
};

// A table of studies is fuzzed in studies.test.mjs.
for (const view of views.filter(({ name }) => name !== "studies")) {
  const inputs = fc.tuple(entriesFor(view), view.data ? csv : fc.constant(undefined));
  fuzz(`a link to ${view.name} is drawn`, 0.15, inputs, async ([entries, table]) => {
    const rows = table && { example: "", rows: await packRows(table), outcome: "y" };
    const { settings } = open(writeLink(view.name, { ...starts[view.name], ...rows, ...entries }));
    const { result, figure, problems } = await outcomeOf(view, settings);
    const path = pathTo({ result, figure, messages: problems.map(({ message }) => message) }, isUnsound);
    if (path) throw new Error(path);
    return problems.length === 0;
  });
}

fuzz(
  "damaged rows in a link",
  0.1,
  fc.tuple(csv, fc.nat(300), mostly(fc.constant(""), scrap, 1)),
  async ([table, place, text]) => {
    const packed = await packRows(table);
    return answers(() => unpackRows(packed.slice(0, place) + text + packed.slice(place)));
  },
);
