import type { SeveralResult } from "aucalc";
import type { Chart, Forest, Plot } from "../../../figure/charts.ts";
import { withInterval } from "../../../figure/format.ts";
import { nthColour, nthSolidLine } from "../../../figure/series.ts";
import { aucLimit } from "../../shared/areas.ts";
import { axisOf, rocChart } from "../../shared/charts.ts";
import { groupSizes } from "../../shared/data-words.ts";
import { show } from "../../shared/measures.ts";
import { aucCourseChart, incidenceChart } from "../../time/charts.ts";
import type { Labels } from "../../view.ts";

function forest({ markers }: SeveralResult, source: string): Forest {
  const least = Math.min(0.5, ...markers.map(({ logitAuc }) => logitAuc.low ?? logitAuc.estimate));
  return {
    kind: "forest",
    id: "forest",
    title: "The AUCs",
    caption: `${source} Two markers can differ though their 95% intervals overlap, since the tests are paired.`,
    heading: "Marker",
    columns: [{ axis: { ...axisOf("auc"), min: Math.floor(10 * least) / 10 }, reference: 0.5 }],
    rows: markers.map(({ name, logitAuc }, i) => ({
      label: name,
      colour: nthColour(i),
      cells: [{ ...logitAuc, text: withInterval(logitAuc, aucLimit) }],
    })),
  };
}

function overTime(result: SeveralResult): Plot[] {
  const { markers, followUp, highest } = result;
  if (!followUp) return [];
  const courses = markers.map(({ name, aucOverTime }, i) => ({
    label: name,
    colour: nthColour(i),
    course: aucOverTime!,
    banded: i === highest,
  }));
  const chart = aucCourseChart(result, courses, ` Only ${markers[highest]!.name} has its band drawn.`);
  const lines = courses.map(({ label, course }, i) =>
    nthSolidLine(i, label, { x: course.horizons, y: course.estimate }),
  );
  return [
    { ...chart, id: "aucs-over-time", series: [...chart.series.filter(({ mark }) => mark !== "line"), ...lines] },
    incidenceChart(result, "Risk over time", followUp.incidence, [{ label: "Everyone", colour: "ink" }]),
  ];
}

export function severalCharts(result: SeveralResult, labels: Labels): Chart[] {
  const source = result.sameRows
    ? `From ${groupSizes(result, labels)}.`
    : `Each is from those of ${groupSizes(result, labels)} who have that marker.`;
  const roc = rocChart(source, []);
  const curves = result.markers.map((marker, i) =>
    nthSolidLine(i, `${marker.name}, AUC ${show.auc(marker.auc.estimate)}`, marker.roc),
  );
  return [
    { ...roc, title: "ROC curves", series: [...roc.series, ...curves] },
    forest(result, source),
    ...overTime(result),
  ];
}
