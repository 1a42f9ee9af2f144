// The share dialog: a link with its QR code, or an embed with a live preview.
import { html, nothing, render, type TemplateResult } from "lit-html";
import { writeLink } from "../../params/link.ts";
import { withoutLayout } from "../../params/presentation.ts";
import { type Settings, without } from "../../params/settings.ts";
import { webAddress } from "../../params/web-address.ts";
import { packedRows } from "../../run/extracts.ts";
import { AucCalc } from "../../ui/element.ts";
import { copy, download } from "../../ui/export/deliver.ts";
import { selectable } from "../../ui/export/selectable.ts";
import { viewNamed } from "../../views/index.ts";
import { type Embed, embedChoices, suggestedLayout } from "./embed-choices.ts";
import { elementCode, iframeCode } from "./embed-code.ts";
import { qrCode } from "./qr-code.ts";
import { rowsChoice, usesOwnTable } from "./rows-choice.ts";

const tabs = { link: "Link", iframe: "Embed as an iframe", element: "Embed as an element" };
type Tab = keyof typeof tabs;

const isLocal = (page: string): boolean => !/^https?:\/\/(?!localhost\b|127\.|\[::1\])/.test(page);

export class ShareDialog {
  readonly #dialog = Object.assign(document.createElement("dialog"), { ariaLabel: "Share" });
  /** Where the people who get the link will find aucalc. */
  #page = location.href.replace(/[?#].*/s, "");
  #tab: Tab = "link";
  #embed: Embed | undefined;
  #preview: AucCalc | undefined;
  #source: AucCalc | undefined;
  #status = "";
  #refusal = "";
  readonly #previewSize = new ResizeObserver(() => requestAnimationFrame(() => this.#render()));

  constructor() {
    document.body.append(this.#dialog);
    this.#dialog.addEventListener("close", () => {
      if (this.#dialog.open) return; // opened again since
      this.#previewSize.disconnect();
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
    this.#preview = new AucCalc();
    this.#preview.session.sources.own = source.session.sources.own;
    this.#preview.setAttribute("loading", "eager");
    this.#previewSize.observe(this.#preview);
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
    this.#preview!.setAttribute("page", this.#page);
    this.#preview!.open(this.#embed.view.name, entries);
    this.#status = this.#refusal = "";
    this.#render();
  }

  async #includeRows(included: boolean): Promise<void> {
    try {
      const rows = included && (await packedRows(this.#source!.session.present()));
      const entries = without(this.#embed!.entries, ["rows", "sheet"]);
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

  #hostField(): TemplateResult {
    const move = (event: Event): void => {
      const typed = webAddress(
        (event.target as HTMLInputElement).value.trim().replace(/^(?![a-z]+:\/\/)/i, "https://"),
      );
      if (typed) this.#page = typed.href.replace(/#.*/s, "");
      this.#change(this.#embed!.entries);
    };
    return html`<label class="field"
        >Address of aucalc<input type="url" name="page" .defaultValue=${this.#page} @input=${move}
      /></label>
      ${isLocal(this.#page) ? html`<p class="hint">That address works only on this computer. To reach others, put <code>index.html</code> on any website or course site, and enter its address here.</p>` : nothing}`;
  }

  #body(embed: Embed): TemplateResult {
    const { view, entries } = embed;
    if (this.#tab === "link") {
      const link = this.#page + writeLink(view.name, withoutLayout(view, entries));
      const saveCode = (svg: string): void => download("aucalc-qr.svg", new Blob([svg], { type: "image/svg+xml" }));
      return html`<div class="link">
        <div>
          <p>The link holds every setting, so it will always show what you see now.</p>
          ${this.#copyable("link", link)}${this.#hostField()}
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
      ? iframeCode(this.#page, view, entries, this.#preview!.offsetHeight + 24)
      : elementCode(this.#page, view, { ...entries, ...fetched });
    return html`<div class="embed">
      ${embedChoices(embed, (next) => this.#change(next))}
      <div>
        <p>
          ${framed ? "For Moodle, Canvas and any site that takes no scripts." : html`For your own pages and slides: it takes their font and colours. It loads <code>aucalc.js</code> from the address below.`}
        </p>
        ${this.#copyable("code", code, framed ? undefined : fetched["src"])}${this.#hostField()}
        <section class="preview" aria-label="Preview">${this.#preview}</section>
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
