// Which columns are the markers, where the file offers none or a link names an identifier.
import { type Outline, quoted, suffixOf } from "aucalc";
import { lowerFirst } from "../../figure/format.ts";
import type { Parameter, Problem, Values } from "../../params/settings.ts";
import { columnNamed, possibleMarkers } from "./columns.ts";
import { confirming } from "./design.ts";

const holdsMarkers = ({ kind }: Parameter): boolean =>
  kind.control === "models" || ("role" in kind && (kind.role === "scores" || kind.role === "risks"));

function unitAdvice({ columns, preview }: Outline): string {
  const at = columns.findIndex((column, i) => !column.numeric && preview.every((row) => suffixOf(row[i]!)));
  return at < 0
    ? ""
    : ` ${quoted(columns[at]!.name)} holds text such as ${quoted(preview[0]![at]!)}. Remove the unit from its cells.`;
}

/** `parameters` are those in force, and `inUse` the columns that they name. */
export function markerQuestion(
  parameters: Parameter[],
  values: Values,
  outline: Outline,
  inUse: string[],
): Problem | undefined {
  for (const { name: parameter, label, kind } of parameters.filter(holdsMarkers)) {
    const names = [values[parameter] ?? []].flat(2) as string[];
    const identifier = names.find(
      (name) =>
        columnNamed(outline, name)?.looksLike === "identifier" &&
        !(values["ordinary"] as string[] | undefined)?.includes(name),
    );
    if (names.length > 0 && identifier === undefined) continue;
    const single = kind.control === "column";
    const remedies = possibleMarkers(outline, inUse)
      .slice(0, 6)
      .map(({ name }) => ({
        label: name,
        set: { [parameter]: kind.print((single ? name : kind.control === "models" ? [[name]] : [name]) as never) },
      }));
    const question = single
      ? `Which column is the ${lowerFirst(label)}?`
      : `Which column should the ${lowerFirst(label)} start from?`;
    if (identifier !== undefined) {
      const keep = { label: `${identifier} is a measurement`, set: confirming(values, [identifier]) };
      const message = `${quoted(identifier)} seems to identify people, and so cannot be a marker.`;
      return { parameter, question, message, remedies: [...remedies, keep] };
    }
    return remedies.length > 0
      ? { parameter, question, message: "No column plainly is.", remedies }
      : { parameter, message: `The table has no further column of numbers or grades.${unitAdvice(outline)}` };
  }
  return undefined;
}
