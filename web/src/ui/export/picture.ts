// One or more charts, set out as a figure for a journal.
import type { Chart, Plot } from "../../figure/charts.ts";
import type { Theme } from "../../figure/palette.ts";
import { atRiskShapes } from "../charts/annotations.ts";
import { emptyCorner } from "../charts/corner.ts";
import { diagramShapes } from "../charts/diagrams.ts";
import { layOut, lineHeight } from "../charts/layout.ts";
import { legendOf } from "../charts/legend.ts";
import { type Box, rectangle, type Shape, textSize, written } from "../charts/shapes.ts";
import { wrapped } from "../charts/text.ts";
import { captionOf, type FigureStyle, letterOf, styled } from "./figure-style.ts";
import { cornerLegend, flowingLegend } from "./legend-shapes.ts";
import { axisShapes, cutoffShapes, seriesShapes } from "./plot-shapes.ts";
import { printThemes } from "./print-themes.ts";

/** Shapes from an origin of their own. Nothing outside `clip` shows. */
export interface Part {
  left: number;
  top: number;
  shapes: Shape[];
  clip?: Box;
}

export interface Picture {
  width: number;
  height: number;
  font: string;
  title: string;
  caption: string;
  parts: Part[];
}

/** Whatever the figure's width, text is 8 pt. */
export const pointsPerUnit = 8 / textSize;
export const millimetresPerUnit = (pointsPerUnit * 25.4) / 72;

const margin = 3;
const letterWidth = 18;

/** A chart without what stands above it. `inset` is where its legend starts, if that is not inside it. */
interface Body {
  parts: Part[];
  height: number;
  inset: number | undefined;
}

function plotBody(chart: Plot, room: number, tallest: number, theme: Theme, grid: boolean): Body {
  const y = wrapped(chart.y.label, layOut(chart, room, tallest).plot.height + 20, theme);
  const indent = (y.length - 1) * lineHeight;
  const layout = layOut(chart, room - indent, tallest);
  const { plot } = layout;
  const x = wrapped(chart.x.label, plot.width + 30, theme);
  const drop = (x.length - 1) * lineHeight;
  const entries = legendOf(chart, theme, "");
  const corner = emptyCorner(chart, entries, plot, theme);
  const { lines, dots } = seriesShapes(chart, layout, theme);
  const origin = { left: indent, top: 0 };
  const over = [
    ...cutoffShapes(chart, layout, theme),
    ...dots,
    ...(corner ? cornerLegend(entries, corner, theme) : []),
  ];
  return {
    height: layout.height + drop,
    inset: corner ? undefined : indent + plot.left,
    parts: [
      { ...origin, shapes: axisShapes(chart, layout, theme, grid, { x, y }) },
      // A line along an edge keeps its whole width.
      {
        ...origin,
        shapes: lines,
        clip: { left: plot.left - 1.2, top: plot.top - 1.2, width: plot.width + 2.4, height: plot.height + 2.4 },
      },
      { ...origin, shapes: over },
      { left: indent, top: drop, shapes: atRiskShapes(chart, layout, theme) },
    ],
  };
}

function bodyOf(chart: Chart, room: number, tallest: number, theme: Theme, grid: boolean): Body {
  if (chart.kind === "plot") return plotBody(chart, room, tallest, theme, grid);
  const layout = layOut(chart, room, tallest);
  const parts = [{ left: (room - layout.width) / 2, top: 6, shapes: diagramShapes(chart, layout, theme) }];
  return { parts, height: layout.height + 6, inset: letterWidth };
}

/** XML and PDF have no place for control characters, which a user's labels may hold. */
const printable = (text: string): string =>
  text
    .toWellFormed()
    .normalize()
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ");

/** What shows nothing is left out, so that an editor finds no empty objects. */
function tidied(shapes: Shape[]): Shape[] {
  return shapes
    .filter((shape) => ("text" in shape ? shape.text : "corners" in shape ? shape.corners : shape.centres).length > 0)
    .map((shape) => ("text" in shape ? { ...shape, text: printable(shape.text) } : shape));
}

/** Several charts are lettered. On a wide figure they stand in pairs, whose plots are level and of one size. */
export function pictureOf(given: Chart[], style: FigureStyle, reword = (chart: Chart): Chart => chart): Picture {
  const theme = printThemes[style.inks];
  const charts = styled(given, style).map(reword);
  const width = style.millimetres / millimetresPerUnit;
  const several = charts.length > 1;
  const columns = several && style.millimetres > 120 ? 2 : 1;
  const room = width / columns - 2 * margin;
  const square = columns > 1 && charts.some((chart) => chart.kind === "plot" && chart.square);
  const parts: Part[] = [];
  let top = margin;
  for (let first = 0; first < charts.length; first += columns) {
    const row = charts.slice(first, first + columns).map((chart) => {
      const fills = chart.kind === "plot" && (square || chart.square);
      const tallest = Math.floor(fills ? room - (several ? 90 : 0) : Math.min(0.75 * room - 30, 400));
      const body = bodyOf(fills ? { ...chart, square: true } : chart, room, tallest, theme, style.grid);
      const entries = body.inset === undefined ? [] : legendOf(chart, theme, "");
      return { body, legend: flowingLegend(entries, body.inset ?? 0, room, theme) };
    });
    const head = Math.max(several ? 8 : 0, ...row.map(({ legend }) => legend.height));
    row.forEach(({ body, legend }, i) => {
      const left = margin + (i * width) / columns;
      const letter = { ...written(letterOf(first + i), 2, lineHeight / 2, theme.solid.ink), bold: true };
      parts.push(
        { left, top, shapes: several ? [letter] : [] },
        { left, top: top + head - legend.height, shapes: legend.shapes },
        ...body.parts.map((part) => ({ ...part, left: left + part.left, top: top + head + part.top })),
      );
    });
    top += head + Math.max(...row.map(({ body }) => body.height)) + 2 * margin;
  }
  const height = top - margin;
  const paper = {
    left: 0,
    top: 0,
    shapes: [rectangle({ left: 0, top: 0, width, height }, { fill: theme.solid.paper })],
  };
  return {
    width,
    height,
    font: theme.font,
    title: printable(charts.map(({ title }) => title).join("; ")),
    caption: printable(captionOf(charts)),
    parts: [paper, ...parts]
      .map((part) => ({ ...part, shapes: tidied(part.shapes) }))
      .filter(({ shapes }) => shapes.length > 0),
  };
}
