import { type ComparedCurve, type CompareParameters, type CompareResult, defaults } from "aucalc";
import {
  decimal,
  interval,
  people,
  pNumber,
  precise,
  pValue,
  ratio,
  say,
  signed,
  strong,
  withInterval,
} from "../figure/format.ts";
import { line, quiet } from "../figure/series.ts";
import type { Action, Colour, Plot, Sentence, Series, Table } from "../figure/types.ts";
import * as dataKinds from "../params/data-kinds.ts";
import method from "./methods/compare.md";
import { compareReport } from "./report/markers.ts";
import { areaRows, areasNote } from "./shared/areas.ts";
import { carryGain } from "./shared/carry.ts";
import { rocChart } from "./shared/charts.ts";
import * as data from "./shared/data-parameters.ts";
import { directionStated, groupSizes, rangeShade, rangeStated, rowsUsed, weakEvidence } from "./shared/data-words.ts";
import { keyFigure } from "./shared/measures.ts";
import * as shared from "./shared/parameters.ts";
import { likelyGroup, likelyMarker, withOutcome } from "./shared/suggestions.ts";
import { isShown } from "./shared/words.ts";
import { defineView, type Filled } from "./view.ts";

type Values = Filled<CompareParameters, "direction" | "otherDirection" | "replicates" | "seed">;

const nameOf = ({ name }: ComparedCurve, { group }: Values): string =>
  group === undefined ? name : `${group} = ${name}`;

function verdict(result: CompareResult, values: Values): Sentence {
  const whole = result.recommended === "auc";
  const [difference, p] = whole ? [result.difference, result.p] : [result.partialDifference, result.partialP];
  const [better, worse] = (
    difference.estimate >= 0 ? [result.first, result.second] : [result.second, result.first]
  ) as [ComparedCurve, ComparedCurve];
  const [area, format] = whole ? (["auc", decimal] as const) : (["partialAuc", precise] as const);
  const figures = `${whole ? "AUC" : "partial AUC"} ${format(better[area].estimate)} against ${format(worse[area].estimate)}`;
  const where = whole ? "" : ` at ${rangeStated(values)}`;
  if (p === undefined)
    return say`${nameOf(better, values)} against ${nameOf(worse, values)}${where}: ${strong(figures)}.`;
  if (isShown(p))
    return say`${strong(nameOf(better, values))} does better than ${nameOf(worse, values)}${where}: ${figures}, ${strong(pValue(p))}.`;
  return say`These data show ${strong("no clear difference")} between ${nameOf(better, values)} and ${nameOf(worse, values)}${where}: ${figures}, ${strong(pValue(p))}.`;
}

function reason(result: CompareResult, values: Values): Sentence {
  const leaning = [result.first, result.second]
    .filter(({ fit }) => fit?.asymmetric)
    .map((curve) => nameOf(curve, values));
  if (leaning.length > 0) {
    return say`${leaning.length === 2 ? "Both curves are" : `The curve of ${leaning[0]} is`} asymmetric, and a whole AUC can then hide where a marker does well. So by Parodi’s rule the ${strong("partial AUCs")} are the comparison to trust. The whole AUCs give ${pValue(result.p)}.`;
  }
  const other = result.partialP === undefined ? "" : ` The partial AUCs give ${pValue(result.partialP)}.`;
  return say`Neither curve is shown to be asymmetric${weakEvidence(...[result.first, result.second].flatMap(({ cases, controls }) => [cases, controls]))}. So by Parodi’s rule the ${strong("whole AUCs")} are the comparison to trust.${other}`;
}

function directions({ paired, second }: CompareResult, { marker, direction, otherDirection }: Values): string {
  if (!paired) return directionStated(marker, direction);
  return direction === otherDirection
    ? directionStated(`${marker} or ${second.name}`, direction)
    : `${directionStated(marker, direction)} ${directionStated(second.name, otherDirection)}`;
}

function charts(result: CompareResult, values: Values): Plot[] {
  const { first, second } = result;
  const curves = (label: (curve: ComparedCurve) => string): Series[] => [
    line(label(first), "model", first.roc),
    line(label(second), "other", second.roc, "dashed"),
  ];
  const symmetric = (curve: ComparedCurve, colour: Colour): Series =>
    quiet({ ...line(`${nameOf(curve, values)}, constant DOR`, colour, curve.constantDorRoc, "dotted"), mark: "guide" });
  const whole = rocChart(
    `From ${groupSizes(result)}. The AUCs’ 95% logit intervals are ${interval(first.logit.auc, decimal)} and ${interval(second.logit.auc, decimal)}. The shaded strip is the range of the partial AUC, and the dotted curves are the symmetric ones with the same AUCs. After Parodi’s figures 6 and 7.`,
    [
      quiet(rangeShade(values)),
      symmetric(first, "model"),
      symmetric(second, "other"),
      ...curves((curve) => `${nameOf(curve, values)}, AUC ${decimal(curve.auc.estimate)}`),
    ],
  );
  const near = rocChart(
    `The range of the partial AUC, ${rangeStated(values)}, enlarged.`,
    curves((curve) => nameOf(curve, values)),
  );
  const zoom =
    values.minSensitivity === undefined
      ? { x: { ...near.x, max: values.maxFpr ?? 1 } }
      : { y: { ...near.y, min: values.minSensitivity } };
  return [
    { ...whole, title: "ROC curves" },
    { ...near, ...zoom, id: "partial", title: "The partial range", square: false },
  ];
}

