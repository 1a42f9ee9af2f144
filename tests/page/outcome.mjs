// A view's outcome for some settings, computed here rather than in a worker.
import { load, outline, readTable } from "aucalc";
import { complete, libraryValues, parse } from "../../web/src/params/settings.ts";
import { unpackRows } from "../../web/src/run/packed-rows.ts";
import { examples } from "../../web/src/views/examples/index.ts";

const calc = await load();

const sourceOf = ({ example, rows }) => (example ? examples.get(example).table(calc) : unpackRows(rows));

export async function outcomeOf(view, given) {
  let settings = complete(view, given);
  const tables = view.data ? [await readTable(await sourceOf(settings))] : [];
  if (view.data)
    settings = view.data.suggest(settings, { ...outline(tables[0]), skewed: calc.skewedColumns(tables[0]) });
  const { values, problems } = parse(view, settings);
  if (problems.length > 0) return { settings, problems };
  try {
    const result = calc[view.name](...tables, libraryValues(view, values));
    const screening = view.data?.screening?.(values);
    const screened = screening && [...calc.screen(...tables, screening)];
    return { settings, problems, result, figure: view.figure(result, { calc, values, labels: {}, screened }) };
  } catch (error) {
    if (error.name !== "InputError") throw error;
    return { settings, problems: [error] };
  }
}
