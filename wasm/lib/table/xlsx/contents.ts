// What a workbook says of itself: its sheets, and where its other parts are. ECMA-376, parts 1 and 2.
import { InputError } from "../../errors.js";
import { refuseArchive } from "../other-formats.js";
import { grouped, limits } from "../limits.js";
import type { Archive } from "./archive.js";
import { readXml, unescaped } from "./xml.js";

export interface ListedSheet {
  name: string;
  hidden: boolean;
  path: string;
}

export interface Contents {
  /** Without the tabs that hold only a chart. */
  sheets: ListedSheet[];
  stringsPath: string | undefined;
  stylesPath: string | undefined;
  /** Whether dates count from 1904. */
  from1904: boolean;
  /** Whether it asks to be computed when opened, as one that a script wrote does. */
  byScript: boolean;
}

function checkSheets(count: number, most: number): void {
  if (count > most)
    throw new InputError("data", `This workbook has more than ${grouped(limits.sheets)} sheets, which is the limit.`);
}

function resolve(target: string, folder: string): string {
  const steps: string[] = [];
  for (const step of (target.startsWith("/") ? target : folder + target).split("/")) {
    if (step === "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

interface Link {
  id: string | undefined;
  /** The last word of its type. */
  kind: string | undefined;
  path: string;
}

/** The parts that the one at `path` points to. The empty path is the archive's own. */
async function linksOf(archive: Archive, path: string): Promise<Link[]> {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const list = `${folder}_rels/${path.slice(folder.length)}.rels`;
  const links: Link[] = [];
  if (archive.sizeOf(list) === undefined) return links;
  await readXml(archive, list, {
    open(name, attributes) {
      if (name !== "Relationship") return;
      const { Id: id, Type: type = "", Target: target = "" } = attributes();
      links.push({ id, kind: type.split("/").at(-1), path: resolve(unescaped(target), folder) });
      // Besides its sheets, a workbook points to its styles, strings, linked files and so on.
      checkSheets(links.length, 2 * limits.sheets);
    },
  });
  return links;
}

const isTrue = (value: string | undefined): boolean => value === "1" || value === "true";

export async function readContents(archive: Archive): Promise<Contents> {
  const main = (await linksOf(archive, "")).find(({ kind }) => kind === "officeDocument")?.path ?? "xl/workbook.xml";
  if (!/^(?!word\/|ppt\/).*\.xml$/i.test(main) || archive.sizeOf(main) === undefined) refuseArchive(archive.paths);
  const links = await linksOf(archive, main);
  const pathOf = (wanted: string): string | undefined =>
    links.find(({ kind, path }) => kind === wanted && archive.sizeOf(path))?.path;
  const contents: Contents = {
    sheets: [],
    stringsPath: pathOf("sharedStrings"),
    stylesPath: pathOf("styles"),
    from1904: false,
    byScript: false,
  };
  let listed = 0;
  await readXml(archive, main, {
    open(name, attributes) {
      if (name === "workbookPr") contents.from1904 = isTrue(attributes()["date1904"]);
      if (name === "calcPr") contents.byScript = isTrue(attributes()["fullCalcOnLoad"]);
      if (name !== "sheet") return;
      checkSheets(++listed, limits.sheets);
      const { name: title = "", state = "visible", ...others } = attributes();
      const [, wanted] = Object.entries(others).find(([key]) => key.endsWith(":id")) ?? [];
      const link = links.find(({ id }) => id === wanted);
      if (link?.kind === "worksheet")
        contents.sheets.push({ name: unescaped(title), hidden: state !== "visible", path: link.path });
    },
  });
  return contents;
}
