// The page's light core is compiled apart from the library's. A number must not depend on which of them computed it.
import { load } from "aucalc";
import { expect, test } from "vitest";
import { loadLight } from "../../wasm/lib/light.ts";
import { complete, libraryValues, parse, withSetting } from "../../web/src/params/settings.ts";
import { viewNamed } from "../../web/src/views/index.ts";

const [full, light] = await Promise.all([load(), loadLight()]);

function answer(calc, name, values) {
  try {
    return JSON.stringify([calc[name](values), calc.curves[name](values)]);
  } catch (error) {
    if (error.name !== "InputError") throw error;
    return error.message;
  }
}

test.each(Object.keys(full.curves))("%s agrees to the last bit along every slider", (name) => {
  const view = viewNamed(name);
  const sliders = view.parameters.filter(({ kind }) => kind.control === "number");
  const along = sliders.flatMap(({ name: slider, kind: { scale } }) =>
    [0, 0.13, 0.41, 0.77, 1].map((share) => {
      const position = scale.min + Math.round((share * (scale.max - scale.min)) / scale.step) * scale.step;
      return withSetting(view, complete(view, {}), slider, String(scale.stops?.[position] ?? position));
    }),
  );
  for (const settings of [{}, ...along]) {
    const values = libraryValues(view, parse(view, complete(view, settings)).values);
    expect(answer(light, name, values) === answer(full, name, values), JSON.stringify(values)).toBe(true);
  }
  expect(answer(light, name, libraryValues(view, parse(view, complete(view, {})).values))).toMatch(/^\[\{/);
});
