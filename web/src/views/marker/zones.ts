// A marker divided into ruled out, grey and ruled in.
import type { MarkerFigures, Zone } from "aucalc";
import type { Colour, Handle, Plot, Points, Series } from "../../figure/charts.ts";
import { counted, people, say, shortPercent, strong, withInterval } from "../../figure/format.ts";
import { box, guide, point, quiet } from "../../figure/series.ts";
import type { Figure, Sentence, Table } from "../../figure/types.ts";
import * as kinds from "../../params/kinds.ts";
import { splitNumbers } from "../../params/list-text.ts";
import { parseLargeNumber } from "../../params/number-text.ts";
import { linear } from "../../params/scales.ts";
import type { Parameter, Settings } from "../../params/settings.ts";
import { awaitsPrevalence } from "../questions/prevalence.ts";
import { prevalenceStated } from "../shared/data-words.ts";
import { show } from "../shared/measures.ts";
import { keyFigure } from "../shared/rows.ts";
import { casesNoun, controlsNoun } from "../shared/words.ts";
import { incidenceChart } from "../time/charts.ts";
import type { Labels } from "../view.ts";
import { cutoffLabel, type Shown, shortCutoff, type Values } from "./cutoff-text.ts";

const target = { ...kinds.falsePositiveLimit, scale: linear(0.5, 1, 0.005) };

export const zoneParameters: Parameter[] = [
  {
    name: "zoneSensitivity",
    label: "Rule out, with sensitivity",
    help: "With the next, it sets a grey zone between two cut-offs.",
    kind: target,
    needs: ["zoneSpecificity"],
    folded: true,
  },
  {
    name: "zoneSpecificity",
    label: "Rule in, with specificity",
    help: "The least that the stricter cut-off must reach.",
    kind: target,
    needs: ["zoneSensitivity"],
    folded: true,
    terse: true,
  },
  {
    name: "zones",
    label: "Or zones at",
    help: "Cut-offs of your own, such as 11, 91.",
    kind: {
      control: "names",
      allowed: "up to 8 values of the marker, separated by commas",
      parse: (text) => splitNumbers(text).map((each) => parseLargeNumber(each, "11")),
      print: (values: number[]) => values.join(),
    },
    folded: true,
    of: "marker",
  },
];

export const hasZones = ({ zones, zoneSensitivity, zoneSpecificity }: Settings): boolean =>
  Boolean(zones || (zoneSensitivity && zoneSpecificity));

/** Whether the one cut-off has no part in the answer. */
export const zonesAlone = ({ zones }: MarkerFigures, { cutoff }: Values): boolean =>
  zones.length > 0 && cutoff === undefined;

/** What the targets asked of the cut-offs, if they chose them. */
export function targetsStated({ zones, zoneSensitivity, zoneSpecificity }: Values, labels: Labels): string {
  if (zones || zoneSensitivity === undefined) return "";
  return `chose the cut-offs to miss at most ${shortPercent(1 - zoneSensitivity)} of ${casesNoun(labels)} and take in at most ${shortPercent(1 - zoneSpecificity!)} of ${controlsNoun(labels)}`;
}

interface Named extends Zone {
  name: string;
  range: string;
  colour: Colour;
}

/** From the least suspicious. */
function named(figures: MarkerFigures, shown: Shown, { direction }: Values): Named[] {
  const edges = figures.zoneCutoffs.map((cutoff) => cutoffLabel(cutoff, shown));
  const [from, upTo] = direction === "lower" ? [">", "≤"] : ["≥", "<"];
  const ranged = figures.zones.map((zone, i) => {
    const limits = [i > 0 && `${from}\u00A0${edges[i - 1]}`, i < edges.length && `${upTo}\u00A0${edges[i]}`];
    return { ...zone, range: limits.filter(Boolean).join(", ") };
  });
  return (direction === "lower" ? ranged.toReversed() : ranged).map((zone, i, { length }) => {
    if (i === 0) return { ...zone, name: "Ruled out", colour: "control" };
    if (i === length - 1) return { ...zone, name: "Ruled in", colour: "case" };
    return {
      ...zone,
      name: length > 3 ? `Grey zone ${i}` : "Grey zone",
      colour: (["reference", "third", "fourth", "fifth"] as const)[(i - 1) % 4]!,
    };
  });
}

const sizeOf = (zones: Zone[]): number => zones.reduce((sum, { cases, controls }) => sum + cases + controls, 0);

export function zonesAnswer(result: Shown, values: Values, labels: Labels): Sentence {
  const zones = named(result, result, values);
  const [out, grey, ruledIn] = [zones[0]!, zones.slice(1, -1), zones.at(-1)!];
  const left = grey.length > 0 ? say` That leaves ${strong(`${people(sizeOf(grey))} in the grey zone`)}.` : [];
  return say`It ${strong(`rules out ${counted(sizeOf([out]), "person", "people")}`)} (${out.range}), which misses ${show.sensitivity(out.ofCases.estimate)} of all ${casesNoun(labels)}, and ${strong(`rules in ${people(sizeOf([ruledIn]))}`)} (${ruledIn.range}), which takes in ${show.specificity(ruledIn.ofControls.estimate)} of all ${controlsNoun(labels)}.${left}`;
}

