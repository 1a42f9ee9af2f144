// A chart is plain data: marks and axes, with no word of how they are drawn.
import type { Cells, Estimate } from "aucalc";

/** A colour keeps its meaning in every view. */
export type Colour = "case" | "control" | "model" | "other" | "third" | "fourth" | "fifth" | "reference" | "ink";
export type Dash = "solid" | "dashed" | "dotted" | "dash-dot" | "long" | "dash-dot-dot";

export interface Points {
  x: ArrayLike<number>;
  y: ArrayLike<number>;
}

interface Look {
  label: string;
  colour: Colour;
  dash?: Dash;
  /** Drawn thin, to give way to the line that matters. */
  weak?: boolean;
  /** Each value holds until the next x. */
  stepped?: boolean;
  /** In the legend it shares an entry with others whose labels end alike, and has none if the caption names it. */
  quiet?: boolean;
}

export interface Values extends Look, Points {
  /** A shade fills the space between its values and zero. A histogram's x are the edges of its bins. */
  mark: "line" | "guide" | "shade" | "histogram" | "bars" | "points" | "rings" | "cloud";
}

export interface Band extends Look {
  mark: "band";
  x: ArrayLike<number>;
  low: ArrayLike<number>;
  high: ArrayLike<number>;
  /** It marks a range of x, and its height says nothing. */
  strip?: boolean;
}

export type Series = Values | Band;

export interface Axis {
  label: string;
  min: number;
  max: number;
  format?: "percent" | "whole" | "none";
  logarithmic?: boolean;
  /** For grades: the labels of 1, 2, 3 and so on. */
  names?: string[];
}

/** A line or a point that can be dragged along an axis. At position `stops.x[i]`, it sets `parameter` to `stops.y[i]`. */
export interface Handle {
  parameter: string;
  label: string;
  /** What is written beside the line, where that is more than its label. */
  tag?: string;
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
  /** The section that it moves to, while another panel takes its place in the open. */
  section?: string;
}

/** The people still followed at each of some times, as a table under the x axis. */
interface AtRisk {
  x: ArrayLike<number>;
  rows: { label: string; colour: Colour; counts: ArrayLike<number> }[];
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
  atRisk?: AtRisk;
  handle?: Handle;
  /** A second grip, whose place a series must show. */
  otherHandle?: Handle;
}

export interface IconArray extends Panel {
  kind: "people";
  caption: string;
  groups: { label: string; cell: keyof Cells; count: number }[];
}

/** Some people, and the parts that they divide into. */
export interface Branch {
  label: string;
  count: number;
  colour: Colour;
  shaded?: boolean;
  parts?: Branch[];
}

/** It divides three times at most. */
export interface Tree extends Panel {
  kind: "tree";
  caption: string;
  root: Branch;
}

/** A probability, and how it is printed. */
interface Chance {
  value: number;
  reading: string;
}

/** Fagan's: a straight line joins the probability before a test, a likelihood ratio and the probability after. */
export interface Nomogram extends Panel {
  kind: "nomogram";
  caption: string;
  hint?: string;
  axes: [before: string, ratio: string, after: string];
  /** Its probabilities run from 10 to the minus this, to as near 1. */
  decades: number;
  before: Chance;
  results: { label: string; colour: Colour; dash: Dash; ratio: number; after: Chance }[];
  threshold?: Chance;
  /** The first moves the probability before, and any others a ratio. */
  handles: Handle[];
}

export interface ForestRow {
  label: string;
  /** A square on its interval unless this is given. A range has no estimate to mark, and a heading no cells. */
  mark?: "diamond" | "range" | "heading";
  colour?: Colour;
  /** Drawn faint and hollow: it does not count towards the summary. */
  weak?: boolean;
  /** One for each column. `text` is how it is printed. */
  cells: (Partial<Estimate> & { text: string })[];
}

/** Labelled rows of estimates with their intervals, along one axis or several side by side. */
export interface Forest extends Panel {
  kind: "forest";
  caption: string;
  /** What the rows are: "Study". */
  heading: string;
  /** An upright line marks each `reference`. */
  columns: { axis: Pick<Axis, "label" | "min" | "max" | "format">; reference?: number }[];
  rows: ForestRow[];
}

export type Chart = Plot | IconArray | Tree | Nomogram | Forest;

export function handlesOf(chart: Chart): Handle[] {
  return chart.kind === "nomogram"
    ? chart.handles
    : chart.kind === "plot"
      ? [chart.handle ?? [], chart.otherHandle ?? []].flat()
      : [];
}
