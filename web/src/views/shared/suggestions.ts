// First guesses at a table's outcome, event and marker. They only fill empty fields, where the user sees them.
import { type ColumnOutline, levelKey, type Outline } from "aucalc";
import { event } from "../../params/data-kinds.ts";
import type { Settings } from "../../params/settings.ts";

const outcomeName =
  /outcome|status|diseas|diagnos|event|case|cancer|malignan|class|label|truth|gold|reference|dea(d|th)|died|target|^(y|d|dx)$/i;
const backgroundName = /^(sex|gender|age|site|cent(er|re)|cohort|year|date)$|_(cohort|origin|date)$/i;
const identifierName =
  /(^|[\s_.])(id|no|nr|number|index|row)\.?$|^(patient|subject|sample|record|study)_?id$|^Column 1$/i;
const eventValue =
  /^(1|true|y|yes|ja|oui|sí|\+|m|pos|positive|cases?|diseased?|ill|sick|cancer|tumou?r|malignant|abnormal|dead|died|death|poor|event|present)$/;
const noneventValue =
  /^(0|false|n|no|nein|non|-|b|neg|negative|controls?|healthy|sain|sano|gesund|benign[eo]?|bénin|normal|alive|survived|good|absent)$|^(no|non|not)[\s_-]/;

export function columnNamed(outline: Outline, name: string | undefined): ColumnOutline | undefined {
  const loose = name?.trim().toLowerCase();
  return (
    outline.columns.find((column) => column.name === name) ??
    outline.columns.find((column) => column.name.toLowerCase() === loose)
  );
}

/** The first column with the highest score. */
function best(columns: ColumnOutline[], score: (column: ColumnOutline) => number): string {
  const scores = columns.map(score);
  return columns[scores.indexOf(scores.reduce((most, each) => Math.max(most, each), -Infinity))]?.name ?? "";
}

function outcomeScore({ name, levels = [] }: ColumnOutline): number {
  if (levels.length < 2 || levels.length > 6) return -9;
  const keys = levels.map(({ label }) => levelKey(label));
  const telling = keys.some((key) => eventValue.test(key)) && keys.some((key) => noneventValue.test(key));
  return (
    4 * Number(outcomeName.test(name)) +
    Number(levels.length === 2) +
    Number(telling) -
    3 * Number(backgroundName.test(name))
  );
}

/** Empty where several values remain and none has a telling name. */
function likelyEvent({ levels = [], numeric }: ColumnOutline): string {
  const possible = levels.filter(({ label }) => !noneventValue.test(levelKey(label)));
  // Among codes such as 1 and 2, the highest is usually the disease.
  if (numeric && possible.length === levels.length) return levels.at(-1)?.label ?? "";
  const telling = possible.find(({ label }) =>
    levelKey(label)
      .split(" ")
      .some((word) => eventValue.test(word)),
  );
  const rarest =
    possible.length === 1 || levels.length === 2 ? possible.toSorted((a, b) => a.count - b.count)[0] : undefined;
  return (telling ?? rarest)?.label ?? "";
}

/** The likeliest marker by its looks alone. Picking by AUC would be choosing a result. */
export function likelyMarker(outline: Outline, taken: (string | undefined)[]): string {
  return best(
    outline.columns.filter(({ name }) => !taken.includes(name)),
    ({ name, numeric, levels, serial }) =>
      4 * Number(numeric) +
      Number((levels?.length ?? 9) > 2) -
      6 * Number(serial || identifierName.test(name)) -
      2 * Number(backgroundName.test(name)),
  );
}

export function likelyGroup(outline: Outline, taken: (string | undefined)[]): string {
  return best(
    outline.columns.filter(({ name }) => !taken.includes(name)),
    ({ levels }) => -Math.abs((levels?.length ?? 99) - 2),
  );
}

export function withOutcome(settings: Settings, outline: Outline): Settings {
  const outcome = settings["outcome"] || best(outline.columns, outcomeScore);
  const column = columnNamed(outline, outcome);
  return { ...settings, outcome, event: settings["event"] || (column ? event.print([likelyEvent(column)]) : "") };
}
