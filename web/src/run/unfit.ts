// Which of the choices made for one table still fit the next.
import { columnsInFormula, levelKey, listed, type Outline, valueNamed } from "aucalc";
import type { Cells } from "../params/data-kinds.ts";
import { listedFormulas, printFormulas } from "../params/formula-kinds.ts";
import { emptied, type Form, type Parameter, parse, print, type Settings } from "../params/settings.ts";
import { columnNamed, valuesOf } from "../views/questions/columns.ts";

interface Tables {
  next: Outline;
  last: Outline | undefined;
}

/** The part of a value that still fits, if any does, and the names of what does not. */
type Fit = [kept: unknown, lost: string[]];

const keysIn = (outline: Outline | undefined, name: string | undefined): string[] => {
  const column = outline && columnNamed(outline, name);
  return column ? valuesOf(column).map(({ label }) => levelKey(label)) : [];
};

function fitColumns(lists: string[][], { next }: Tables): [string[][], string[]] {
  const kept = lists.map((list) => list.filter((name) => columnNamed(next, name)));
  // A model that is left empty, or the same as the one before, goes.
  const distinct = kept.filter((list, i) => list.length > 0 && list.join() !== kept[i - 1]?.join());
  return [distinct, [...new Set(lists.flat())].filter((name) => !columnNamed(next, name))];
}

/** An answer about a column's codes covers only those that it was asked about. */
function fitCells(said: Cells, { next, last }: Tables, asksCodes: boolean): Fit {
  const isCovered = (name: string): boolean => {
    const [column, before] = [columnNamed(next, name), last && columnNamed(last, name)];
    return column !== undefined && (!asksCodes || !before || column.codes.every((code) => before.codes.includes(code)));
  };
  if (Array.isArray(said)) return [said, []];
  const kept = Object.entries(said).filter(([name]) => isCovered(name));
  return [kept.length > 0 ? Object.fromEntries(kept) : undefined, Object.keys(said).filter((name) => !isCovered(name))];
}

/** A list that places every value of a column does not fit one that has new values. */
function fitValues(labels: string[], column: string | undefined, { next, last }: Tables, placesAll: boolean): Fit {
  if (columnNamed(next, column)?.formula !== undefined) return [labels, []];
  const [present, before] = [keysIn(next, column), keysIn(last, column)];
  const absent = labels.filter((label) => !present.includes(levelKey(label)));
  const hasNew = placesAll && before.length > 0 && present.some((key) => !before.includes(key));
  if (absent.length > 0) return [undefined, absent];
  return hasNew ? [undefined, labels.length > 0 ? labels : ["none"]] : [labels, []];
}

function fit({ name, kind, of = "" }: Parameter, value: unknown, settings: Settings, tables: Tables): Fit {
  if (name === "stack" || name === "total") return [value, []];
  if (name === "sheet") return tables.next.sheet === undefined ? [undefined, [value as string]] : [value, []];
  if (kind.control === "models") {
    const [kept, lost] = fitColumns(value as string[][], tables);
    return [kept.length > 0 ? kept : undefined, lost];
  }
  if ("holds" in kind) {
    if (kind.holds === "cells") return fitCells(value as Cells, tables, name === "missingCodes");
    const [[kept], lost] = fitColumns([[value as string | string[]].flat()], tables);
    return [kind.holds === "column" ? kept?.[0] : kept, lost];
  }
  const isRole = name === "nonevent" || name === "competing";
  if (isRole || "of" in kind) {
    // 1 marks the cases beside 0, but may mark the controls beside 2.
    const present = keysIn(tables.next, settings[of]);
    const kept = keysIn(tables.last, settings[of]).filter((key) => present.includes(key));
    const isRecoded = name === "event" && kept.length <= (value as string[]).length;
    const placesAll = isRecoded || isRole || kind.control === "grades";
    return fitValues(value as string[], settings[of], tables, placesAll);
  }
  return [value, []];
}

/** "Marker “crp”". */
export const choiceNamed = ({ label }: Parameter, values: string[]): string =>
  `${label} ${listed(values.map(valueNamed))}`;

/** A formula fits if its columns do. The columns that it makes are then the table's too, of values as yet unknown. */
function fitFormulas(
  form: Form,
  given: Settings,
  table: Outline,
): { settings: Settings; unfit: string[]; next: Outline } {
  const next = { ...table, columns: [...table.columns] };
  const [settings, unfit] = [{ ...given }, [] as string[]];
  const fits = (parameter: string, name: string, formula: string): boolean => {
    if (columnsInFormula(formula).every((column) => columnNamed(next, column))) return true;
    unfit.push(
      choiceNamed(
        form.parameters.find((each) => each.name === parameter)!,
        [name],
      ),
    );
    return false;
  };
  const kept: ReturnType<typeof listedFormulas> = [];
  for (const [name, formula] of listedFormulas(given["computed"])) {
    if (!fits("computed", name, formula)) continue;
    kept.push([name, formula]);
    next.columns.push({ name, formula, codes: [] } as never);
  }
  if (unfit.length > 0) settings["computed"] = printFormulas(kept);
  for (const name of ["where", "validateOn"])
    if (given[name] && !fits(name, given[name], given[name])) settings[name] = "";
  return { settings, unfit, next };
}

/** The settings without what does not fit, and the names of that. */
export function withoutUnfit(form: Form, given: Settings, read: Tables): { settings: Settings; unfit: string[] } {
  const { unfit, next, ...start } = fitFormulas(form, given, read.next);
  const tables = { next, last: read.last };
  let { settings } = start;
  for (const parameter of form.parameters) {
    const { name } = parameter;
    const value = parse(form, settings).values[name];
    const [kept, lost] = value === undefined ? [value, []] : fit(parameter, value, settings, tables);
    if (lost.length === 0) continue;
    unfit.push(choiceNamed(parameter, lost));
    settings = { ...emptied(form, settings, name), [name]: print(parameter, kept) };
  }
  return { settings, unfit };
}
