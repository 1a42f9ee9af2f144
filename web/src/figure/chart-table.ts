// The data that a chart holds, as a table.
import type { Axis, Branch, Chart, Forest, Plot, Series } from "./charts.ts";
import { type Format, people, ratio, shortDecimal, shortPercent } from "./format.ts";
import type { Grid } from "./spreadsheet.ts";

/** Its cells are unrounded. `formats` prints each column's numbers for a reader. */
export interface ChartNumbers extends Grid {
  formats: Format[];
}

type Row = Partial<Record<"series" | "x" | "from" | "to" | "y" | "low" | "high" | "atRisk", string | number>>;

const formatOf = ({ format }: Axis): Format => (format === "percent" ? shortPercent : shortDecimal);

function rowsOf(series: Series, { names }: Axis): Row[] {
  const x = Array.from(series.x);
  if (series.mark === "band" && series.strip) return x.map((at) => ({ series: series.label, x: at }));
  if (series.mark === "band")
    return x.map((at, i) => ({ series: series.label, x: at, low: series.low[i], high: series.high[i] }));
  const { label, y } = series;
  if (series.mark !== "histogram") return x.map((at, i) => ({ series: label, x: at, y: y[i] }));
  return x.slice(1).map((to, i) => {
    const grade = x[i] === to - 1 ? names?.[to - 1.5] : undefined;
    return { series: label, y: y[i], ...(grade === undefined ? { from: x[i], to } : { x: grade }) };
  });
}

/** A straight guide, such as the diagonal, holds no data. Nor do the dots that repeat a line's own values. */
function holdsData(series: Series, all: Series[]): boolean {
  if (series.mark === "guide") return series.x.length > 2;
  const repeats = (other: Series): boolean =>
    other.mark === "line" && other.label === series.label && other.x === series.x;
  return series.mark !== "points" || !all.some(repeats);
}

function plotNumbers({ series, x, y, atRisk }: Plot): ChartNumbers {
  const rows: Row[] = [
    ...series.filter((each) => holdsData(each, series)).flatMap((each) => rowsOf(each, x)),
    ...(atRisk?.rows ?? []).flatMap(({ label, counts }) =>
      Array.from(atRisk!.x, (at, i) => ({ series: label, x: at, atRisk: counts[i] })),
    ),
  ];
  const possible: [keyof Row, string, Format][] = [
    ["series", "Series", String],
    ["x", x.label, formatOf(x)],
    ["from", `${x.label}, from`, formatOf(x)],
    ["to", `${x.label}, to`, formatOf(x)],
    ["y", y.label, formatOf(y)],
    ["low", `${y.label}, lower limit`, formatOf(y)],
    ["high", `${y.label}, upper limit`, formatOf(y)],
    ["atRisk", "Number at risk", people],
  ];
  const used = possible.filter(([key]) => key === "series" || rows.some((row) => key in row));
  return {
    columns: used.map(([, name]) => name),
    formats: used.map(([, , format]) => format),
    rows: rows.map((row) => used.map(([key]) => row[key] ?? "")),
  };
}

/** Each group is named by the path to it. */
function branchRows({ label, count, parts = [] }: Branch, path: string[] | undefined): Grid["rows"] {
  const own = path ? [...path, label] : [];
  return [[own.join(", ") || label, count], ...parts.flatMap((part) => branchRows(part, own))];
}

function forestNumbers({ heading, columns, rows }: Forest): ChartNumbers {
  return {
    columns: [
      heading,
      ...columns.flatMap(({ axis: { label } }) => [label, `${label}, lower limit`, `${label}, upper limit`]),
    ],
    formats: [String, ...columns.flatMap(({ axis }) => Array<Format>(3).fill(formatOf(axis)))],
    rows: rows.map(({ label, cells }) => [
      label,
      ...columns.flatMap((_, i) => [cells[i]?.estimate ?? "", cells[i]?.low ?? "", cells[i]?.high ?? ""]),
    ]),
  };
}

export function chartNumbers(chart: Chart): ChartNumbers {
  if (chart.kind === "plot") return plotNumbers(chart);
  if (chart.kind === "forest") return forestNumbers(chart);
  if (chart.kind === "nomogram") {
    return {
      columns: ["Result", ...chart.axes],
      formats: [String, shortPercent, ratio, shortPercent],
      rows: chart.results.map((result) => [result.label, chart.before.value, result.ratio, result.after.value]),
    };
  }
  const rows =
    chart.kind === "tree" ? branchRows(chart.root, undefined) : chart.groups.map(({ label, count }) => [label, count]);
  return { columns: ["Group", "People"], formats: [String, people], rows };
}
