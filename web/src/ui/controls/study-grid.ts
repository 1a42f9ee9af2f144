// The studies as a grid to tick, type and paste in. An edited table goes into the link.
import { studyFigures, studyNames } from "aucalc";
import { html, nothing, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { printNames } from "../../params/data-kinds.ts";
import { namesIn } from "../../params/list-text.ts";
import type { Settings } from "../../params/settings.ts";
import { packRows } from "../../run/packed-rows.ts";
import { columnNamed } from "../../views/questions/columns.ts";
import { roleNames } from "../../views/questions/studies.ts";
import type { Host } from "../host.ts";
import type { Field } from "./number-field.ts";
import styles from "./study-grid.css?inline";

type Role = keyof typeof roleNames | "group";

const heads: Record<Role, string> = {
  ...roleNames,
  tp: "TP",
  fn: "FN",
  fp: "FP",
  tn: "TN",
  se: "SE",
  aucLow: "Lower",
  aucHigh: "Upper",
  label: "Study",
  group: "Subgroup",
};
const [rowsAtOnce, mostRows] = [50, 1000];

/** The cells as typed, which outlive a table that cannot be read. It stands for the tables in `of`: just one, once it is in the link. */
interface Draft {
  header: string[];
  cells: string[][];
  settings: Settings;
  of: string[];
}

const tableKey = ({ settings, ownTable }: Host): string => settings["example"] || settings["rows"] || (ownTable ?? "");
const isBlank = (row: string[]): boolean => row.every((cell) => cell.trim() === "");
const rolesOf = (pool: string | undefined): readonly Role[] => studyFigures[pool === "auc" ? "auc" : "counts"];

const keptDraft = (host: Host): Draft | null => JSON.parse(host.recall("grid") ?? "null") as Draft | null;

function draftOf(host: Host): Draft | undefined {
  const kept = keptDraft(host);
  const isTyped = Boolean(host.settings["rows"]) && kept?.of.length === 1;
  if (kept?.of.includes(tableKey(host))) return isTyped ? { ...kept, settings: host.settings } : kept;
  if (kept) host.remember("grid", undefined);
  const outline = host.outcome.data?.outline;
  if (!outline?.cells) return undefined;
  const named = Object.keys(heads).map((role) => [role, columnNamed(outline, host.settings[role])?.name ?? ""]);
  const settings = { ...host.settings, ...Object.fromEntries(named) };
  return { header: outline.columns.map(({ name }) => name), cells: outline.cells, settings, of: [] };
}

function emptyDraft(pool: string, host: Host): Draft {
  const roles: Role[] = ["label", ...rolesOf(pool)];
  const columns = Object.entries(heads).map(([role, head]) => [role, roles.includes(role as Role) ? head : ""]);
  const settings = { ...Object.fromEntries(columns), pool, omit: "" };
  return { header: roles.map((role) => heads[role]), cells: [], settings, of: [tableKey(host), ""] };
}

async function putInLink(
  text: string,
  settings: Settings,
  host: Host,
  isStale = (): boolean => false,
): Promise<string> {
  const rows = await packRows(text).catch(() => "");
  if (isStale()) return "";
  // The table comes first, since a change of table empties the rest.
  if (rows) host.setAll({ example: "", sheet: "", encoding: "", rows, ...settings });
  else host.supply("Pasted cells", text);
  return rows;
}

/** A whole table, with its headings. */
export function pasteStudies(text: string, host: Host): void {
  host.remember("grid", undefined);
  const cleared = [...Object.keys(heads), "pool", "omit", "decimalMark"].map((name) => [name, ""]);
  void putInLink(text, Object.fromEntries(cleared), host);
}

async function commit(draft: Draft, host: Host): Promise<void> {
  const pending = JSON.stringify({ ...draft, of: [...new Set([...draft.of, tableKey(host), ""])] });
  host.remember("grid", pending);
  if (draft.cells.length === 0) return;
  const quote = (cell: string): string => (/["\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const text = [draft.header, ...draft.cells].map((row) => row.map(quote).join("\t")).join("\n");
  const chosen = [...Object.keys(heads), "pool", "omit"].map((name) => [name, draft.settings[name] ?? ""]);
  const rows = await putInLink(text, Object.fromEntries(chosen), host, () => host.recall("grid") !== pending);
  if (rows) host.remember("grid", JSON.stringify({ ...draft, of: [rows] }));
}

let sheet: CSSStyleSheet | undefined;

function addStyles(grid: Element | undefined): void {
  queueMicrotask(() => {
    if (!grid?.isConnected) return;
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(styles);
    const root = grid.getRootNode() as ShadowRoot;
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  });
}

/** Enter and the arrows move between rows, as in a spreadsheet. */
function moveByKey(event: KeyboardEvent): void {
  const cell = (event.target as Element).closest("td");
  const row = cell?.parentElement;
  const next = {
    ArrowUp: row?.previousElementSibling,
    ArrowDown: row?.nextElementSibling,
    Enter: row?.nextElementSibling,
  }[event.key];
  const field = next?.children[cell!.cellIndex]?.querySelector("input");
  if (!field) return;
  event.preventDefault();
  field.focus();
  field.select();
}

function table(draft: Draft, field: Field, host: Host): TemplateResult {
  const { header, cells, settings } = draft;
  const placeOf = (role: Role): number => header.indexOf(settings[role] ?? "");
  // Figures stand in the table's own order, so that a pasted block lands as it was copied.
  const figures = rolesOf(settings["pool"]).toSorted((a, b) => placeOf(a) - placeOf(b));
  const roles = (["label", ...figures, "year", "group"] as Role[]).filter((role) => placeOf(role) >= 0);
  const namesOf = (rows: string[][]): string[] =>
    studyNames(
      rows.map((row) => [placeOf("label"), placeOf("year")].map((at) => row[at]?.trim().replace(/\s+/g, " ") ?? "")),
    );
  const names = namesOf(cells);
  const omitted = namesIn(settings["omit"]);
  const printed = (list: string[]): string => (list.length > 0 ? printNames(list) : "");

  const enter = (block: string[][], top: number, left: number): void => {
    // An earlier entry may not have been drawn yet.
    const now = keptDraft(host) ?? draft;
    const length = Math.min(mostRows, Math.max(now.cells.length, top + block.length));
    const all = Array.from({ length }, (_, i) => [...(now.cells[i] ?? header.map(() => ""))]);
    const wasOut = namesOf(now.cells).map((name) => omitted.includes(name));
    block.slice(0, length - top).forEach((texts, i) => {
      roles.slice(left, left + texts.length).forEach((role, j) => (all[top + i]![placeOf(role)] = texts[j]!.trim()));
    });
    const kept = all.filter((row) => !isBlank(row));
    const omit = printed(namesOf(kept).filter((_, i) => wasOut[all.indexOf(kept[i]!)]));
    void commit({ header, cells: kept, settings: { ...settings, omit }, of: now.of }, host);
  };
  const paste = (event: ClipboardEvent, top: number, left: number): void => {
    const text = event.clipboardData?.getData("text/plain").trimEnd() ?? "";
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    const separator = /\t/.exec(text) ?? /;/.exec(text) ?? /,(?=.*,)/.exec(text) ?? ["\t"];
    const block = text.split(/\r\n?|\n/).map((line) => line.split(separator[0]));
    const words = block[0]!.filter((cell) => /\p{L}/u.test(cell)).length;
    const hasHeadings = block.length > 1 && words > 1 && words > block[0]!.length / 2;
    if (hasHeadings) pasteStudies(text, host);
    else enter(block, top, left);
  };
  const row = (texts: string[], i: number): TemplateResult => {
    const name = names[i] ?? "a new study";
    const isOut = omitted.includes(name);
    const tick = (): void => field.set(printed(isOut ? omitted.filter((each) => each !== name) : [...omitted, name]));
    return html`<tr class=${isOut ? "out" : nothing}>
      <td>
        ${i < cells.length ? html`<input type="checkbox" aria-label="Include ${name}" .checked=${!isOut} @change=${tick} />` : nothing}
      </td>
      ${roles.map(
        (role, j) =>
          html`<td>
            <input
              type="text"
              class=${role === "label" || role === "group" ? "words" : nothing}
              inputmode=${role === "label" || role === "group" ? "text" : "decimal"}
              aria-label="${heads[role]} of ${name}"
              placeholder=${i === cells.length && j === 0 ? "Add" : ""}
              .value=${texts[placeOf(role)] ?? ""}
              @change=${({ target }: Event) => enter([[(target as HTMLInputElement).value]], i, j)}
              @paste=${(event: ClipboardEvent) => paste(event, i, j)}
            />
          </td>`,
      )}
    </tr>`;
  };
  // A strict policy allows styles only through the object model.
  const widen = (role: Role) => (head?: Element) => {
    const longest = Math.max(role === "label" ? 7 : 3, ...cells.map((texts) => texts[placeOf(role)]!.length));
    (head as HTMLElement | undefined)?.style.setProperty("min-width", `calc(${Math.min(8, longest)}ch + 7px)`);
  };
  const shown = Number(host.recall("grid rows") ?? rowsAtOnce);
  return html`<div class="study-grid" ${ref(addStyles)} @keydown=${moveByKey}>
    <table aria-label="Studies">
      <thead>
        <tr>
          <td></td>
          ${roles.map((role) => html`<th scope="col" ${ref(widen(role))}>${heads[role]}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${[...cells, []].slice(0, shown).map(row)}
      </tbody>
    </table>
    ${cells.length < shown ? nothing : html`<button type="button" class="link" @click=${() => host.remember("grid rows", String(shown + 2 * rowsAtOnce))}>Show more</button>`}
  </div>`;
}

export function studyGrid(field: Field, host: Host): TemplateResult {
  const draft = draftOf(host);
  const start = (label: string, pool: string): TemplateResult => {
    const clear = ({ target }: Event): void => {
      const control = (target as Element).closest(".control")!;
      host.remember("grid", JSON.stringify(emptyDraft(pool, host)));
      requestAnimationFrame(() => control.querySelector<HTMLElement>("input[type=text]")?.focus());
    };
    return html`<button type="button" @click=${clear}>${label}</button>`;
  };
  const hasFigures = draft && rolesOf(draft.settings["pool"]).some((role) => draft.settings[role]);
  return html`${hasFigures ? table(draft, field, host) : nothing}
    <div class="buttons">${start("Type 2×2 tables", "counts")}${start("Type AUCs", "auc")}</div>`;
}
