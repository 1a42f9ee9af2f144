import type { CutoffRule, MarkerResult, ScreenedColumn } from "aucalc";
import { interval, lowerFirst, people, shortPercent, upperFirst, withInterval } from "../../figure/format.ts";
import type { Action, Table } from "../../figure/types.ts";
import { awaitsPrevalence, waitingNote } from "../questions/prevalence.ts";
import { areaRows, areasNote, shapeRows } from "../shared/areas.ts";
import { prevalenceStated, rangeStated } from "../shared/data-words.ts";
import { measures, predictiveValues, show, testMeasures } from "../shared/measures.ts";
import { estimateColumns, estimateRow, estimateRows } from "../shared/rows.ts";
import { cellsTable, countsRows } from "../shared/two-by-two.ts";
import { diseaseName } from "../shared/words.ts";
import { horizonNamed } from "../time/words.ts";
import type { Labels } from "../view.ts";
import { cutoffText, isNoCutoff, shortCutoff, type Shown, type Values } from "./cutoff-text.ts";
import { validationTable } from "./validation.ts";
import { zonesAlone, zonesTable } from "./zones.ts";

const rates = ["sensitivity", "specificity"] as const;

export function ruleNames({ threshold }: MarkerResult, { target }: Values): Record<CutoffRule, string> {
  return {
    youden: "Highest Youden index",
    equal: "Equal sensitivity and specificity",
    specificity: `Specificity at least ${shortPercent(target)}`,
    sensitivity: `Sensitivity at least ${shortPercent(target)}`,
    cost: `Least cost at a threshold of ${shortPercent(threshold)}`,
  };
}

function areas(result: MarkerResult, values: Values): Table {
  return {
    id: "measures",
    title: "The whole curve",
    columns: estimateColumns,
    rows: [
      ...areaRows.map(([label, format, pick]) => estimateRow(label, pick(result), format)),
      ...estimateRows(["observedAccuracy"], result),
      ...shapeRows(result.fit).map((row) => [...row, ""]),
    ],
    note: `The partial AUC is over ${rangeStated(values)}, with intervals from the bootstrap. ${areasNote(result)}`,
  };
}

function chosen(result: MarkerResult, values: Values): Table {
  const rules = Object.entries(ruleNames(result, values)) as [CutoffRule, string][];
  const ties = result.youden.slice(1, 6).map(({ cutoff }) => cutoffText(cutoff, result, values));
  const tied =
    ties.length === 0
      ? ""
      : ` ${people(result.youden.length)} cut-offs share the highest Youden index; the others ${result.youden.length > 6 ? "include" : "are"} ${ties.join(", ")}.`;
  return {
    id: "rules",
    title: `Cut-offs chosen from ${result.validation ? "the development rows" : "these data"}`,
    columns: [
      "Rule",
      "Positive if",
      "TP, FN, FP, TN",
      ...rates.map((rate) => measures[rate].name),
      ...rates.map((rate) => `Corrected ${lowerFirst(measures[rate].name)}`),
    ],
    rows: rules.map(([rule, name]) => {
      const { cutoff, cells, corrected } = result.chosen[rule];
      return [
        name,
        isNoCutoff(cutoff, cells)
          ? `no cut-off ${rule === "cost" ? "beats treating no one" : "reaches it and finds a case"}`
          : cutoffText(cutoff, result, values),
        [cells.tp, cells.fn, cells.fp, cells.tn].join(", "),
        ...rates.map((rate) => withInterval(result.chosen[rule][rate], show[rate])),
        ...rates.map((rate) => show[rate](corrected?.[rate])),
      ];
    }),
    choices: rules.map(([rule]) => ({ rule, cutoff: "" })),
    current: values.cutoff === undefined ? rules.findIndex(([rule]) => rule === values.rule) : undefined,
    note: `A cut-off does better on the rows that chose it than it will on new patients. The corrected values take that optimism off, by repeating the choice in each bootstrap resample.${tied}`,
  };
}

