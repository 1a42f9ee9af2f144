// Draws Fagan's nomogram. Heights are logarithms of odds, falling on the left and rising on the right, so that the
// line between two probabilities passes the middle at half the logarithm of their likelihood ratio.
import type { Nomogram } from "../../figure/charts.ts";
import { shortDecimal, shortPercent } from "../../figure/format.ts";
import type { Theme } from "../../figure/palette.ts";
import type { Track } from "./handle.ts";
import { type Layout, lineHeight } from "./layout.ts";
import { type Look, lookOf } from "./outline.ts";
import { rectangle, type Shape, written } from "./shapes.ts";
import { widthOf, wrapped } from "./text.ts";

const logOdds = (probability: number): number => Math.log10(probability / (1 - probability));
/** Of the left, the middle and the right axis, in decades above its centre. */
const rises = [(before: number) => -logOdds(before), (ratio: number) => Math.log10(ratio) / 2, logOdds];

export const thresholdLook = (theme: Theme): Look => lookOf({ mark: "rings", colour: "ink" }, theme);

function trackOf({ decades }: Nomogram, { plot }: Layout, axis: number): Required<Track> {
  return { share: (value) => 0.5 + rises[axis]!(value) / (2 * decades), upright: plot.left + (axis * plot.width) / 2 };
}

export const nomogramTrack = (chart: Nomogram, layout: Layout, ofRatio: boolean): Track =>
  trackOf(chart, layout, Number(ofRatio));

/** The roundest come first, to be the first that are labelled. */
function ticksOf(axis: number, decades: number): number[] {
  const powers = Array.from({ length: decades }, (_, i) => 10 ** (i + 1));
  if (axis === 1) return [1, ...powers.flatMap((power) => [power, 1 / power])];
  return [0.5, ...[1, 2, 5].flatMap((step) => powers.flatMap((power) => [step / power, 1 - step / power]))];
}

export function nomogramShapes(chart: Nomogram, layout: Layout, theme: Theme): Shape[] {
  const { top, height, width } = layout.plot;
  const { ink, reference } = theme.solid;
  const tracks = [0, 1, 2].map((axis) => trackOf(chart, layout, axis));
  const [left = 0, , right = 0] = tracks.map(({ upright }) => upright);
  const level = (axis: number, value: number): number => top + height * (1 - tracks[axis]!.share(value));
  const within = (y: number): number => Math.min(top + height, Math.max(top, y));
  const [shapes, labels]: [Shape[], Shape[]] = [[], []];

  tracks.forEach(({ upright: x }, axis) => {
    const side = axis === 0 ? -1 : 1;
    const taken: number[] = [];
    const label = (text: string, y: number, fill: string, bold = false): void => {
      taken.push(y);
      const size = widthOf(text, theme);
      const from = axis === 0 ? Math.max(0, x - 11 - size) : Math.min(x + 11, layout.width - size);
      // Lines pass behind the labels.
      const behind = rectangle(
        { left: from - 1, top: y - 6, width: size + 2, height: 12 },
        { fill: theme.solid.paper },
      );
      labels.push(...(axis === 1 ? [behind] : []), { ...written(text, from, y, fill), bold });
    };
    const isFree = (y: number): boolean => taken.every((other) => Math.abs(other - y) >= 13);
    if (axis === 0) label(chart.before.reading, within(level(0, chart.before.value)), ink, true);
    for (const { after, colour } of axis === 2 ? chart.results : []) {
      const y = within(level(2, after.value));
      label(after.reading, isFree(y) ? y : taken[0]! + (y < taken[0]! ? -13 : 13), theme.solid[colour], true);
    }
    const ticks = ticksOf(axis, chart.decades).map((value) => [value, level(axis, value)] as const);
    for (const [value, y] of ticks) {
      const text = (axis === 1 ? shortDecimal : shortPercent)(Number(value.toPrecision(12)));
      shapes.push({ corners: [x, y, x + side * 4, y], stroke: reference });
      if (isFree(y) && text.length < 9) label(text, y, ink);
    }
    const title = wrapped(chart.axes[axis]!, width < 220 ? 80 : 105, theme);
    shapes.push(
      { corners: [x, top, x, top + height], stroke: reference },
      ...title.map((line, i) => written(line, x, top - 18 - (title.length - 1 - i) * lineHeight, ink, "center")),
    );
  });

  const start = level(0, chart.before.value);
  const dot = (x: number, y: number, { radius = 0, ...look }: Look): unknown =>
    y === within(y) && shapes.push({ ...look, radius, centres: [x, y] });
  if (chart.threshold) dot(right, level(2, chart.threshold.value), thresholdLook(theme));
  for (const result of chart.results) {
    const end = 2 * level(1, result.ratio) - start;
    // A line that leaves the scale stops at its edge.
    const reach = (x: number, y: number): number[] => [
      y === within(y) ? x : left + (width * (within(y) - start)) / (end - start),
      within(y),
    ];
    const corners = [...reach(left, start), ...reach(right, end)];
    if (Number.isFinite(end + corners[0]!)) shapes.push({ ...lookOf({ ...result, mark: "line" }, theme), corners });
    dot(right, end, lookOf({ ...result, mark: "points" }, theme));
  }
  dot(left, start, lookOf({ mark: "points", colour: "ink" }, theme));
  return [...shapes, ...labels];
}
