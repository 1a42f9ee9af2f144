// A teacher's names take effect wherever a view that offers them speaks of a group or of the marker.
import { expect, test } from "vitest";
import { viewNamed, views } from "../../web/src/views/index.ts";
import { leaves } from "../library/fields.mjs";
import { outcomeOf } from "./outcome.mjs";

const labels = { caseLabel: "Sepsis", controlLabel: "Well", markerLabel: "Lactate" };
const unnamed = {
  caseLabel: /(?<!“Sepsis” )\bcases?\b|\bdisease\b/i,
  controlLabel: /(?<!“Well” )\bcontrols?\b/i,
  markerLabel: /\b(the|this) (test|marker)\b|\bradius\b/i,
};

const variants = [
  ["sensitivity", { varianceRatio: "2" }],
  ["utility", { threshold: "0.05" }],
  ["utility", { sensitivity: "0.95", specificity: "0.4", threshold: "0.3" }],
  ["utility", { sensitivity: "0.6", specificity: "0.97", threshold: "0.01" }],
];
const examples = views
  .filter(({ names }) => names)
  .map(({ name, data }) => [name, data && name !== "studies" ? { replicates: "20" } : {}]);

test.each([...examples, ...variants])("%s with %j", async (name, settings) => {
  const view = viewNamed(name);
  const { figure } = await outcomeOf(view, settings, undefined, labels);
  // The list of the file's columns gives each as the file does.
  const tables = figure.tables.map((table) => (table.id === "columns" ? [table.columns, table.note] : table));
  const texts = leaves({ ...figure, tables })
    .filter(([path, text]) => typeof text === "string" && !path.endsWith("colour"))
    .map(([, text]) => text);
  for (const label of view.names) {
    expect(texts.join(" ")).toContain(labels[label]);
    expect(texts.filter((text) => unnamed[label].test(text))).toEqual([]);
  }
});
