// What the page declares of views and measures, so that tests cover a new one without a line of their own.
import { applies, complete, parse, withOption } from "../../web/src/params/settings.ts";
import { viewNamed } from "../../web/src/views/index.ts";
import { measures } from "../../web/src/views/shared/measures.ts";

/** For each way to give each view of published figures: the page's example of it, and the parameters in play. */
export function examplesOf(calc) {
  return Object.keys(calc.curves).flatMap((name) => {
    const view = viewNamed(name);
    const ways = (view.alternatives ?? []).reduce(
      (all, alternative) =>
        all.flatMap((settings) =>
          alternative.options.map(({ names }) => withOption(view, settings, alternative, names)),
        ),
      [complete(view, {})],
    );
    return ways.map((settings) => {
      const { values } = parse(view, settings);
      const parameters = view.parameters.filter((each) => each.name in settings && applies(each, settings));
      return { view: name, given: Object.keys(values).join(", "), values, parameters };
    });
  });
}

/** The least and the greatest value on a number's slider. */
export const endsOf = ({ scale: { min, max, stops } }) => [stops?.[min] ?? min, stops?.[max] ?? max];

/** Each figure of a result that lies outside its measure's bounds, or whose limit does. */
export function outOfBounds(value, path = "", measure = undefined) {
  if (typeof value === "number") {
    const [least, greatest] = measure?.bounds ?? [];
    return value < least || value > greatest ? [`${path} is ${value}`] : [];
  }
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return [];
  return Object.entries(value).flatMap(([name, each]) =>
    outOfBounds(each, `${path}.${name}`, ["estimate", "low", "high"].includes(name) ? measure : measures[name]),
  );
}
