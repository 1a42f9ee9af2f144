// The share dialog: a link with its QR code, or an embed with a live preview.
import { html, nothing, render, type TemplateResult } from "lit-html";
import { writeLink } from "../../params/link.ts";
import { withoutLayout } from "../../params/presentation.ts";
import { parse, type Settings, without } from "../../params/settings.ts";
import { packedRows } from "../../run/extracts.ts";
import type { AucCalc } from "../../ui/element.ts";
import { copy, download } from "../../ui/export/deliver.ts";
import { selectable } from "../../ui/export/selectable.ts";
import { viewNamed } from "../../views/index.ts";
import { type Embed, embedChoices, suggestedLayout } from "./embed-choices.ts";
import { elementCode, iframeCode } from "./embed-code.ts";
import { homeField } from "./home.ts";
import { Preview } from "./preview.ts";
import { qrCode } from "./qr-code.ts";
import { rowsChoice, usesOwnTable } from "./rows-choice.ts";

const tabs = { link: "Link", iframe: "Embed as an iframe", element: "Embed as an element" };
type Tab = keyof typeof tabs;

export class ShareDialog {
  readonly #dialog = Object.assign(document.createElement("dialog"), { ariaLabel: "Share" });
  /** Where the people who get the link will find aucalc. */
  #page = location.href.replace(/[?#].*/s, "");
  #tab: Tab = "link";
  #embed: Embed | undefined;
  #preview: Preview | undefined;
  #source: AucCalc | undefined;
  #status = "";
  #refusal = "";

  constructor() {
    document.body.append(this.#dialog);
    this.#dialog.addEventListener("close", () => {
      if (this.#dialog.open) return; // opened again since
      this.#preview?.close();
      this.#embed = this.#preview = this.#source = undefined;
      this.#render();
    });
  }

  open(source: AucCalc, tab: Tab = "link"): void {
    const { figure, entries } = source;
    const view = viewNamed(source.view);
    this.#embed = view && figure && { view, figure, entries };
    this.#tab = tab;
    this.#source = source;
    this.#preview?.close();
    this.#preview = new Preview(source, (edited) => {
      if (this.#embed && edited) this.#embed = { ...this.#embed, entries: edited };
      this.#render();
    });
    this.#dialog.showModal();
    if (this.#embed) this.#change({ ...suggestedLayout(this.#embed), ...entries });
    else this.#render();
    this.#dialog.querySelector<HTMLElement>("[aria-pressed=true], button")?.focus();
  }

  close(): void {
    this.#dialog.close();
  }

  #change(entries: Settings): void {
    this.#embed = { ...this.#embed!, entries };
    this.#preview!.open(this.#page, this.#embed.view.name, entries);
    this.#status = this.#refusal = "";
    this.#render();
  }

  async #includeRows(included: boolean): Promise<void> {
    try {
      const entries = without(this.#embed!.entries, ["rows", "sheet"]);
      const analysed = { ...this.#source!.session.present(), values: parse(this.#embed!.view, entries).values };
      const rows = included && (await packedRows(analysed));
      const { sheet } = this.#source!.entries;
      this.#change({ ...entries, ...(rows ? { rows } : sheet && { sheet }) });
    } catch (error) {
      this.#refusal = (error as Error).message;
      this.#render();
    }
  }

  #copyable(label: string, text: string, fetchedAs?: string): TemplateResult {
    const copyText = async (): Promise<void> => {
      const copied = await copy({ "text/plain": text });
      this.#status = copied ? "Copied." : "Copying is blocked here. The text is selected: press Ctrl+C or ⌘C.";
      this.#render();
      if (!copied) this.#dialog.querySelector("textarea")?.focus();
    };
    return html`${rowsChoice(this.#embed!, this.#refusal, fetchedAs, (included) => void this.#includeRows(included))}${selectable(`The ${label}`, text)}
      <p class="actions">
        <button type="button" class="primary" @click=${copyText}>Copy the ${label}</button
        ><span role="status">${this.#status}</span>
      </p>`;
  }

  #homeField(): TemplateResult {
    return homeField(this.#page, (home) => {
      this.#page = home;
      this.#change(this.#embed!.entries);
    });
  }

  #body(embed: Embed): TemplateResult {
    const { view, entries } = embed;
    if (this.#tab === "link") {
      const link = this.#page + writeLink(view.name, withoutLayout(view, entries));
      const saveCode = (svg: string): void => download("aucalc-qr.svg", new Blob([svg], { type: "image/svg+xml" }));
      return html`<div class="link">
        <div>
          <p>The link holds every setting, so it will always show what you see now.</p>
          ${this.#copyable("link", link)}${this.#homeField()}
        </div>
        ${qrCode(link, saveCode)}
      </div>`;
    }
    const framed = this.#tab === "iframe";
    // An element can fetch the teacher's file, from beside their page.
    const file = usesOwnTable(embed) && !entries["rows"] ? this.#source!.session.sources.own?.name : undefined;
    const fetched: Settings =
      file === undefined ? {} : { src: /\.\w+$/.test(file) ? encodeURIComponent(file) : "data.csv" };
    const code = framed
      ? iframeCode(this.#page, view, entries, this.#preview!.heights())
      : elementCode(this.#page, view, { ...entries, ...fetched });
    return html`<div class="embed">
      ${embedChoices(embed, (next) => this.#change(next))}
      <div>
        <p>
          ${framed ? "For Moodle, Canvas and any site that takes no scripts." : html`For your own pages and slides: it takes their font and colours. It loads <code>aucalc.js</code> from the address below.`}
        </p>
        ${this.#copyable("code", code, framed ? undefined : fetched["src"])}${this.#homeField()}
        ${this.#preview!.template(framed, framed && usesOwnTable(embed) && !entries["rows"])}
      </div>
    </div>`;
  }

  #render(): void {
    const tab = (name: Tab): TemplateResult => {
      const choose = (): void => {
        [this.#tab, this.#status] = [name, ""];
        this.#render();
      };
      return html`<button type="button" aria-pressed=${name === this.#tab} @click=${choose}>${tabs[name]}</button>`;
    };
    const body = this.#embed
      ? html`<div class="tabs">${(Object.keys(tabs) as Tab[]).map(tab)}</div>
          ${this.#body(this.#embed)}`
      : html`<p>There is no answer to share yet. Put right the setting that is marked, then try again.</p>`;
    render(
      this.#dialog.open
        ? html`<header>
              <h2>Share</h2>
              <button type="button" @click=${() => this.#dialog.close()}>Close</button>
            </header>
            ${body}`
        : nothing,
      this.#dialog,
    );
  }
}
