import { type StudiesResult, studyFigures } from "aucalc";
import * as dataKinds from "../params/data-kinds.ts";
import * as kinds from "../params/kinds.ts";
import { splitNames } from "../params/list-text.ts";
import type { Parameter, Settings } from "../params/settings.ts";
import { recognisedColumns, roleNames } from "./questions/studies.ts";
import { studiesReport } from "./report/studies.ts";
import { readingParameters, tableParameters } from "./shared/data-parameters.ts";
import { aucsFigure } from "./studies/aucs.ts";
import { tablesFigure } from "./studies/tables.ts";
import type { Values } from "./studies/words.ts";
import { defineView } from "./view.ts";

const pools =
  (pool: string) =>
  (settings: Settings): boolean =>
    (settings["pool"] || "counts") === pool;

function column(name: keyof typeof roleNames, help: string, applies?: Parameter["applies"]): Parameter {
  const isNeeded = name === "auc" || studyFigures.counts.some((each) => each === name);
  return {
    name,
    label: roleNames[name],
    help,
    kind: dataKinds.column("any"),
    placeholder: isNeeded ? undefined : "none",
    terse: true,
    folded: "filled",
    of: "table",
    applies,
  };
}

const named = (parameters: Parameter[], ...names: string[]): Parameter[] =>
  parameters.filter(({ name }) => names.includes(name));

export const studies = defineView<Values, StudiesResult>({
  name: "studies",
  label: "Pool",
  group: "Studies",
  question: "What do several studies say together?",
  intro: "Pool their 2×2 tables or their AUCs, and see what to expect in a new setting.",
  sections: [
    { id: "ratios", title: "Likelihood ratios, and how the studies differ", panels: ["measures"] },
    { id: "by-subgroup", title: "Subgroups", panels: ["subgroups"] },
    { id: "each-study", title: "Each study’s influence", panels: ["influence"] },
  ],
  names: ["caseLabel", "controlLabel", "markerLabel"],
  example: { example: "simulated-review" },
  data: { firstColumns: recognisedColumns, report: studiesReport },
  parameters: [
    ...named(tableParameters(["simulated-review", "simulated-validations"]), "example", "sheet", "encoding", "rows"),
    {
      name: "omit",
      label: "Studies",
      help: "Untick a study to leave it out. What you type or paste here goes into the link.",
      kind: {
        control: "studies",
        of: "label",
        allowed: "the names of the studies to leave out, separated by commas, or as a JSON list",
        parse: splitNames,
        print: (names) => (names.length > 0 ? dataKinds.printNames(names) : ""),
      },
      of: "label",
    },
    {
      name: "prevalences",
      label: "Prevalence where it will be used",
      help: "Up to three, for the summary of findings. By default, the studies’ median.",
      kind: kinds.numbers(kinds.risk, "Prevalence", 1, 3),
      terse: true,
      applies: pools("counts"),
    },
    {
      name: "group",
      label: "Subgroups",
      help: "A column that sorts the studies into at most 8 groups.",
      kind: dataKinds.column("categories"),
      placeholder: "none",
      terse: true,
      of: "table",
    },
    {
      name: "pool",
      label: "Each study gives",
      help: "By default its four counts, if the table has them.",
      kind: kinds.choice({ counts: "A 2×2 table", auc: "An AUC" }),
      terse: true,
      folded: "filled",
      of: "table",
    },
    ...studyFigures.counts.map((name) => column(name, "Their column. A usual heading is recognised.", pools("counts"))),
    column("auc", "Its column. A usual heading is recognised.", pools("auc")),
    column("se", "The column of the AUC’s standard error.", pools("auc")),
    column("aucLow", "Of the AUC’s 95% interval, which serves where there is no standard error.", pools("auc")),
    column("aucHigh", "The other end of that interval.", pools("auc")),
    column("people", "The study’s size, which serves where there is no interval either.", pools("auc")),
    column("cases", "How many of those people had the outcome.", pools("auc")),
    column("label", "The column that names each study."),
    column("year", "A column that is added to the name."),
    ...named(readingParameters, "decimalMark"),
  ],
  figure: (result, { values, labels }) =>
    result.pool === "counts" ? tablesFigure(result, values, labels) : aucsFigure(result, values, labels),
});
