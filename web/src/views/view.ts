import type { Calculator } from "aucalc";
import type { Figure } from "../figure/types.ts";
import type { Labels } from "../params/presentation.ts";
import type { Form, Values } from "../params/settings.ts";

export type { Labels };

export interface Context<V> {
  calc: Calculator;
  values: V;
  labels: Labels;
}

/** All that the page, links, the element and the docs know of a view. */
export interface View<V = Values, Result = unknown> extends Form {
  /** Also the name of the library's function. */
  name: keyof Calculator["curves"];
  /** In the navigation. */
  label: string;
  group: "From published figures" | "From your data" | "Plan a study";
  question: string;
  intro: string;
  /** "How this is computed", as HTML. */
  method: string;
  figure(result: Result, context: Context<V>): Figure;
}

/** Forgets a view's own types, once its file has been checked against them. */
export function defineView<V, Result>(view: View<V, Result>): View {
  return view as unknown as View;
}

/** A view's parameters, with those that the page always supplies. */
export type Filled<P, Always extends keyof P> = P & Required<Pick<P, Always>>;
