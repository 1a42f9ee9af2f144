// A figure is plain data. It feeds the charts, the tables, the exports and the tests.
import type { Chart, Panel } from "./charts.ts";

/** A paper is the report of every view that the table was set up in. The rows are saved with further `computed` columns. */
export interface Saving {
  save: "cutoffs" | "report" | "paper" | "rows";
  computed?: Record<string, string>;
}

/** Something to do next: change settings, save a file, copy some text, or open another view: without `entries`, on the test on show, which also gives the settings that it `keeps`. */
export type Action = { label: string } & (
  | { set: Record<string, string> }
  | { view: string; entries?: Record<string, string>; keeps?: string[] }
  | Saving
  | { copy: string }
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
  /** Stands before the actions, if the reader is offered any. */
  actionsLabel?: string;
  /** Links to other views, after a few words, or else as buttons. */
  onward?: { label?: string; links: Action[] };
  /** For a parameter whose slider runs over the data: where it stops, and the value in force. */
  sliders?: Record<string, DataSlider>;
  /** For a list parameter that was left empty: the values in force. */
  lists?: Record<string, number[]>;
  charts: Chart[];
  tables: Table[];
}
