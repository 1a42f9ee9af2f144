// Expected values come from mpmath: see tests/reference/parameter_views.py.
import { load } from "aucalc";
import { expect, test } from "vitest";
import cases from "../reference/parameter-views.json" with { type: "json" };
import { leaves, relativeError } from "./fields.mjs";

const calc = await load();

for (const { view, inputs, expected } of cases) {
  test.each(inputs.map((each) => [JSON.stringify(each).slice(0, 150), each]))(`${view} %s`, (_title, parameters) => {
    const { notes: _, ...result } = calc[view](parameters);
    const actual = new Map(leaves(result));
    const wanted = new Map(leaves(expected));
    // Both sets of paths, so that a field without a reference value fails too.
    const faults = [...new Set([...actual.keys(), ...wanted.keys()])].flatMap((path) => {
      const got = actual.get(path);
      const want = wanted.get(path) === "Infinity" ? Infinity : (wanted.get(path) ?? undefined);
      const right = typeof want === "number" ? relativeError(got, want) <= 1e-9 : got === want;
      return right ? [] : [`${path} is ${got}, not ${want}`];
    });
    expect(faults, faults.slice(0, 8).join("\n")).toEqual([]);
  });
}
