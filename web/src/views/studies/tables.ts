// The figure of pooled 2×2 tables.
import type { Estimate } from "aucalc";
import type { Plot, Series } from "../../figure/charts.ts";
import {
  expectedPeople,
  type Format,
  interval,
  people,
  percent,
  pValue,
  ratio,
  say,
  shortPercent,
  strong,
  withInterval,
} from "../../figure/format.ts";
import { line, point, weak } from "../../figure/series.ts";
import type { Figure, Sentence, Table } from "../../figure/types.ts";
import { carryCutoff } from "../shared/carry.ts";
import { axisOf, rocChart } from "../shared/charts.ts";
import { likelihoodRatios, measures } from "../shared/measures.ts";
import { estimateColumns, estimateRows, keyFigure } from "../shared/rows.ts";
import { casesNoun, controlsNoun, testName } from "../shared/words.ts";
import type { Labels } from "../view.ts";
import {
  across,
  forestOf,
  influenceTable,
  leftOut,
  studiesCounted,
  subgroupNames,
  subgroupsStated,
  type Tables,
  type Values,
} from "./words.ts";

const rates = ["sensitivity", "specificity"] as const;
const ratios = [...likelihoodRatios, "dor"] as const;
const wholePercent = (share = 0): string => (100 * share).toFixed(0);

function answer(result: Tables, labels: Labels): Sentence {
  const ranges = rates.flatMap((rate) => {
    const range = result[`${rate}Prediction`];
    return range ? [`a ${rate} of ${percent(range.low)} to ${percent(range.high)}`] : [];
  });
  const [found, cleared] = rates.map((rate) => strong(percent(result[rate].estimate)));
  const elsewhere = ranges.length > 0 ? ` In a new setting, expect ${ranges.join(" and ")}.` : "";
  return say`${across(result)}, ${testName(labels)} finds ${found!} of ${casesNoun(labels)} and clears ${cleared!} of ${controlsNoun(labels)}.${elsewhere}`;
}

function detail(result: Tables, values: Values, labels: Labels): Sentence {
  const { prevalence, tp, fn, fp } = result.findings[0]!;
  const whose = values.prevalences?.length ? "a prevalence of" : "the studies’ median prevalence,";
  const [found, missed, alarms] = [tp, fn, fp].map(({ estimate }) => strong(expectedPeople(estimate)));
  return say`In 1,000 people at ${whose} ${shortPercent(prevalence)}, it would on average find ${found!} ${casesNoun(labels)}, miss ${missed!} and raise ${alarms!} false alarms.${subgroupsStated(result, values)}`;
}

function summaryRoc(result: Tables): Plot {
  const { studies, summaryCurve, confidenceRegion, predictionRegion, sensitivity, specificity } = result;
  const rings = (label: string, colour: Series["colour"], isOut: boolean): Series => {
    const drawn = studies.filter(
      (study) => study.sensitivity && study.specificity && study.leftOut === (isOut ? "omitted" : undefined),
    );
    const x = drawn.map((study) => 1 - study.specificity!.estimate);
    return { label, mark: "rings", colour, x, y: drawn.map((study) => study.sensitivity!.estimate) };
  };
  const caption = [
    "Each ring is a study.",
    confidenceRegion.x.length > 0 &&
      "The confidence region is for the summary, and the prediction region for the true accuracy in a new setting.",
    summaryCurve.x.length > 0 && "The curve spans the studies’ false-positive rates.",
  ];
  const chart = rocChart(caption.filter(Boolean).join(" "), []);
  const series = [
    ...chart.series,
    rings("Studies", "control", false),
    rings("Left out", "reference", true),
    point("Summary", 1 - specificity.estimate, sensitivity.estimate, "model"),
    line("Summary curve", "model", summaryCurve),
    weak(line("95% confidence region", "ink", confidenceRegion)),
    weak(line("95% prediction region", "other", predictionRegion, "dashed")),
  ];
  return { ...chart, title: "Summary ROC plot", series: series.filter(({ x }) => x.length > 0) };
}

