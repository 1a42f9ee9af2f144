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

test.each(sliders)("%s: each end of the %s slider gives a sound figure or a message", async (_, name, view, scale) => {
  for (const position of [scale.min, scale.max]) {
    const settings = complete(
      view,
      withSetting(view, complete(view, {}), name, String(scale.stops?.[position] ?? position)),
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
