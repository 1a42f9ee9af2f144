// A series holds values. This makes the line that is drawn for them, and says how it looks.
import type { Points, Series } from "../../figure/charts.ts";
import { dashPatterns, type Theme } from "../../figure/palette.ts";
import type { Ink } from "./shapes.ts";

export type Layer = Pick<Series, "label" | "mark" | "colour" | "dash" | "weak"> & Points;

const halfBar = 0.3;

/** With a radius, each point is a dot. */
export type Look = Ink & { radius?: number };

export function lookOf({ mark, colour, dash = "solid", weak }: Omit<Layer, "label" | "x" | "y">, theme: Theme): Look {
  const [stroke, fill, { paper }] = [theme.solid[colour], theme.faint[colour], theme.solid];
  const edge = { stroke, weight: 1.25, dash: dashPatterns[dash] };
  return {
    line: { ...edge, weight: weak ? 1.25 : 2.25 },
    guide: { ...edge, weight: 1 },
    histogram: { ...edge, fill },
    bars: { ...edge, fill },
    shade: { fill },
    band: { fill },
    points: { radius: 5, fill: stroke, stroke: paper, weight: 1.5 },
    rings: { radius: 4.5, fill: paper, stroke, weight: 1.5 },
    // Cases are told from controls by more than their colour.
    cloud: { radius: 2, fill: colour === "case" ? stroke : fill, stroke, weight: 0.5 },
  }[mark];
}

function trace(series: Series): Points {
  const path = { x: [] as number[], y: [] as number[] };
  const add = (x: number, y: number): void => void (path.x.push(x), path.y.push(y));
  const { x, mark } = series;
  const last = x.length - 1;
  const holds = series.stepped || mark === "histogram";
  const follow = (y: ArrayLike<number>): void => {
    for (let i = 0; i <= last; i++) {
      if (holds && i > 0) add(x[i]!, y[i - 1]!);
      if (mark !== "histogram" || i < last) add(x[i]!, y[i]!);
    }
  };
  if (series.mark === "band") {
    follow(series.low);
    path.x.reverse();
    path.y.reverse();
    follow(series.high);
  } else if (mark === "bars") {
    for (let i = 0; i <= last; i++) {
      for (const corner of [0, 1, 2, 3]) add(x[i]! + (corner < 2 ? -halfBar : halfBar), corner % 3 && series.y[i]!);
    }
  } else if (mark === "shade" || mark === "histogram") {
    add(x[0]!, 0);
    follow(series.y);
    add(x[last]!, 0);
  } else if (holds) follow(series.y);
  else return series;
  return path;
}

export function outlined(series: Series): Layer {
  const { x, y } = series.x.length > 0 ? trace(series) : { x: [], y: [] };
  return { ...series, x, y };
}
