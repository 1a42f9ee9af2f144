// Each model as an equation, and what can be done with its risks.
import { levelKey } from "aucalc";
import { shortPercent } from "../../figure/format.ts";
import type { Action, Table } from "../../figure/types.ts";
import { print } from "../../params/settings.ts";
import { marker } from "../marker.ts";
import { horizonNamed } from "../time/words.ts";
import { focusOf, type Scored, type Values } from "./values.ts";
import { modelName } from "./words.ts";

/** Opens `marker` on the same rows, read in the same way, with these columns added. */
function toMarker(label: string, name: string, computed: Record<string, string>, values: Values): Action {
  const given: Record<string, unknown> = { ...values, computed, marker: name, direction: "higher" };
  const shared = marker.parameters.filter((each) => given[each.name] !== undefined);
  return {
    label,
    view: "marker",
    entries: Object.fromEntries(shared.map((each) => [each.name, print(each, given[each.name])])),
  };
}

/** The user's computed columns, and then these. One that is there already may feed the model, so it stays. */
function withColumns({ computed }: Values, columns: [name: string, formula: string][]): Record<string, string> {
  const all = { ...computed };
  for (const [name, formula] of columns) {
    let free = name;
    for (let copy = 2; Object.keys(all).some((each) => levelKey(each) === levelKey(free)); copy++)
      free = `${name} (${copy})`;
    all[free] = formula;
  }
  return all;
}

function actionsFor(result: Scored, values: Values): Action[] {
  const focus = focusOf(result, values);
  const { equation, recalibratedEquation, equationFaults } = result.models[focus]!;
  const name = `model ${focus + 1}`;
  const columns = result.models.flatMap((model, i) =>
    Object.entries({ fitted: model.equation, recalibrated: model.recalibratedEquation }).flatMap(
      ([kind, formula]): [string, string][] =>
        formula && model.equationFaults.length === 0 ? [[`${kind} risk, model ${i + 1}`, formula]] : [],
    ),
  );
  const own = withColumns(values, [[`fitted risk, ${name}`, equation!]]);
  return [
    equation && { label: `Copy ${name}`, copy: equation },
    recalibratedEquation && { label: `Copy ${name}, recalibrated`, copy: recalibratedEquation },
    equation &&
      equationFaults.length === 0 &&
      toMarker(`Find a cut-off for ${name}’s risk`, Object.keys(own).at(-1)!, own, values),
    columns.length > 0 && {
      label: "Save the rows with their risks",
      save: "rows" as const,
      computed: withColumns(values, columns),
    },
  ].filter((action) => typeof action === "object");
}

export function equationsTable(result: Scored, values: Values): Table[] {
  const { models, followUp, part } = result;
  const rows = models.flatMap(({ equation, recalibratedEquation }, i) => [
    ...(equation ? [[modelName(i, values), equation]] : []),
    ...(recalibratedEquation ? [[`${modelName(i, values)}, recalibrated`, recalibratedEquation]] : []),
  ]);
  if (rows.length === 0) return [];
  const where = followUp
    ? ` by ${horizonNamed(result)}`
    : values.prevalence === undefined
      ? ""
      : ` at a prevalence of ${shortPercent(values.prevalence)}`;
  const note = [
    `Each gives the risk${where}, and can be pasted as a computed column.`,
    models.some(({ recalibratedEquation }) => recalibratedEquation) &&
      `A recalibration refits the intercept to ${part ? `the ${part}` : "these"} rows, and the slope if that is shown to be off. It needs a validation of its own.`,
    rows.some(([, equation]) => equation!.includes(" + 0 / (")) &&
      "A term 0 / (…) leaves the risk missing for a category that was never fitted.",
    ...models.flatMap(({ equationFaults }, i) => equationFaults.map((fault) => `Model ${i + 1}: ${fault}`)),
  ];
  return [
    {
      id: "equations",
      title: "Equations",
      columns: ["Model", "Risk"],
      rows,
      note: note.filter(Boolean).join(" "),
      actions: actionsFor(result, values),
    },
  ];
}

/** For beside an answer that finds the risks off. */
export function recalibrationOffer(result: Scored, values: Values): Action[] {
  const focus = focusOf(result, values);
  const { recalibratedEquation } = result.models[focus]!;
  return recalibratedEquation
    ? [{ label: `Copy model ${focus + 1}’s recalibrated equation`, copy: recalibratedEquation }]
    : [];
}
