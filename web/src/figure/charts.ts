// A chart is plain data: marks and axes, with no word of how they are drawn.
import type { Cells } from "aucalc";

/** A colour keeps its meaning in every view. */
export type Colour = "case" | "control" | "model" | "other" | "third" | "fourth" | "fifth" | "reference" | "ink";
export type Dash = "solid" | "dashed" | "dotted" | "dash-dot";

export interface Points {
  x: ArrayLike<number>;
  y: ArrayLike<number>;
}

export interface Series extends Points {
  label: string;
  /** An area is a closed polygon; a shade is one without an outline. */
  mark: "line" | "guide" | "area" | "shade" | "points" | "rings" | "cloud";
  colour: Colour;
  dash?: Dash;
  weak?: boolean;
  /** Left out of the legend. */
  quiet?: boolean;
}

export interface Axis {
  label: string;
  min: number;
  max: number;
  format?: "percent" | "whole" | "none";
  logarithmic?: boolean;
  /** For grades: the labels of 1, 2, 3 and so on. */
  names?: string[];
}

/** A vertical line that can be dragged. At position `stops.x[i]`, it sets `parameter` to `stops.y[i]`. */
export interface Handle {
  parameter: string;
  label: string;
  x: number;
  stops: Points;
  /** What to call its present place, where that is not the parameter's text. */
  reading?: string;
  /** Where the parameter is a list and the handle moves its first entry: the others. */
  rest?: number[];
}

export interface Panel {
  /** Its name in the `show` list. */
  id: string;
  title: string;
}

export interface Plot extends Panel {
  kind: "plot";
  /** What to see in it: the caption and the text alternative. */
  caption: string;
  x: Axis;
  y: Axis;
  /** An invitation to drag, which follows the caption only where there is a grip. */
  hint?: string;
  square?: boolean;
  /** The legend lies inside the plot, if a corner is empty. */
  cornerLegend?: boolean;
  series: Series[];
  handle?: Handle;
}

export interface IconArray extends Panel {
  kind: "people";
  caption: string;
  groups: { label: string; cell: keyof Cells; count: number }[];
}

export type Chart = Plot | IconArray;