function tables(result: CompareResult, values: Values): Table[] {
  const { first, second, metzKronman, recommended } = result;
  const both = (label: string, cell: (curve: ComparedCurve) => string): string[] => [label, cell(first), cell(second)];
  const trusted = (test: string): string => (test === recommended ? " (recommended)" : "");
  return [
    {
      id: "tests",
      title: `${nameOf(first, values)} minus ${nameOf(second, values)}`,
      columns: ["Comparison", "Difference", "95% interval", "p"],
      rows: [
        [
          `Whole AUC, DeLong’s test${trusted("auc")}`,
          signed(decimal)(result.difference.estimate),
          interval(result.difference, decimal),
          pNumber(result.p),
        ],
        [
          `Raw partial AUC, bootstrap test${trusted("partial")}`,
          signed(precise)(result.partialDifference.estimate),
          interval(result.partialDifference, precise),
          pNumber(result.partialP),
        ],
        ...(metzKronman
          ? [
              [
                "Both binormal parameters, Metz and Kronman’s test",
                `χ² = ${ratio(metzKronman.chiSquare)}`,
                "–",
                pNumber(metzKronman.p),
              ],
            ]
          : []),
      ],
      note: `${result.paired ? "The tests are paired, on the rows complete for both markers." : "The two groups are independent."} The partial AUC is over ${rangeStated(values)}.`,
    },
    {
      id: "measures",
      title: "Each curve",
      columns: ["Measure", nameOf(first, values), nameOf(second, values)],
      rows: [
        both("Cases, controls", ({ cases, controls }) => `${people(cases)}, ${people(controls)}`),
        ...areaRows.map(([label, pick, format]) => both(label, (curve) => withInterval(pick(curve), format))),
        both("Binormal fit: a, b", ({ fit }) => (fit ? `${decimal(fit.a)}, ${decimal(fit.b)}` : "–")),
        both("Test of symmetry (b = 1), p", ({ fit }) => pNumber(fit?.p)),
      ],
      note: areasNote,
    },
  ];
}

export const compare = defineView<Values, CompareResult>({
  name: "compare",
  label: "Compare",
  group: "From your data",
  question: "Is one ROC curve better than the other?",
  intro: "Two markers in the same people, or one marker in two groups.",
  method,
  example: { example: "wisconsin", outcome: "diagnosis", marker: "radius" },
  data: {
    suggest(given, outline) {
      const settings = withOutcome(data.withExampleSettings(given), outline);
      const marker = settings["marker"] || likelyMarker(outline, [settings["outcome"], settings["other"]]);
      const [second, likely] = "group" in settings ? ["group", likelyGroup] : ["other", likelyMarker];
      return { ...settings, marker, [second]: settings[second] || likely(outline, [settings["outcome"], marker]) };
    },
    report: compareReport,
  },
  alternatives: [
    {
      label: "Compare with",
      options: [
        { label: "A second marker", names: ["other"] },
        { label: "Another group", names: ["group"] },
      ],
    },
    data.rangeAlternative,
  ],
  parameters: shared.withDefaults(defaults.compare, [
    ...data.tableParameters(["wisconsin"]),
    ...data.markerParameters("marker", "Marker"),
    ...data.markerParameters("other", "Second marker"),
    {
      name: "group",
      label: "Groups",
      help: "The column that splits the people in two.",
      kind: dataKinds.column("categories"),
      terse: true,
      of: "table",
    },
    {
      name: "groups",
      label: "Groups to compare",
      help: "Two of its values, where it has more.",
      kind: dataKinds.values("groups", "group"),
      terse: true,
      applies: (settings) => "group" in settings,
      of: "group",
    },
    ...data.rangeParameters,
    {
      ...shared.statedPrevalence,
      help: "Carried into the other views. The comparison does not depend on it.",
      folded: true,
    },
    data.replicates,
    data.seed,
    ...data.readingParameters,
  ]),
  figure(result, { values }) {
    const { first, second, paired } = result;
    const notes = [...result.notes];
    const actions: Action[] = [];
    for (const [curve, parameter] of [
      [first, "direction"],
      [second, paired ? "otherDirection" : "direction"],
    ] as const) {
      if (curve.auc.estimate < 0.5) {
        notes.push(`The AUC of ${nameOf(curve, values)} is under 0.5. Check its direction.`);
        actions.push({
          label: `Reverse ${paired ? curve.name : values.marker}`,
          set: { [parameter]: values[parameter] === "lower" ? "higher" : "lower" },
        });
      } else if (curve.partialBelowChance)
        notes.push(
          `The partial AUC of ${nameOf(curve, values)} is below chance, where its standardised value has no clear meaning.`,
        );
    }
    return {
      answer: verdict(result, values),
      detail: reason(result, values),
      basis: `${rowsUsed(result)} ${directions(result, values)}`,
      headline: [
        keyFigure("auc", first.logit.auc, `AUC (logit interval), ${nameOf(first, values)}`),
        keyFigure("auc", second.logit.auc, `AUC (logit interval), ${nameOf(second, values)}`),
        keyFigure("deltaAuc", result.difference, "Difference in AUC"),
        keyFigure("idi", result.partialDifference, "Difference in partial AUC"),
      ],
      notes,
      actions,
      onward: {
        label: "In theory",
        links: carryGain([first.auc.estimate, second.auc.estimate], values.prevalence),
      },
      charts: charts(result, values),
      tables: tables(result, values),
    };
  },
});
