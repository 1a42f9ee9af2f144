// How a file is read: a workbook's sheet, or a text's encoding.
import { nothing } from "lit-html";
import type { Profile } from "../../views/view.ts";
import type { Host } from "../host.ts";
import type { Field } from "./number-field.ts";
import { type Options, selectField } from "./select.ts";

const encodings: Options = [
  ["", "Unicode or Western"],
  ["windows-1250", "Central European (Windows-1250)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["koi8-r", "Cyrillic (KOI8-R)"],
  ["windows-1253", "Greek (Windows-1253)"],
  ["windows-1254", "Turkish (Windows-1254)"],
  ["windows-1255", "Hebrew (Windows-1255)"],
  ["windows-1256", "Arabic (Windows-1256)"],
  ["windows-1257", "Baltic (Windows-1257)"],
  ["windows-1258", "Vietnamese (Windows-1258)"],
  ["windows-874", "Thai (Windows-874)"],
  ["gbk", "Chinese, simplified (GBK)"],
  ["big5", "Chinese, traditional (Big5)"],
  ["shift_jis", "Japanese (Shift JIS)"],
  ["euc-kr", "Korean (EUC-KR)"],
  ["macintosh", "Western, old Mac (Mac Roman)"],
];

const beyondAscii = new WeakMap<Profile, boolean>();

/** Only such letters can look wrong. */
function hasOtherLetters(outline: Profile): boolean {
  if (!beyondAscii.has(outline)) {
    const texts = outline.columns.flatMap(({ name, levels = [] }) => [name, ...levels.map(({ label }) => label)]);
    beyondAscii.set(outline, /[^ -~]/.test([...texts, ...outline.preview.flat()].join("")));
  }
  return beyondAscii.get(outline)!;
}

export function readingMenus(source: Field, host: Host): unknown {
  const { outcome, settings } = host;
  const outline = outcome.data?.outline;
  const menu = (id: string, label: string, text: string, options: Options): unknown =>
    selectField({ ...source, id, label, text, set: (value) => host.set(id, value) }, options);
  // A sheet that cannot be read must not take the way to the others with it.
  const { sheet = settings["sheet"] ?? "", sheets = [] } = outline ?? outcome.problems[0] ?? {};
  if (sheets.length > 1) {
    const options: Options = sheets.map((name) => [name, name]);
    return menu("sheet", "Sheet", sheet, options);
  }
  const encoding = settings["encoding"] ?? "";
  if (settings["example"] || !(encoding || (outline?.decoded && hasOtherLetters(outline)))) return nothing;
  return menu("encoding", "Wrong letters? Encoding", encoding, encodings);
}
