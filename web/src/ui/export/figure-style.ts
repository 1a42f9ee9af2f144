// What an author may choose about a saved figure, and what that does to a chart.
import type { Chart, Colour, Dash, Plot, Series } from "../../figure/charts.ts";
import { printThemes } from "./print-themes.ts";

export interface FigureStyle {
  millimetres: number;
  inks: keyof typeof printThemes;
  bands: boolean;
  cutoff: boolean;
  grid: boolean;
}

export const usualStyle: FigureStyle = { millimetres: 85, inks: "colour", bands: true, cutoff: true, grid: false };

export const isShading = ({ mark, x }: Series): boolean => (mark === "band" || mark === "shade") && x.length > 0;

/** A lone point marks the cut-off, the threshold or the test on its curve. */
export const isMarked = ({ mark, x }: Series): boolean => mark === "points" && x.length === 1;

const dashes: Dash[] = ["solid", "dashed", "dash-dot", "long", "dash-dot-dot", "dotted"];

/**
 * Gives each line a dash of its own, the strongest choosing first. When dashes run out, their tones differ.
 * `earlier` holds the dash that each colour has had in the figure's other charts, and is added to.
 */
function toldApart(all: Series[], earlier: Map<Colour, Dash>): Series[] {
  const toneOf = ({ colour }: Series): string => printThemes.greyscale.solid[colour];
  const lines = all.filter(({ mark }) => mark === "line");
  const chosen = new Map<Series, Dash>();
  const standing = ({ weak, colour }: Series): number => (colour === "reference" ? 2 : Number(Boolean(weak)));
  for (const line of lines.toSorted((a, b) => standing(a) - standing(b))) {
    // Guides are dotted, so that is the last choice.
    const own = earlier.get(line.colour) ?? line.dash ?? "solid";
    const wishes = own === "dotted" ? dashes : [own, ...dashes];
    const holders = (dash: Dash): Series[] => [...chosen.keys()].filter((other) => chosen.get(other) === dash);
    const free =
      wishes.find((dash) => holders(dash).length === 0) ??
      wishes.find((dash) => holders(dash).every((other) => toneOf(other) !== toneOf(line)));
    chosen.set(line, free ?? wishes[0]!);
  }
  for (const [{ colour }, dash] of chosen) if (!earlier.has(colour)) earlier.set(colour, dash);
  return all.map((series) => ({ ...series, dash: chosen.get(series) ?? series.dash }));
}

/** Where points mark the handle's place, the line by which they were dragged goes, and they take its tag. */
function withoutDragLine(plot: Plot): Plot {
  const { handle, series } = plot;
  const marks = series.filter((each) => isMarked(each) && Math.abs(each.x[0]! - (handle?.x ?? NaN)) < 1e-9);
  if (marks.length === 0) return plot;
  const label = handle!.tag ?? handle!.label;
  return {
    ...plot,
    handle: undefined,
    series: series.map((each) => (marks.includes(each) ? { ...each, label, quiet: true } : each)),
  };
}

/** Less its sentences about what is no longer drawn. */
function captionWithout(caption: string, subject: RegExp): string {
  return caption
    .split(/(?<=\.) (?=\p{Lu})/u)
    .filter((sentence) => !subject.test(sentence))
    .join(" ");
}

function styledPlot(chart: Plot, { inks, bands, cutoff }: FigureStyle, earlier: Map<Colour, Dash>): Plot {
  const shown = chart.series.filter((series) => (bands || !isShading(series)) && (cutoff || !isMarked(series)));
  return withoutDragLine({
    ...chart,
    caption: bands ? chart.caption : captionWithout(chart.caption, /\b(bands?|shaded)\b/i),
    handle: cutoff ? chart.handle : undefined,
    series: inks === "greyscale" ? toldApart(shown, earlier) : shown,
  });
}

export function styled(charts: Chart[], style: FigureStyle): Chart[] {
  const earlier = new Map<Colour, Dash>();
  return charts.map((chart) => (chart.kind === "plot" ? styledPlot(chart, style, earlier) : chart));
}

export const letterOf = (index: number): string => String.fromCodePoint(65 + index);

/** The caption that is offered for these charts, once they are styled. */
export function captionOf(charts: Chart[]): string {
  const part = ({ title, caption }: Chart, i: number): string =>
    `${charts.length > 1 ? `(${letterOf(i)}) ` : ""}${title}. ${caption}`.trim();
  return charts.map(part).join(" ");
}
