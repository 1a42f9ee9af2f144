import type { Calculator, InputError, ParameterViews, Outline, ScreenedColumn } from "aucalc";
import type { Citations } from "./report/references.ts";
import type { Section } from "../figure/sections.ts";
import type { Figure } from "../figure/types.ts";
import type { LabelName, Labels } from "../params/presentation.ts";
import type { Form, Problem, Settings, Values } from "../params/settings.ts";

export type { Labels };

/** What the page knows of a table. */
export interface Profile extends Outline {
  skewed: string[];
  /** Whether it was decoded from the bytes of a text file. */
  decoded: boolean;
  /** Its rows as text, if it is small enough to edit as studies. */
  cells?: string[][];
}

interface Context<V> {
  calc: ParameterViews;
  values: V;
  labels: Labels;
  /** For a view of data: every column's AUC, once that is known. */
  screened?: ScreenedColumn[];
  outline?: Profile | undefined;
}

export interface ReportContext<V> {
  values: V;
  outline: Outline;
  /** The name by which a script finds the table. */
  file: string;
  secondFile?: string;
  /** Those of the other views in the same report. */
  citations?: Citations;
}

/** What a report holds besides the figure. Empty sentences are skipped. */
export interface Report {
  methods: string[];
  references: string[];
  script: string;
  /** Whether the script holds its own data, and so needs no file. */
  holdsData?: boolean;
}

/** All that the page, links, the element and the docs know of a view. */
export interface View<V = Values, Result = unknown> extends Form {
  /** Also the name of the library's function. */
  name: keyof Calculator["curves"] | keyof Calculator["plan"];
  /** In the navigation. */
  label: string;
  /** What the reader has. */
  group: "A test result" | "A published AUC" | "Your data" | "Studies";
  question: string;
  intro: string;
  /** Where its charts and tables stand, but for the two charts and one table that are open. */
  sections?: Section[];
  /** Parameters whose fields are the cells of a table. */
  grid?: { heads(labels: Labels): string[]; rows: Record<string, string[]> };
  /** The teacher's names that it uses, wherever it speaks of that group or of the marker. */
  names?: LabelName[];
  /** The parameters that it shares with the record of the user's test. With `onlyChosen`, it takes none that the user left as shown. */
  record?: { figures: string[]; onlyChosen?: boolean };
  /** The values without one that the others contradict, and a note that says so, where that need not stop the answer. */
  setAside?(values: V, calc: ParameterViews): { values: V; note: string } | undefined;
  /** Where the worker refuses the settings: values with which part of the answer can still be had, and a note that says so. */
  makeDo?(refusal: InputError): { values: Partial<V>; note: string } | undefined;
  /** For a view of a table. */
  data?: {
    /** What its empty fields start with, once any outcome is known. */
    firstColumns(settings: Settings, outline: Profile): Settings;
    /** A question that the result raises, and that must be answered before it is shown. */
    doubt?(result: Result, values: V): Problem | undefined;
    /** The parameters for the list of every column's AUC, if the view shows one. */
    screening?(values: V): object;
    report(result: Result, context: ReportContext<V>): Report;
  };
  figure(result: Result, context: Context<V>): Figure;
}

/** What the navigation and the element know of a view before it is opened. */
export interface Listing extends Pick<View, "name" | "label" | "group"> {
  parameters: string[];
  takesData: boolean;
  takesTest: boolean;
}

export function listingOf({ name, label, group, parameters, data, record }: View): Listing {
  const takes = { takesData: data !== undefined, takesTest: record !== undefined };
  return { name, label, group, parameters: parameters.map((each) => each.name), ...takes };
}

/** Forgets a view's own types, once its file has been checked against them. */
export function defineView<V, Result>(view: View<V, Result>): View {
  return view as unknown as View;
}

/** A view's parameters, with those that the page always supplies. */
export type Filled<P, Always extends keyof P> = P & Required<Pick<P, Always>>;
