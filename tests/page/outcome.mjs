// A view's outcome for some settings, computed here rather than in a worker.
import { load, outline, readTable } from "aucalc";
import { complete, libraryValues, parse } from "../../web/src/params/settings.ts";
import { problemOf } from "../../web/src/run/evaluate.ts";
import { unpackRows } from "../../web/src/run/packed-rows.ts";
import { readingOf } from "../../web/src/run/reading.ts";
import { examples } from "../../web/src/views/examples/index.ts";
import { openQuestion, settled } from "../../web/src/views/questions/index.ts";
import { formulaValues } from "../../web/src/views/shared/data-parameters.ts";

const calc = await load();

export async function tableOf(settings, file) {
  const { example, rows } = settings;
  const source = example ? examples.get(example).table(calc) : rows ? await unpackRows(rows) : file;
  const table = await readTable(source, readingOf(settings));
  return { table, profile: profileOf(table) };
}

const profileOf = (table) => ({ ...outline(table), skewed: calc.skewedColumns(table) });

async function answer(view, settings, { table, profile }, labels) {
  const tables = table ? [table] : [];
  const { values, problems } = parse(view, settings);
  if (problems.length > 0) return { problems };
  const question = table && openQuestion(view, settings, values, profile);
  if (question) return { problems: [question] };
  const result = calc[view.name](...tables, libraryValues(view, values));
  const doubt = view.data?.doubt?.(result, values);
  if (doubt) return { problems: [doubt] };
  const screening = view.data?.screening?.(values);
  const screened = screening && [...calc.screen(...tables, screening)];
  return { problems, result, figure: view.figure(result, { calc, values, labels, screened, outline: profile }) };
}

/** `file` is the user's own. */
export async function outcomeOf(view, given, file, labels = {}) {
  let settings = complete(view, given);
  try {
    const read = view.data ? await tableOf(settings, file) : {};
    const formulas = view.data && formulaValues(parse(view, settings).values);
    if (view.data) settings = settled(view, settings, read.profile);
    if (formulas)
      settings = settled(view, settings, (read.profile = profileOf(calc.withFormulas(read.table, formulas))));
    return { settings, outline: read.profile, ...(await answer(view, settings, read, labels)) };
  } catch (error) {
    if (error.name !== "InputError") throw error;
    return { settings, problems: [problemOf(error, view)] };
  }
}
