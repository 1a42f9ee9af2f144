// Loops over every view's own description, so a new view is covered without a line here.
import { expect, test } from "vitest";
import { complete, withSetting } from "../../web/src/params/settings.ts";
import { outlined } from "../../web/src/ui/charts/outline.ts";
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

/** The only ends that the other settings rule out, each with the furthest value that they allow. */
const refusedEnds = {
  "increment auc max": ["0.82", /at least the old one/],
  "increment newAuc min": ["0.8", /at least the old one/],
  "marker cutoffPage max": ["23", /from 1 to 23/],
  "models harmFrom max": ["4", /from 1 to 4/],
};

test.each(sliders)("%s: each end of the %s slider gives a sound figure", async (_, name, view, scale) => {
  const at = (text) => outcomeOf(view, withSetting(view, complete(view, startFor(view, name)), name, text));
  for (const end of ["min", "max"]) {
    const text = String(scale.stops?.[scale[end]] ?? scale[end]);
    const [furthest, refusal] = refusedEnds[`${view.name} ${name} ${end}`] ?? [text];
    if (refusal) {
      const { settings, problems } = await at(text);
      expect(problems[0].message).toMatch(refusal);
      expect(settings).toHaveProperty(problems[0].parameter);
    }
    const { figure, problems } = await at(furthest);
    expect(problems).toEqual([]);
    expect(JSON.stringify(figure)).not.toMatch(/NaN|undefined|\[object/);
    for (const { x, y, series } of figure.charts.filter(({ kind }) => kind === "plot")) {
      expect(x.min < x.max && y.min < y.max).toBe(true);
      expect(
        series
          .map(outlined)
          .flatMap((each) => [...each.x, ...each.y])
          .filter((value) => !Number.isFinite(value)),
      ).toEqual([]);
    }
  }
});
