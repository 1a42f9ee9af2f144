// Takes the work out of a visit to the page, and puts it back.
import type { ParameterViews } from "aucalc";
import { canonical, only, type Settings } from "../../params/settings.ts";
import { Dataset } from "../../run/dataset.ts";
import { TestKeeper } from "../../run/record/keeper.ts";
import type { Session } from "../../run/session.ts";
import { linkedTableName } from "../../run/sources.ts";
import { viewNamed } from "../../views/catalogue.ts";
import type { View } from "../../views/view.ts";
import type { Trail } from "../trail/trail.ts";
import type { Work } from "./work-file.ts";

/** The name of the user's table, if it is open and so could be saved. */
export function openTable({ sources }: Session, { table }: Trail): string | undefined {
  return table.entries?.["rows"] ? linkedTableName : sources.own?.name;
}

export async function takeWork(session: Session, trail: Trail, withRows: boolean): Promise<Work> {
  const { state, sources, tests } = session;
  // Rows that came in a link are among the settings.
  const kept = (settings: Settings): Settings => (withRows || !settings["rows"] ? settings : { ...settings, rows: "" });
  const work = {
    view: state.viewName,
    views: Object.fromEntries([...trail.left].map(([name, settings]) => [name, kept(settings)])),
    test: tests?.own.record,
  };
  const settings = trail.table.entries;
  const name = openTable(session, trail) ?? sources.awaited;
  if (!settings || name === undefined) return work;
  // On the page, a table is a file or pasted text.
  const source = withRows && !settings["rows"] ? ((await sources.own?.source()) as Blob | string) : undefined;
  return {
    ...work,
    table: {
      name,
      settings: kept(settings),
      file: source === undefined ? source : new Blob([source]),
      second: source === undefined ? source : sources.own?.second,
    },
  };
}

/** A view's settings are saved as a link writes them, and the test's figures as they were typed, such as "1 in 15". */
function asTyped(view: View, left: Settings, figures: Settings = {}): Settings {
  const written = canonical(view, { ...left, ...only(figures, Object.keys(left)) });
  return {
    ...left,
    ...only(
      figures,
      Object.keys(left).filter((name) => written[name] === left[name]),
    ),
  };
}

/** Returns the entries with which to open its view. */
export function putWork(work: Work, session: Session, trail: Trail, calc: ParameterViews): Settings {
  const { state, sources } = session;
  const { table } = work;
  const file = table?.file;
  // Another open table must not take the settings that were made for this one.
  if (file) sources.replaceOwn(new Dataset(table.name, () => file, {}, table.second));
  else if (sources.own?.name !== table?.name) sources.replaceOwn(undefined);
  sources.awaited = table?.name;
  state.startOver(sources.own !== undefined);

  session.tests = new TestKeeper(calc, state);
  if (work.test) session.tests.own.restore(work.test, work.views["counts"]);
  trail.left.clear();
  for (const [name, settings] of Object.entries(work.views)) trail.left.set(name, settings);
  trail.table.restore(table?.settings, sources.own?.source);
  const left = work.views[work.view];
  return left
    ? asTyped(viewNamed(work.view)!, left, work.test?.figures)
    : trail.entriesFor({ name: work.view as never });
}
