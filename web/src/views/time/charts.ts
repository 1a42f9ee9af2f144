// Charts against time, and the horizon's slider.
import { type AucCourse, horizonsToOffer, type Incidences } from "aucalc";
import type { Axis, Colour, Plot, Series } from "../../figure/charts.ts";
import { axisFor, band, guide, line, quiet, roundUp, stepped } from "../../figure/series.ts";
import type { DataSlider } from "../../figure/types.ts";
import { axisOf } from "../shared/charts.ts";
import { type Followed, horizonNamed } from "./words.ts";

export interface Look {
  label: string;
  colour: Colour;
}

/** From 40 to 200 round times, with the customary ones among them. */
function horizonStops({ followUp, time }: Followed): number[] {
  const { earliest, latest, horizon } = followUp!;
  const decade = 10 ** Math.floor(Math.log10(latest / 40));
  const step = latest / decade > 200 ? 5 * decade : decade;
  const round = Array.from({ length: Math.floor(latest / step) + 1 || 0 }, (_, i) => Number((i * step).toPrecision(4)));
  const customary = horizonsToOffer({ ...followUp!, advised: latest }, time!.unit);
  const stops = [...round, ...customary].filter((each) => each >= earliest && each <= latest);
  return [...new Set([...stops, horizon])].toSorted((a, b) => a - b);
}

export function horizonSlider(result: Followed): Record<string, DataSlider> {
  if (!result.followUp) return {};
  return { horizon: { stops: horizonStops(result), value: result.followUp.horizon, labels: [], graded: false } };
}

function againstTime(result: Followed, label: string, last: number): Pick<Plot, "kind" | "x" | "handle" | "hint"> {
  const { column, unit } = result.time!;
  const { horizon } = result.followUp!;
  const x: Axis = { label: `${label} (${unit ?? column})`, min: 0, max: roundUp(Math.max(last, horizon)) || 1 };
  const stops = horizonStops(result).filter((time) => time <= x.max);
  const reading = horizonNamed(result);
  return {
    kind: "plot",
    x,
    hint: "Drag the horizon to try another.",
    handle: {
      parameter: "horizon",
      label: "Horizon",
      tag: `Horizon ${reading}`,
      reading,
      x: horizon,
      stops: { x: stops, y: stops },
    },
  };
}

/** `looks` name the groups, of which the empty ones are left out. */
export function incidenceChart(
  result: Followed,
  title: string,
  { countedAt, groups }: Incidences,
  looks: Look[],
): Plot {
  const shown = groups.map((group, i) => ({ ...group, ...looks[i]! })).filter(({ risk }) => risk.x.length > 0);
  const method = result.followUp!.hasCompeting
    ? "Cumulative incidence (Aalen–Johansen): those with a competing event never have this one."
    : "One minus the Kaplan–Meier curve.";
  const y = axisFor(
    "Risk of the event",
    shown.map(({ risk }) => risk.y),
    "percent",
  );
  return {
    ...againstTime(result, "Follow-up", Math.max(...shown.map(({ risk }) => risk.x.at(-1)!))),
    id: "incidence",
    title,
    caption: `${method} Under the axis are the numbers at risk.`,
    y,
    series: shown.map(({ label, colour, risk }, i) =>
      stepped(line(label, colour, risk, i % 2 === 0 ? "solid" : "dashed")),
    ),
    atRisk: { x: countedAt, rows: shown.map(({ label, colour, atRisk }) => ({ label, colour, counts: atRisk })) },
  };
}

/** More than two bands would hide each other, so only the `banded` have one. */
export function aucCourseChart(
  result: Followed,
  courses: (Look & { course: AucCourse; banded: boolean })[],
  remark = "",
): Plot {
  const frame = againstTime(result, "Horizon", Math.max(...courses.map(({ course }) => course.horizons.at(-1)!)));
  const bands = courses
    .filter(({ banded }) => banded)
    .map(({ label, colour, course }): Series => {
      const { horizons, low, high } = course;
      return courses.length === 1
        ? band("95% band", colour, horizons, low, high)
        : quiet(band(`${label}, 95% band`, colour, horizons, low, high));
    });
  const least = Math.min(0.5, ...courses.flatMap(({ course }) => Array.from(course.low)));
  return {
    ...frame,
    id: "auc-over-time",
    title: "AUC against the horizon",
    caption: `At each horizon, the cases are those who have had the event by then. Bands are pointwise 95% intervals. The curve ends where few are still followed.${remark}`,
    y: { ...axisOf("auc"), min: Math.floor(10 * least) / 10 },
    series: [
      quiet(guide("Chance", [0, frame.x.max], [0.5, 0.5])),
      ...bands,
      ...courses.map(({ label, colour, course }, i) =>
        line(label, colour, { x: course.horizons, y: course.estimate }, i % 2 === 0 ? "solid" : "dashed"),
      ),
    ],
  };
}
