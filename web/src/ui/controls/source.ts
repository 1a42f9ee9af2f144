// Where the table comes from: an example, a file, or pasted cells.
import { html, nothing, type TemplateResult } from "lit-html";
import type { SourceKind } from "../../params/data-kinds.ts";
import { examples } from "../../views/examples/index.ts";
import type { Host } from "../host.ts";
import type { Field } from "./number-field.ts";
import { readingMenus } from "./reading.ts";
import { selectField } from "./select.ts";
import { pasteStudies } from "./study-grid.ts";

function pasteBox(host: Host): TemplateResult {
  const use = (text: string): void =>
    host.view.name === "studies" ? pasteStudies(text, host) : host.supply("Pasted cells", text);
  const box = (event: Event): HTMLTextAreaElement =>
    (event.target as Element).closest(".paste")!.querySelector("textarea")!;
  // A textarea would choke on a large table, so that goes straight to the reader.
  const pasted = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (box(event).value !== "" || !text.trim().includes("\n")) return;
    if (text.length > 200_000) event.preventDefault();
    use(text);
  };
  return html`<div class="paste">
    <textarea
      rows="4"
      wrap="off"
      spellcheck="false"
      aria-label="Cells, with their header row"
      placeholder="Paste cells here, with their header row"
      @paste=${pasted}
    ></textarea>
    <button type="button" @click=${(event: Event) => use(box(event).value)}>Use these cells</button>
  </div>`;
}

export function filePicker(label: string, look: string, take: (file: File) => void): TemplateResult {
  const pick = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) take(file);
    input.value = ""; // so that the same file, corrected, can be picked again
  };
  const open = (event: Event): void => ((event.target as Element).nextElementSibling as HTMLElement).click();
  return html`<button type="button" class=${look} @click=${open}>${label}</button>
    <input type="file" hidden accept=".csv,.tsv,.tab,.txt,.xlsx,text/*" @change=${pick} />`;
}

export function sourceControl(field: Field, kind: SourceKind, host: Host): TemplateResult {
  const own = host.settings["rows"]
    ? "The table in this link"
    : (host.ownTable ?? (field.text ? undefined : "Your file (not open)"));
  const offered = [...examples].filter(([name]) => kind.examples.includes(name) || name === field.text);
  const options = [
    ...(own === undefined ? [] : [["", own] as const]),
    ...offered.map(([name, { label }]) => [name, label] as const),
  ];
  const pasting = host.recall("paste") !== undefined;
  const togglePaste = (event: Event): void => {
    const control = (event.target as Element).closest(".control")!;
    host.remember("paste", pasting ? undefined : "open");
    requestAnimationFrame(() => control.querySelector("textarea")?.focus());
  };
  return html`${selectField(field, options)} ${readingMenus(field, host)}
    <div class="buttons">
      ${filePicker("Open a file", "primary", (file) => host.supply(file.name, file))}
      <button type="button" aria-expanded=${pasting} @click=${togglePaste}>Paste</button>
    </div>
    ${pasting ? pasteBox(host) : nothing}`;
}
