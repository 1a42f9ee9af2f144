import { defaults, type MarkerResult } from "aucalc";
import * as kinds from "../params/kinds.ts";
import { linear } from "../params/scales.ts";
import { markerAnswer, markerDetail } from "./marker/answer.ts";
import { cutoffStops, markerCharts } from "./marker/charts.ts";
import { shortCutoff, shownOf, type Values } from "./marker/cutoff-text.ts";
import { markerTables } from "./marker/tables.ts";
import { partsUsed } from "./marker/validation.ts";
import { hasZones, zoneParameters, zonesHeadline } from "./marker/zones.ts";
import { columnsWithParts, firstMarker } from "./questions/columns.ts";
import { opposite, reversal, swap } from "./questions/direction.ts";
import { awaitsPrevalence, prevalenceQuestion } from "./questions/prevalence.ts";
import { markerReport } from "./report/markers.ts";
import { carryAuc, carryCutoff } from "./shared/carry.ts";
import * as data from "./shared/data-parameters.ts";
import { directionStated, isOnShape, rowsUsed } from "./shared/data-words.ts";
import { likelihoodRatios, predictiveValues } from "./shared/measures.ts";
import * as shared from "./shared/parameters.ts";
import { keyFigure } from "./shared/rows.ts";
import { casesNoun } from "./shared/words.ts";
import { horizonSlider } from "./time/charts.ts";
import { earlierHorizon } from "./time/words.ts";
import { defineView } from "./view.ts";

export const marker = defineView<Values, MarkerResult>({
  name: "marker",
  label: "ROC curve",
  group: "Your data",
  question: "How well does this marker tell cases from controls?",
  intro: "Its ROC curve, areas, cut-offs and shape, from your own file.",
  sections: [
    { id: "over-time", title: "The AUC at other horizons", panels: ["auc-over-time"] },
    { id: "this-cutoff", title: "Every measure at this cut-off", panels: ["precision-recall", "at-cutoff"] },
    { id: "other-cutoffs", title: "Choose another cut-off", panels: ["rules", "cutoffs"] },
    { id: "areas", title: "Whole and partial AUC", panels: ["partial", "measures"] },
    { id: "other-markers", title: "Which column does best?", panels: ["columns"] },
    { id: "shape", title: "Theory: the shape of the curve", panels: ["theory", "polygon"] },
  ],
  names: ["caseLabel", "controlLabel", "markerLabel"],
  example: { example: "wisconsin", outcome: "diagnosis", marker: "radius" },
  data: {
    firstColumns: (settings, outline) => ({ marker: firstMarker(outline, columnsWithParts(settings)) }),
    screening: data.selection,
    report: markerReport,
  },
  alternatives: [data.rangeAlternative],
  adjust: (settings, changed) => ({
    ...settings,
    ...((changed === "rule" || changed === "grades") && { cutoff: "" }),
    ...((changed === "zoneSensitivity" || changed === "zoneSpecificity") && { zones: "" }),
    ...(changed !== "cutoffPage" && settings["cutoffPage"] && { cutoffPage: "" }),
  }),
  parameters: shared.withDefaults(defaults.marker, [
    ...data.tableParameters(["wisconsin", "hanley-mcneil", "simulated-follow-up"]),
    ...data.markerParameters("marker", "Marker"),
    {
      name: "cutoff",
      label: "Cut-off",
      help: "A result at it counts as positive. Left empty, the rule chooses one.",
      kind: kinds.markerValue,
      placeholder: "by rule",
      applies: (settings) => Boolean(settings["cutoff"]) || !hasZones(settings),
      terse: true,
      of: "marker",
    },
    shared.statedPrevalence,
    {
      name: "rule",
      label: "Rule for the cut-off",
      help: "Used when no cut-off is given.",
      kind: kinds.choice({
        youden: "Highest Youden index",
        equal: "Equal sensitivity and specificity",
        specificity: "Target specificity",
        sensitivity: "Target sensitivity",
        cost: "Least cost",
      }),
      folded: true,
    },
    {
      name: "target",
      label: "Target",
      help: "The least specificity, or sensitivity, that a cut-off must reach.",
      kind: kinds.percentage("above 0, up to 1", linear(0.5, 1, 0.005)),
      folded: true,
    },
    {
      ...shared.threshold,
      help: "Sets the costs: at 1 in 5, say, a missed case is as bad as four false alarms.",
      placeholder: "prevalence",
      folded: true,
    },
    ...zoneParameters,
    ...data.rangeParameters,
    data.replicates,
    data.seed,
    ...data.readingParameters,
    {
      name: "cutoffPage",
      label: "Page of the table of cut-offs",
      help: "Left empty, the page with the cut-off.",
      kind: kinds.count(1, 100),
      folded: true,
      applies: () => false,
      of: "marker",
    },
  ]),
  figure(whole, { values, labels, screened }) {
    const result = shownOf(whole);
    const zoned = result.zones.length > 0;
    const {
      atCutoff,
      logit: { auc },
    } = result;
    const name = labels.markerLabel ?? result.marker;
    const waits = awaitsPrevalence(values);
    const actions = earlierHorizon(result);
    const notes = result.notes.filter((note) => !atCutoff.notes.includes(note) && !isOnShape(note)); // those stand under their table
    if (auc.estimate < 0.5) {
      notes.push(
        `The AUC is under 0.5: in these data, ${casesNoun(labels)} tend to have ${opposite(values.direction)} values. Change the direction only if that is what you expected, and check who the cases are.`,
      );
      actions.push(reversal(name, "direction", values.direction), swap(result));
    } else if (result.partialBelowChance)
      notes.push("The partial AUC is below chance, where its standardised value has no clear meaning.");
    if (values.cutoff !== undefined) actions.push({ label: "Let the rule choose the cut-off", set: { cutoff: "" } });
    const targets = zoned ? "" : "0.95";
    const zones = {
      label: zoned ? "Use one cut-off" : "Add a grey zone",
      set: { zoneSensitivity: targets, zoneSpecificity: targets, zones: "" },
    };
    const onward = [
      ...(zoned || waits ? [] : carryCutoff(atCutoff, atCutoff.prevalence, values.threshold)),
      ...carryAuc(auc, atCutoff.prevalence, result.threshold),
    ];
    const stops = Array.from(cutoffStops(whole).y);
    return {
      answer: markerAnswer(name, result, values, labels),
      detail: markerDetail(result, values, labels),
      basis: `${(result.developed ? partsUsed : rowsUsed)(result, values, labels)} ${directionStated(name, values.direction, labels)}`,
      headline: zoned
        ? zonesHeadline(result, values)
        : (["sensitivity", "specificity", ...(waits ? likelihoodRatios : predictiveValues)] as const).map((measure) =>
            keyFigure(measure, atCutoff[measure]),
          ),
      question: prevalenceQuestion(result, atCutoff.prevalence, values, labels),
      notes,
      actions: [...actions, zones],
      onward: {
        label: "Go on to",
        links: onward.filter((link) => !waits || ("entries" in link && !link.entries?.["prevalence"])),
      },
      sliders: {
        ...horizonSlider(result),
        cutoff: {
          stops: values.direction === "lower" ? stops : stops.toReversed(),
          value: shortCutoff(result.cutoff, result),
          labels: result.labels,
          graded: Boolean(values.grades),
        },
      },
      charts: markerCharts(result, values, labels),
      tables: markerTables(result, values, labels, screened),
    };
  },
});
