// The dialog that saves the work and opens it again, and says why a file was refused.
import { quoted } from "aucalc";
import { html, nothing, render, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { counted } from "../../figure/format.ts";
import { writeLink } from "../../params/link.ts";
import { sharedCalculator } from "../../run/calculator.ts";
import type { AucCalc } from "../../ui/element.ts";
import { download } from "../../ui/export/deliver.ts";
import type { Trail } from "../trail/trail.ts";
import { openTable, putWork, takeWork } from "./snapshot.ts";
import { readWork, WorkError, writeWork } from "./work-file.ts";
import styles from "./work.css?inline";

const fileName = "aucalc-work.json";
const noticeMs = 8000;

const reasonOf = (error: unknown): string =>
  error instanceof WorkError ? error.message : "The file cannot be read. If it was moved or changed, open it again.";

export class WorkDialog {
  readonly #dialog = Object.assign(document.createElement("dialog"), { ariaLabel: "Your work", className: "work" });
  readonly #notice = Object.assign(document.createElement("p"), { role: "status", className: "notice" });
  readonly #calculator: AucCalc;
  readonly #trail: Trail;
  #withRows = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(calculator: AucCalc, trail: Trail) {
    [this.#calculator, this.#trail] = [calculator, trail];
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    document.body.append(this.#dialog, this.#notice);
    addEventListener("hashchange", () => this.#dialog.close());
  }

  /** The rows are asked for anew each time. */
  open(refusal = ""): void {
    this.#withRows = false;
    this.#say("", refusal);
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  async restore(file: File): Promise<void> {
    const [work, calc] = await Promise.all([readWork(file).catch(reasonOf), sharedCalculator()]);
    if (typeof work === "string")
      return this.open(`${quoted(file.name)} was not opened, and nothing has changed. ${work}`);
    const entries = putWork(work, this.#calculator.session, this.#trail, calc);
    // The address may be this one already, and then nothing would follow it.
    this.#calculator.open(work.view, entries);
    location.hash = writeLink(work.view, entries);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();

    const { table } = work;
    const lacks = table && openTable(this.#calculator.session, this.#trail) === undefined;
    const rows = lacks ? ` The rows were not saved: open or drop ${quoted(table.name)} for the views of data.` : "";
    this.#notice.textContent = `Restored the settings of ${counted(Object.keys(work.views).length, "view")}.${rows}`;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#notice.replaceChildren(), noticeMs);
  }

  async #save(): Promise<void> {
    try {
      const text = await writeWork(await takeWork(this.#calculator.session, this.#trail, this.#withRows));
      download(fileName, new Blob([text], { type: "application/json" }));
      this.#say(`Saved as ${fileName}, ${this.#withRows ? "with" : "without"} rows.`, "");
    } catch (error) {
      this.#say("", `Nothing was saved. ${reasonOf(error)}`);
    }
  }

  #rowsChoice(): TemplateResult | typeof nothing {
    const name = openTable(this.#calculator.session, this.#trail);
    if (name === undefined) return nothing;
    const toggle = (): void => {
      this.#withRows = !this.#withRows;
      this.#say("", "");
    };
    return html`<div class="rows-choice">
      <p>
        It names your file, its columns and the values that you chose. Unless you tick the box, it holds no rows, and
        you open the table again yourself.
      </p>
      <label
        ><input type="checkbox" name="rows" .checked=${live(this.#withRows)} @change=${toggle} />
        <span
          >Put all of ${quoted(name)} into it. <strong>Anyone with the file can read every column and sheet</strong>, so
          keep it as you keep patients’ data.</span
        ></label
      >
    </div>`;
  }

  #say(status: string, refusal: string): void {
    const picker = (): HTMLInputElement => this.#dialog.querySelector("[type=file]")!;
    const picked = (): void => {
      const [file] = picker().files ?? [];
      if (file) void this.restore(file);
      picker().value = "";
    };
    render(
      html`<header>
          <h2>Your work</h2>
          <button type="button" @click=${() => this.#dialog.close()}>Close</button>
        </header>
        <p role="alert">${refusal}</p>
        <h3>Save it</h3>
        <p>One small file holds the settings of every view. aucalc itself keeps nothing once this page is closed.</p>
        ${this.#rowsChoice()}
        <p class="actions">
          <button type="button" class="primary" @click=${() => this.#save()}>Save the work</button
          ><span role="status">${status}</span>
        </p>
        <h3>Come back to it</h3>
        <p>Drop that file anywhere on this page, or pick it here. It takes the place of the present work.</p>
        <button type="button" @click=${() => picker().click()}>Open saved work</button>
        <input type="file" hidden accept=".json,application/json" @change=${picked} />`,
      this.#dialog,
    );
  }
}
