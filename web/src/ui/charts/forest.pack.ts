// Draws a forest plot. Where a row's figures leave its interval too little room, they stand above it.
import type { Forest, ForestRow } from "../../figure/charts.ts";
import { shortDecimal, shortPercent } from "../../figure/format.ts";
import type { Theme } from "../../figure/palette.ts";
import { type Box, rectangle, type Shape, written } from "./shapes.ts";
import { widthOf, wrapped } from "./text.ts";

const [headHeight, footHeight, line, gap] = [22, 26, 14, 12];
/** About the width of a letter and of a printed figure's character. The layout may not depend on the font. */
const [letter, digit] = [6.6, 5.9];

const longest = (texts: string[]): number => Math.max(0, ...texts.map(({ length }) => length));

/** The widths of the labels, of a column and of its axis; each row's middle; and where the axis lies. */
interface Plan extends Record<"labels" | "column" | "track" | "bottom", number> {
  stacked: boolean;
  places: { y: number; tall: boolean }[];
}

function plan({ heading, columns, rows }: Forest, width: number, room: number): Plan {
  const named = rows.filter(({ mark }) => mark !== "heading").map(({ label }) => label);
  const labels = Math.min(letter * longest([heading, ...named]) + 4, width * (columns.length > 1 ? 0.27 : 0.36));
  const column = (width - labels) / columns.length;
  const figures = digit * longest(rows.flatMap(({ cells }) => cells.map(({ text }) => text))) + gap;
  const stacked = column - figures - gap < (columns.length > 1 ? 64 : 110);
  const talls = rows.map(({ label, mark }) => mark !== "heading" && (stacked || letter * label.length > labels));
  const heights = rows.map(({ mark }, i) => (talls[i] ? 2 * line + 3 : rows.length > 12 ? 17 : 22) + (mark ? 4 : 0));
  // Rows spread a little to fill the height that there is room for.
  const natural = heights.reduce((sum, height) => sum + height, 0);
  const spread = Math.max(1, Math.min(1.25, (room - headHeight - footHeight - 5) / natural));
  let bottom = headHeight + 3;
  const places = heights.map((height, i) => {
    bottom += spread * height;
    return { y: bottom - (spread * height) / 2, tall: talls[i]! };
  });
  return { labels, column, stacked, places, bottom: bottom + 2, track: column - gap - (stacked ? gap + 6 : figures) };
}

function layOut(chart: Forest, width: number, room: number): { width: number; height: number; plot: Box } {
  const height = Math.round(plan(chart, width, room).bottom + footHeight);
  return { width, height, plot: { left: 0, top: 0, width, height } };
}

/** Round values, at least 36 pixels apart. */
function ticksOf(min: number, max: number, track: number): number[] {
  const least = ((max - min) * 36) / track;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * [1, 2, 5, 10].find((each) => each * power >= least)!;
  const first = Math.ceil(min / step - 1e-9);
  const length = Math.floor(max / step + 1e-9) - first + 1;
  return length < 2 ? [min, max] : Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(12)));
}

/** `at` gives a value's place, or that of the nearest end of the axis. */
function markShapes(row: ForestRow, column: number, y: number, at: (value: number) => number, theme: Theme): Shape[] {
  const { estimate, low = estimate, high = estimate } = row.cells[column]!;
  if (low === undefined || high === undefined) return [];
  const stroke = theme.solid[row.weak ? "reference" : (row.colour ?? (row.mark ? "model" : "ink"))];
  const [from, x, to] = [at(low), at(estimate ?? low), at(high)];
  if (row.mark === "diamond")
    return [{ corners: [from, y, x, y - 6, to, y, x, y + 6], closed: true, fill: stroke, stroke }];
  if (row.mark === "range") {
    const fill = theme.faint[row.colour ?? "model"];
    return [rectangle({ left: from, top: y - 3, width: to - from, height: 6 }, { fill, stroke })];
  }
  const square = { left: x - 3, top: y - 3, width: 6, height: 6 };
  return [
    { corners: [from, y, to, y], stroke, weight: 1.25 },
    rectangle(square, { stroke, fill: row.weak ? theme.solid.paper : stroke }),
  ];
}

function shapes(chart: Forest, { width, height }: Record<"width" | "height", number>, theme: Theme): Shape[] {
  const { labels, column, stacked, places, bottom, track } = plan(chart, width, height);
  const { ink, reference: grey, grid, paper } = theme.solid;
  const all: Shape[] = [{ corners: [0, headHeight, width, headHeight], stroke: grid }];
  // A saved PDF has no bold letters, so colour sets the summaries apart.
  const write = (text: string, x: number, y: number, row?: ForestRow, align?: "center" | "right"): number =>
    all.push(written(text, x, y, row?.weak ? grey : row?.mark ? theme.solid[row.colour ?? "model"] : ink, align));
  /** At most `most` lines, the last of which is cut short if need be. */
  const fitted = (text: string, room: number, most: number): string[] => {
    const lines = wrapped(text, room, theme);
    if (lines.length <= most) return lines;
    const rest = Array.from(lines.slice(most - 1).join(" ")).slice(0, 200);
    while (rest.length > 1 && widthOf(`${rest.join("")}…`, theme) > room) rest.pop();
    return [...lines.slice(0, most - 1), `${rest.join("")}…`];
  };

  write(fitted(chart.heading, labels, 1)[0]!, 0, headHeight / 2);
  chart.columns.forEach(({ axis: { label, min, max, format }, reference }, c) => {
    const left = labels + c * column + gap;
    const right = left + column - gap;
    const at = (value: number): number => left + track * Math.min(1, Math.max(0, (value - min) / (max - min)));
    const title = fitted(label, column - gap, 1)[0]!;
    write(title, Math.max(left + track / 2, left + widthOf(title, theme) / 2), headHeight / 2, undefined, "center");
    all.push({ corners: [left, bottom, left + track, bottom], stroke: grey });
    for (const tick of ticksOf(min, max, track)) {
      const [x, text] = [at(tick), (format === "percent" ? shortPercent : shortDecimal)(tick)];
      all.push(
        { corners: [x, bottom, x, bottom + 4], stroke: grey },
        written(text, Math.min(x, right - 3 - widthOf(text, theme) / 2), bottom + 14, ink, "center"),
      );
    }
    if (reference !== undefined && reference >= min && reference <= max)
      all.push({ corners: [at(reference), headHeight, at(reference), bottom], stroke: grey, dash: [2, 3] });
    chart.rows.forEach((row, i) => {
      const [cell, { y }] = [row.cells[c], places[i]!];
      if (!cell) return;
      // The reference line passes behind figures.
      if (stacked) all.push(rectangle({ left, top: y - 13, width: column - gap, height: 12 }, { fill: paper }));
      all.push(...markShapes(row, c, stacked ? y + 7 : y, at, theme));
      write(cell.text, stacked ? right - gap / 2 : right, stacked ? y - 7 : y, row, "right");
    });
  });
  chart.rows.forEach((row, i) => {
    const { y, tall } = places[i]!;
    const lines = fitted(row.label, row.mark === "heading" ? 0.9 * width : labels + 4, tall ? 2 : 1);
    lines.forEach((text, k) => write(text, 0, y + (k - (lines.length - 1) / 2) * line, row));
  });
  return all;
}

export default { layOut, shapes };
