// One request to the workers, from reading the table to the last interval.
import { type Calculator, type ParameterViews, InputError } from "aucalc";
import { readPresentation } from "../params/presentation.ts";
import { libraryValues, parse } from "../params/settings.ts";
import { openQuestion } from "../views/questions/index.ts";
import { formulaValues } from "../views/shared/data-parameters.ts";
import type { Profile, View } from "../views/view.ts";
import type { Dataset } from "./dataset.ts";
import { type Outcome, problemOf } from "./evaluate.ts";
import { pace } from "./pace.ts";
import type { Sources } from "./sources.ts";
import type { State } from "./state.ts";
import { Team } from "./team.ts";

export interface Request {
  calc: ParameterViews;
  view: View;
  state: State;
  sources: Sources;
  /** Aborted once the settings have moved on. */
  signal: AbortSignal;
  /** Aborted by that too, or by the user's Cancel. */
  resampling: AbortSignal;
  /** Whether only a link has asked for it. */
  unasked: boolean;
  cancel(): void;
  publish(outcome: Outcome): void;
}

const mostSecondsUnasked = 10;

function failure(error: unknown, view: View): Outcome["problems"] {
  if (error instanceof InputError) return [problemOf(error, view)];
  const message = `The computation stopped (${(error as Error).message}). The browser may have run out of memory. Your settings are kept.`;
  return [{ parameter: "", message, remedies: [{ label: "Try again", set: {} }] }];
}

/** A file that is slow to arrive must not hold up the next request. */
function outlineOf(dataset: Dataset, { signal, publish }: Request): Promise<Profile> {
  dataset.onProgress = (share) => publish({ problems: [], progress: { task: "reading", share } });
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    dataset
      .outline()
      .finally(() => (dataset.onProgress = undefined))
      .then(resolve, reject);
  });
}

async function openTable(request: Request): Promise<{ dataset: Dataset; data: Outcome["data"] }> {
  const { state, sources, signal } = request;
  const dataset = sources.datasetFor(state.settings);
  const outline = await outlineOf(dataset, request).catch((error: unknown) => {
    if (!(error instanceof InputError && state.dropReading(error.parameter))) throw error;
  });
  signal.throwIfAborted();
  if (!outline || !state.fitTo(outline)) return openTable(request);
  return { dataset, data: { name: dataset.name, outline, unfit: state.unfit } };
}

export async function analyse(request: Request): Promise<void> {
  const { calc, view, state, signal, resampling } = request;
  let outcome: Outcome = { problems: [] };
  const publish = (change: Partial<Outcome>): void => request.publish((outcome = { ...outcome, ...change }));
  try {
    const { dataset, data } = view.data ? await openTable(request) : {};
    outcome.data = data;
    const formulas = formulaValues(parse(view, state.settings).values);
    if (dataset && data && formulas) {
      data.outline = await dataset.outlineWith(formulas);
      signal.throwIfAborted();
      state.fitTo(data.outline);
    }
    const { values, problems } = parse(view, state.settings);
    if (problems.length > 0) return publish({ problems });
    const question = data && openQuestion(view, state.settings, values, data.outline);
    if (question) return publish({ problems: [question] });

    const { labels: names, hasPanel } = readPresentation(state.presentation, view.sections);
    const labels = { ...names, followed: "time" in values };
    const screening = dataset && hasPanel("columns", "tables") ? view.data?.screening?.(values) : undefined;
    const notes: string[] = [];
    const figureOf = (result: object): Outcome["figure"] => {
      const screened = screening && dataset?.screened(screening);
      const figure = view.figure(result, { calc, values, labels, outline: data?.outline, screened });
      return { ...figure, notes: [...notes, ...figure.notes] };
    };
    const addScreen = async (): Promise<void> => {
      if (!dataset || !screening || dataset.screened(screening)) return;
      await dataset.screen(screening);
      if (!signal.aborted) publish({ figure: figureOf(outcome.result!) });
    };
    const show = (result: object, progress: Outcome["progress"]): void => {
      if (signal.aborted) return;
      const doubt = view.data?.doubt?.(result, values);
      if (doubt) {
        publish({ problems: [doubt] });
        return request.cancel();
      }
      if (!outcome.result) addScreen().catch(() => {}); // the main request reports any failure
      publish({ result, figure: figureOf(result), progress });
    };
    const secondsLeft = pace();
    // A user who opened a table of their own has asked for its analysis.
    const mayWait = request.unasked && (!dataset || dataset !== request.sources.own);
    const onNews = ({ share, result, seconds = 0 }: { share: number; result?: object; seconds?: number }): void => {
      if (result && mayWait && seconds > mostSecondsUnasked) {
        request.cancel();
        show(result, { task: "cancelled", seconds });
      } else if (result) show(result, { task: "resampling", share });
      else if (!resampling.aborted) publish({ progress: { task: "resampling", share, seconds: secondsLeft(share) } });
    };
    resampling.addEventListener("abort", () => outcome.progress && publish({ progress: { task: "cancelled" } }));
    const name = view.name as keyof Calculator["plan"];
    const ask = (): Promise<object> =>
      Team.current.call(
        "analyse",
        { dataset: dataset?.id, view: name, values: libraryValues(view, values) },
        { onNews, signal: resampling },
      );
    const result = await ask().catch((error: unknown) => {
      const lesser = error instanceof InputError ? view.makeDo?.(error) : undefined;
      if (!lesser) throw error;
      Object.assign(values, lesser.values);
      notes.push(lesser.note);
      return ask();
    });
    show(result, undefined);
  } catch (error) {
    if (!resampling.aborted) request.publish({ data: outcome.data, problems: failure(error, view) });
  }
}