function allCutoffs(result: MarkerResult, values: Values): Table {
  const { rows, total, page, pages } = result.cutoffs;
  const { cells } = result.atCutoff;
  const waits = awaitsPrevalence(values);
  const shown = [...rates, "youden", ...(waits ? [] : predictiveValues)] as const;
  const turn = (label: string, to: number): Action[] =>
    to >= 1 && to <= pages ? [{ label, set: { cutoffPage: String(to) } }] : [];
  return {
    id: "cutoffs",
    title: `All ${people(total)} cut-offs${result.validation ? " in the development rows" : ""}`,
    columns: ["Positive if", "TP", "FN", "FP", "TN", ...shown.map((name) => measures[name].short)],
    rows: rows.map((row) => [
      cutoffText(row.cutoff, result, values),
      ...[row.tp, row.fn, row.fp, row.tn].map(people),
      ...shown.map((name) => show[name](row[name])),
    ]),
    choices: rows.map(({ cutoff }) => ({ cutoff: String(shortCutoff(cutoff, result)) })),
    current: rows.findIndex(({ tp, fp }) => tp === cells.tp && fp === cells.fp),
    actions: [
      ...turn("Stricter", page - 1),
      ...turn("More lenient", page + 1),
      { label: "Save all as CSV", save: "cutoffs" },
    ],
    note: `${pages > 1 ? `Page ${people(page)} of ${people(pages)}. ` : ""}TP and FP are true and false positives, and FN and TN false and true negatives.${waits ? "" : " PPV and NPV are the predictive values."}`,
  };
}

/** A list of thousands of columns is formatted once. */
const screenTables = new WeakMap<ScreenedColumn[], Pick<Table, "rows" | "sorting" | "choices">>();

function screenTable(columns: ScreenedColumn[], labels: Labels): Table {
  const strength = ({ auc }: ScreenedColumn): number | undefined => auc && Math.abs(auc.estimate - 0.5);
  const listing = screenTables.get(columns) ?? {
    rows: columns.map((each) => [
      each.name,
      each.auc ? show.auc(each.auc.estimate) : "needs attention",
      interval(each.aucLogit, show.auc),
      show.auc(strength(each)),
      people(each.cases),
      people(each.controls),
    ]),
    sorting: {
      keys: columns.map((each) => [
        each.name,
        each.auc?.estimate,
        each.aucLogit?.low,
        strength(each),
        each.cases,
        each.controls,
      ]),
      column: 3,
    },
    choices: columns.map(({ name }) => ({ marker: name })),
  };
  screenTables.set(columns, listing);
  return {
    id: "columns",
    title: "Every numeric column",
    columns: [
      "Column",
      measures.auc.name,
      "95% interval",
      "Distance from 0.5",
      labels.caseLabel ?? "Cases",
      labels.controlLabel ?? "Controls",
    ],
    ...listing,
    note: `Higher values point to ${diseaseName(labels)} here, so an AUC under 0.5 means that lower ones do. The best of many columns is partly luck: confirm it in new data.`,
  };
}

export function markerTables(
  result: Shown,
  values: Values,
  labels: Labels,
  screened: ScreenedColumn[] | undefined,
): Table[] {
  const { atCutoff } = result;
  const none = isNoCutoff(result.cutoff, atCutoff.cells);
  const rule = none
    ? "with no cut-off, and nobody positive"
    : `at ${labels.markerLabel ?? result.marker} ${cutoffText(result.cutoff, result, values)}`;
  const waits = awaitsPrevalence(values);
  const assumed = waits
    ? waitingNote
    : `At ${prevalenceStated(values.prevalence, atCutoff.prevalence)}; net benefit at a threshold of ${shortPercent(result.threshold)}.`;
  // The first of these is open.
  const leading = [
    ...(result.zones.length > 0 ? [zonesTable(result, values, labels)] : []),
    ...(result.developed ? [validationTable(result, values, labels)] : []),
  ];
  const { developed = result } = result;
  const tables: Table[] = [
    ...leading.map((table, i) => (i > 0 ? { ...table, section: "this-cutoff" } : table)),
    areas(result, values),
    {
      id: "at-cutoff",
      title: upperFirst(rule),
      columns: estimateColumns,
      rows: waits ? estimateRows(testMeasures, atCutoff) : countsRows(atCutoff),
      note: `${values.cutoff === undefined && !none && !result.developed ? "Apparent values: these data chose the cut-off. " : ""}${assumed} ${atCutoff.notes.join(" ")}`.trim(),
    },
    {
      ...cellsTable(atCutoff.cells, labels, `2×2 table ${rule}`),
      section: leading.length > 0 ? "this-cutoff" : undefined,
      note:
        values.weight || result.censored > 0
          ? `These are the people as they were counted${result.censored > 0 ? `, without the ${people(result.censored)} censored before ${horizonNamed(result)}` : ""}. Every rate is weighted, and so does not follow from them.`
          : undefined,
    },
    chosen(developed, values),
    allCutoffs(developed, values),
    ...(screened && screened.length > 1 ? [screenTable(screened, labels)] : []),
  ];
  return zonesAlone(result, values) ? tables.filter(({ id }) => id !== "at-cutoff" && id !== "cells") : tables;
}
