import type { SeveralResult } from "aucalc";
import type { Action, Figure } from "../../../figure/types.ts";
import { models, printNames } from "../../../params/data-kinds.ts";
import { print } from "../../../params/settings.ts";
import { logsFor } from "../../models/lists.ts";
import { readingParameters, tableParameters } from "../../shared/data-parameters.ts";
import { rowsUsed } from "../../shared/data-words.ts";
import { statedPrevalence } from "../../shared/parameters.ts";
import { keyFigure } from "../../shared/rows.ts";
import { horizonSlider } from "../../time/charts.ts";
import { earlierHorizon } from "../../time/words.ts";
import type { Labels, Profile } from "../../view.ts";
import { clearPairs, directionsStated, namesOf, severalAnswer, severalDetail, type Values } from "./answer.ts";
import { severalCharts } from "./charts.ts";
import { reversed } from "./questions.ts";
import { severalTables } from "./tables.ts";

/** One model of all the markers, on the same table read the same way. An empty `example` stands for the user's file. */
function combination({ markers }: SeveralResult, values: Values, outline: Profile | undefined): Action {
  const ofTable = [...tableParameters([]), ...readingParameters, statedPrevalence]
    .filter(({ name }) => name in values)
    .map((each) => [each.name, print(each, values[each.name as keyof Values])]);
  const lists = [namesOf(markers)];
  return {
    label: "Combine these markers in a model",
    view: "models",
    entries: {
      example: "",
      ...(Object.fromEntries(ofTable) as Record<string, string>),
      models: models.print(lists),
      log: printNames(logsFor([], lists, [], outline)),
    },
  };
}

export function severalFigure(result: SeveralResult, values: Values, labels: Labels, outline?: Profile): Figure {
  const { markers, pairs } = result;
  const notes = [...result.notes];
  const actions = earlierHorizon(result);
  markers.forEach(({ name, auc }, place) => {
    if (auc.estimate >= 0.5) return;
    notes.push(`The AUC of ${name} is under 0.5. Check its direction.`);
    actions.push({ label: `Reverse ${name}`, set: reversed(result, place) });
  });
  if (values.complete === undefined && result.peopleWithAny > result.design.people)
    actions.push({ label: "Use each pair’s own rows", set: { complete: "pairs" } });
  const leading = markers.toSorted((a, b) => b.auc.estimate - a.auc.estimate).slice(0, 3);
  return {
    answer: severalAnswer(result),
    detail: severalDetail(result),
    basis: `${rowsUsed(result, values, labels)} ${directionsStated(result, labels)}`,
    headline: [
      ...leading.map(({ name, logitAuc }) => keyFigure("auc", logitAuc, `AUC, ${name}`)),
      { label: "Pairs that differ", value: `${clearPairs(result)} of ${pairs.length}` },
    ],
    notes,
    actions,
    onward: { label: "Next", links: [combination(result, values, outline)] },
    sliders: horizonSlider(result),
    charts: severalCharts(result, labels),
    tables: severalTables(result, labels),
  };
}