function findingsTable({ findings, used, cases, controls }: Tables, values: Values, labels: Labels): Table {
  const row = (name: string, key: Exclude<keyof (typeof findings)[0], "prevalence">, format: Format): string[] => [
    name,
    ...findings.map((each) => withInterval(each[key], format)),
  ];
  const count: Format = (value) => expectedPeople(value!);
  return {
    id: "findings",
    title: "Summary of findings, for 1,000 people tested",
    columns: ["Result (95% interval)", ...findings.map(({ prevalence }) => `Prevalence ${shortPercent(prevalence)}`)],
    rows: [
      row(`True positives: ${casesNoun(labels)} found`, "tp", count),
      row(`False negatives: ${casesNoun(labels)} missed`, "fn", count),
      row(`True negatives: ${controlsNoun(labels)} cleared`, "tn", count),
      row("False positives: false alarms", "fp", count),
      row("Risk after a positive result", "afterPositive", percent),
      row("Risk after a negative result", "afterNegative", percent),
    ],
    note: `From ${studiesCounted(used)}, with ${people(cases)} ${casesNoun(labels)} and ${people(controls)} ${controlsNoun(labels)}. The certainty of the evidence is yours to grade.${values.prevalences?.length ? "" : " The studies’ prevalence may not be yours."}`,
  };
}

function measuresTable(result: Tables): Table {
  const range = (rate: (typeof rates)[number]): Estimate | undefined => result[`${rate}Prediction`] as Estimate;
  return {
    id: "measures",
    title: "Summary accuracy",
    columns: estimateColumns,
    rows: [
      ...estimateRows([...rates, ...ratios], result),
      ...rates.map((rate) => [`${measures[rate].name} in a new setting`, "", interval(range(rate), percent)]),
      ...rates.map((rate) => [`SD of logit ${rate} between studies`, ratio(result[`${rate}Tau`]), ""]),
      ["Correlation of the two logits", ratio(result.correlation), ""],
    ],
    note: "A negative correlation suggests that the studies used different cut-offs. The summary point then stands for no one cut-off: read the curve.",
  };
}

function subgroupsTable(result: Tables, { group }: Values): Table {
  const names = subgroupNames(result);
  const shown = [...rates, "dor"] as const;
  return {
    id: "subgroups",
    title: `Accuracy by ${group}`,
    columns: ["Subgroup", ...shown.map((name) => measures[name].name)],
    rows: result.subgroups.map((each, i) => [
      names[i]!,
      ...shown.map((name) => withInterval(each[name], measures[name].format)),
    ]),
    note: `Likelihood-ratio test of equal sensitivity and specificity: ${pValue(result.subgroupP)}, allowing for the number of studies (by chi-square, ${pValue(result.subgroupChiSquareP)}). The subgroups share one variation between studies.`,
  };
}

export function tablesFigure(result: Tables, values: Values, labels: Labels): Figure {
  const { prevalence } = result.findings[0]!;
  const patient = carryCutoff(result, prevalence)[0]!;
  const entries = { ...(patient as { entries: Record<string, string> }).entries };
  const forest = forestOf<Tables["studies"][0]>(
    result,
    rates.map((rate) => ({ axis: axisOf(rate), reference: result[rate].estimate })),
    ({ estimate, low, high }) => {
      const limits = `${wholePercent(low)}–${wholePercent(high)}`;
      return estimate === undefined ? limits : `${wholePercent(estimate)} (${limits})`;
    },
    {
      of: (study) => rates.map((rate) => study[rate]),
      subgroups: result.subgroups.map((each) => rates.map((rate) => each[rate])),
      summary: rates.map((rate) => result[rate]),
      range: rates.map((rate) => result[`${rate}Prediction`]),
    },
    "Percentages, with Wilson’s 95% intervals.",
  );
  return {
    answer: answer(result, labels),
    detail: detail(result, values, labels),
    headline: [...rates, ...likelihoodRatios].map((name) => keyFigure(name, result[name])),
    basis: `${people(result.cases)} ${casesNoun(labels)} and ${people(result.controls)} ${controlsNoun(labels)}. ${leftOut(result)}`,
    notes: result.notes,
    onward: {
      label: "Use the summary",
      links: [
        patient,
        { label: "Net benefit", view: "utility", entries: { ...entries, threshold: entries["prevalence"]! } },
      ],
    },
    lists: { prevalences: result.findings.map((each) => each.prevalence) },
    charts: [summaryRoc(result), forest],
    tables: [
      findingsTable(result, values, labels),
      measuresTable(result),
      ...(result.subgroups.length > 0 ? [subgroupsTable(result, values)] : []),
      ...influenceTable(result.studies, ["Sensitivity", "Specificity"], (study) =>
        rates.map((rate) => percent(study[`${rate}Without`])),
      ),
    ],
  };
}
