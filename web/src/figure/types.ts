// A figure is plain data. It feeds the charts, the tables, the exports and the tests.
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

interface Panel {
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
  square?: boolean;
  series: Series[];
  handle?: Handle;
}

export interface IconArray extends Panel {
  kind: "people";
  caption: string;
  groups: { label: string; cell: keyof Cells; count: number }[];
}

export type Chart = Plot | IconArray;

/** Something to do next: change settings, save a file, or open another view: without `entries`, on the test on show. */
export type Action = { label: string } & (
  { set: Record<string, string> } | { view: string; entries?: Record<string, string> } | { save: "cutoffs" | "report" }
);

export interface Table extends Panel {
  columns: string[];
  /** The first cell of a row names it. */
  rows: string[][];
  note?: string;
  /** The settings that each row's name applies when pressed, and the row that is in force. */
  choices?: Record<string, string>[];
  current?: number;
  /** What to sort each cell by, and the column to start with, highest first. */
  sorting?: { keys: (number | string | undefined)[][]; column: number };
  actions?: Action[];
}

/** Text in which some parts stand out. */
export type Sentence = (string | { strong: string })[];

export interface DataSlider {
  /** In ascending order. */
  stops: number[];
  value: number;
  /** What the file calls some of the values or, if they are `graded`, all of them. */
  labels: { value: number; label: string }[];
  graded: boolean;
}

/** A question that only part of a figure waits for. It is answered by a button, or by entering a share. */
export interface SideQuestion {
  question: string;
  message: string;
  remedies: { label: string; set: Record<string, string> }[];
  /** With `first`, an entry is the likelier answer. */
  entry: { parameter: string; label: string; first: boolean };
}

export interface Figure {
  answer: Sentence;
  detail: Sentence;
  headline: { label: string; value: string; interval?: string }[];
  question?: SideQuestion;
  /** Which rows were used, and how they were read. */
  basis?: string;
  notes: string[];
  actions?: Action[];
  /** Links to other views, after a few words, or else as buttons. */
  onward?: { label?: string; links: Action[] };
  /** For a parameter whose slider runs over the data: where it stops, and the value in force. */
  sliders?: Record<string, DataSlider>;
  /** For a list parameter that was left empty: the values in force. */
  lists?: Record<string, number[]>;
  charts: Chart[];
  tables: Table[];
}