export function zonesHeadline(result: Shown, values: Values): Figure["headline"] {
  const waits = awaitsPrevalence(values);
  return named(result, result, values)
    .slice(0, 4)
    .map(({ name, risk, likelihoodRatio }) =>
      waits
        ? keyFigure("positiveLikelihoodRatio", likelihoodRatio, `${name}: likelihood ratio`)
        : keyFigure("ppv", risk, `${name}: risk`),
    );
}

export function zonesTable(result: Shown, values: Values, labels: Labels): Table {
  const waits = awaitsPrevalence(values);
  const rows = (figures: MarkerFigures, part: string): string[][] =>
    named(figures, result, values).map(({ name, range, cases, controls, share, likelihoodRatio, risk }) => [
      name + part,
      range,
      people(cases),
      people(controls),
      withInterval(likelihoodRatio, show.positiveLikelihoodRatio),
      ...(waits ? [] : [show.positiveFraction(share.estimate), withInterval(risk, show.ppv)]),
    ]);
  const chosen = values.zones
    ? ""
    : ` The cut-offs were chosen from ${result.developed ? "the development rows" : "these data, so the figures are apparent"}.`;
  return {
    id: "zones",
    title: "Zones",
    columns: [
      "Zone",
      labels.markerLabel ?? result.marker,
      labels.caseLabel ?? "Cases",
      labels.controlLabel ?? "Controls",
      "Likelihood ratio",
      ...(waits ? [] : ["Share of people", "Risk"]),
    ],
    rows: result.developed
      ? [...rows(result, ", validation"), ...rows(result.developed, ", development")]
      : rows(result, ""),
    note: `A zone’s likelihood ratio is its share of the cases over its share of the controls. Intervals are 95%. ${waits ? "Risks wait for the prevalence." : `Shares and risks are at ${result.developed && values.prevalence === undefined ? "each sample’s own prevalence" : prevalenceStated(values.prevalence, result.atCutoff.prevalence)}.`}${chosen}`,
  };
}

/** The chart of the distributions, with the grey zone in place of the one cut-off. */
export function withZones(chart: Plot, result: Shown, stops: Points): Plot {
  const cutoffs = result.zoneCutoffs.map((cutoff) => shortCutoff(cutoff, result));
  const { x, y } = chart;
  const within = (value: number): number => Math.min(x.max, Math.max(x.min, value));
  const handle = (i: number, label: string): Handle => {
    const reading = cutoffLabel(result.zoneCutoffs[i]!, result);
    return {
      parameter: "zones",
      label,
      reading,
      tag: cutoffs.length === 2 ? `${cutoffLabel(result.zoneCutoffs[0]!, result)} to ${reading}` : reading,
      x: within(cutoffs[i]!),
      stops,
      rest: cutoffs.toSpliced(i, 1),
    };
  };
  const last = cutoffs.length - 1;
  return {
    ...chart,
    caption: `The zones meet at ${result.zoneCutoffs.map((cutoff) => cutoffLabel(cutoff, result)).join(" and ")}.`,
    hint: "Drag a cut-off to try another.",
    series: [
      ...(last > 0 ? [box("Grey zone", "reference", [within(cutoffs[0]!), within(cutoffs[last]!)], [0, y.max])] : []),
      ...cutoffs.slice(0, -1).map((at) => quiet(guide("Cut-off", [within(at), within(at)], [0, y.max], "solid"))),
      ...chart.series,
    ],
    handle: handle(last, "Upper cut-off"),
    otherHandle: last > 0 ? handle(0, "Lower cut-off") : undefined,
  };
}

export function zonesOverTime(result: Shown, values: Values): Plot {
  const looks = named(result, result, values).map(({ name, range, colour }) => ({
    label: `${name} (${range})`,
    colour,
  }));
  return incidenceChart(
    result,
    "Risk over time, by zone",
    result.zoneIncidence!,
    values.direction === "lower" ? looks.toReversed() : looks,
  );
}

/** On the ROC curve: the cut-offs that rule out and rule in. */
export function zonePoints(result: Shown, values: Values): Series[] {
  const zones = named(result, result, values);
  const [out, ruledIn] = [zones[0]!, zones.at(-1)!];
  return [
    point("Rules out", 1 - out.ofControls.estimate, 1 - out.ofCases.estimate, out.colour),
    point("Rules in", ruledIn.ofControls.estimate, ruledIn.ofCases.estimate, ruledIn.colour),
  ];
}
