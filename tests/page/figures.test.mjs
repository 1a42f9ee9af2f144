// Loops over every view's own description, so a new view is covered without a line here.
import { expect, test } from "vitest";
import { complete, withSetting } from "../../web/src/params/settings.ts";
import { views } from "../../web/src/views/index.ts";
import { outcomeOf } from "./outcome.mjs";

const sliders = views.flatMap((view) =>
  view.parameters
    .filter(({ kind }) => kind.control === "number")
    .map((parameter) => [view.name, parameter.name, view, parameter.kind.scale]),
);

/** Little work for each setting, so that the far end of one slider is not multiplied by the defaults of the others. */
function startFor(view, slider) {
  if (view.name === "power") return { runs: "20", replicates: "20", cases: "15", controls: "15" };
  if (view.name !== "models") return {};
  return slider === "replicates"
    ? { example: "hanley-mcneil", models: "rating", outcome: "status", event: "abnormal" }
    : { replicates: "20" };
}

test.each(sliders)("%s: each end of the %s slider gives a sound figure or a message", async (_, name, view, scale) => {
  for (const position of [scale.min, scale.max]) {
    const settings = complete(
      view,
      withSetting(view, complete(view, startFor(view, name)), name, String(scale.stops?.[position] ?? position)),
    );
    const { figure, problems } = await outcomeOf(view, settings);
    for (const { parameter } of problems) expect(Object.keys(settings)).toContain(parameter);
    if (problems.length > 0) continue;
    expect(JSON.stringify(figure)).not.toMatch(/NaN|undefined|\[object/);
    for (const { x, y, series } of figure.charts.filter(({ kind }) => kind === "plot")) {
      expect(x.min < x.max && y.min < y.max).toBe(true);
      expect(series.flatMap((each) => [...each.x, ...each.y]).filter((value) => !Number.isFinite(value))).toEqual([]);
    }
  }
});
