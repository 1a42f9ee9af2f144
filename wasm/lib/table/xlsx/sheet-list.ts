// What a workbook says of its sheets, and the reader leaves out.
import { InputError } from "../../errors.js";
import { grouped, limits } from "../limits.js";

export interface ListedSheet {
  hidden: boolean;
  /** Of its XML, in the archive. */
  path: string | undefined;
}

const attribute = (tag: string, name: string): string | undefined =>
  new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1];

/** The reader looks each sheet up among all, and a list can name one file any number of times. */
function tags(xml: string, name: string, most: number): string[] {
  const found = xml.split(new RegExp(`[<:]${name}(?=\\s)`), most + 2).slice(1);
  if (found.length > most)
    throw new InputError("data", `This workbook has more than ${grouped(limits.sheets)} sheets, which is the limit.`);
  return found.map((rest) => rest.split("<", 1)[0]!);
}

/** In the order in which the reader gives them. */
export function listSheets(workbook: string, relationships: string): ListedSheet[] {
  const paths = new Map(
    // Besides its sheets, a workbook points to its styles, strings, linked files and so on.
    tags(relationships, "Relationship", 2 * limits.sheets).map((tag) => [
      attribute(tag, "Id"),
      attribute(tag, "Target")?.replace(/^(\/xl\/)?/, "xl/"),
    ]),
  );
  return tags(workbook, "sheet", limits.sheets).map((tag) => ({
    hidden: (attribute(tag, "state") ?? "visible") !== "visible",
    path: paths.get(attribute(tag, "id")),
  }));
}
