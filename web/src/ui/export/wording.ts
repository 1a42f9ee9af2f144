// An author's names and units, put in place of those that a chart came with.
import type { Branch, Chart } from "../../figure/charts.ts";

/** Each is keyed by the text that it replaces or, for a unit, by its marker's own name. */
export type Wording = Record<"names" | "units" | "texts", Map<string, string>>;

/** The chart with each piece of its text changed. `place` tells an axis's title from the rest. */
function mapTexts(chart: Chart, change: (text: string, place: "title" | "axis" | "legend") => string): Chart {
  const relabel = <T extends { label: string }>(item: T): T => ({ ...item, label: change(item.label, "legend") });
  const title = change(chart.title, "title");
  const branch = (part: Branch): Branch => ({ ...relabel(part), parts: part.parts?.map(branch) });
  if (chart.kind === "people") return { ...chart, title, groups: chart.groups.map(relabel) };
  if (chart.kind === "tree") return { ...chart, title, root: branch(chart.root) };
  if (chart.kind === "forest") {
    const columns = chart.columns.map(({ axis, reference }) => ({ axis: relabel(axis), reference }));
    return { ...chart, title, columns, heading: change(chart.heading, "legend"), rows: chart.rows.map(relabel) };
  }
  if (chart.kind === "nomogram") {
    const axes = chart.axes.map((axis) => change(axis, "axis")) as typeof chart.axes;
    return { ...chart, title, axes, results: chart.results.map(relabel) };
  }
  const { x, y, series, handle, atRisk } = chart;
  return {
    ...chart,
    title,
    x: { ...x, label: change(x.label, "axis") },
    y: { ...y, label: change(y.label, "axis") },
    series: series.map(relabel),
    handle: handle && { ...handle, tag: change(handle.tag ?? handle.label, "legend") },
    atRisk: atRisk && { ...atRisk, rows: atRisk.rows.map(relabel) },
  };
}

/** Every different text that is drawn in these charts. */
export function textsOf(charts: Chart[]): string[] {
  const texts = new Set<string>();
  for (const chart of charts) mapTexts(chart, (text, place) => (place !== "title" && texts.add(text), text));
  return [...texts];
}

/** Finds names only where charts put them, so that a column called "rate" leaves "False-positive rate" alone. */
function pattern(names: string[]): RegExp {
  const choices = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`(?<=^|[+:=] )(?:${choices.join("|")})(?=$|, | [+(=]| in each group$)`, "g");
}

export function namesIn(charts: Chart[], candidates: string[]): string[] {
  const found = new Set(textsOf(charts).flatMap((text) => text.match(pattern(candidates)) ?? []));
  return [...new Set(candidates)].filter((name) => found.has(name));
}

/** Whether a marker is measured along an axis, and so has a use for a unit. */
export function hasAxis(charts: Chart[], marker: string): boolean {
  return charts.some((chart) => chart.kind === "plot" && pattern([marker]).test(chart.x.label));
}

/** `markers` and `groups` are the names that the charts may hold. Only the first marker has cut-offs. */
export function renamed(chart: Chart, markers: string[], groups: string[], { names, units }: Wording): Chart {
  const known = pattern([...markers, ...groups]);
  return mapTexts(chart, (text, place) => {
    const named = text.replace(known, (name) => names.get(name)?.trim() || name);
    const marker = place === "axis" ? text.match(known)?.[0] : /^Cut-off [≤≥] −?\d/.test(text) && markers[0];
    const unit = marker && units.get(marker)?.trim();
    if (!unit) return named;
    if (place !== "axis") return `${named} ${unit}`;
    const remark = text.slice(marker.length);
    return remark.startsWith(" (")
      ? `${named.slice(0, -remark.length)} (${unit}, ${remark.slice(2)}`
      : `${named} (${unit})`;
  });
}

/** With whole axis titles and legend entries replaced. */
export function reworded(chart: Chart, { texts }: Wording): Chart {
  return mapTexts(chart, (text, place) => (place !== "title" && texts.get(text)?.trim()) || text);
}
