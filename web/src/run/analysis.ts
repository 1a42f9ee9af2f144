// One request to the workers, from reading the table to the last interval.
import { type Calculator, type ParameterViews, InputError } from "aucalc";
import { readPresentation } from "../params/presentation.ts";
import { libraryValues, parse } from "../params/settings.ts";
import { openQuestion } from "../views/questions/index.ts";
import { formulaValues } from "../views/shared/data-parameters.ts";
import type { Profile, View } from "../views/view.ts";
import type { Dataset } from "./dataset.ts";
import { type Outcome, problemOf } from "./evaluate.ts";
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
  cancel(): void;
  publish(outcome: Outcome): void;
}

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

    const { labels, hasPanel } = readPresentation(state.presentation, view.sections);
    const screening = dataset && hasPanel("columns", "tables") ? view.data?.screening?.(values) : undefined;
    const figureOf = (result: object): Outcome["figure"] =>
      view.figure(result, {
        calc,
        values,
        labels,
        outline: data?.outline,
        screened: screening && dataset?.screened(screening),
      });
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
    const onNews = ({ share, result }: { share: number; result?: object }): void => {
      if (result) show(result, { task: "resampling", share });
      else if (!resampling.aborted) publish({ progress: { task: "resampling", share } });
    };
    resampling.addEventListener("abort", () => outcome.progress && publish({ progress: { task: "cancelled" } }));
    const name = view.name as keyof Calculator["plan"];
    show(
      await Team.current.call(
        "analyse",
        { dataset: dataset?.id, view: name, values: libraryValues(view, values) },
        { onNews, signal: resampling },
      ),
      undefined,
    );
  } catch (error) {
    if (!resampling.aborted) request.publish({ data: outcome.data, problems: failure(error, view) });
  }
}
