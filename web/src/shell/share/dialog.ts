// The share dialog: a link with its QR code, or an embed with a live preview.
import { html, nothing, render, type TemplateResult } from "lit-html";
import { people } from "../../figure/format.ts";
import { writeLink } from "../../params/link.ts";
import { withoutLayout } from "../../params/presentation.ts";
import { parse, type Settings, without } from "../../params/settings.ts";
import { webAddress } from "../../params/web-address.ts";
import { packedRows } from "../../run/extracts.ts";
import { readingNames, settingsOf } from "../../run/reading.ts";
import type { AucCalc } from "../../ui/element.ts";
import { copy, download } from "../../ui/export/deliver.ts";
import { selectable } from "../../ui/export/selectable.ts";
import { viewNamed } from "../../views/catalogue.ts";
import { Drafts } from "./drafts.ts";
import { type Embed, embedChoices } from "./embed-choices.ts";
import { elementCode, iframeCode } from "./embed-code.ts";
import { homeField, homeFrom } from "./home.ts";
import { Preview } from "./preview.ts";
import { qrCode } from "./qr-code.ts";
import { rowsChoice, usesOwnTable } from "./rows-choice.ts";

const tabs = { link: "Link", iframe: "Embed as an iframe", element: "Embed as an element" };
type Tab = keyof typeof tabs;

/** Mail programs cut or break a link at about this length. */
const longestInEmail = 2000;

function lengthWarning({ length }: string): TemplateResult | typeof nothing {
  if (length <= longestInEmail) return nothing;
  return html`<p class="too-long">
    <strong>This link is too long for an email</strong>, at ${people(length)} characters: mail programs may cut it. Put
    it on a web page, or send it in a file.
  </p>`;
}

export class ShareDialog {
  readonly #dialog = Object.assign(document.createElement("dialog"), { ariaLabel: "Share" });
  #typedHome = location.href.replace(/[?#].*/s, "");
  #tab: Tab = "link";
  #embed: Embed | undefined;
  #preview: Preview | undefined;
  readonly #drafts = new Drafts();
  #status = "";
  #refusal = "";

  constructor() {
    document.body.append(this.#dialog);
    this.#dialog.addEventListener("close", () => {
      if (this.#dialog.open) return; // opened again since
      this.#preview?.close();
      this.#embed = this.#preview = undefined;
      this.#render();
    });
  }

  open(source: AucCalc, tab: Tab = "link"): void {
    const { figure, entries } = source;
    const view = viewNamed(source.view);
    this.#embed = view && figure && { view, figure, entries };
    this.#tab = tab;
    const table = this.#embed && usesOwnTable(this.#embed) ? source.session.present().dataset : undefined;
    this.#preview?.close();
    this.#preview = new Preview(table, (edited) => {
      if (this.#embed && edited) {
        if (Object.entries(edited).some(([name, text]) => this.#embed!.entries[name] !== text)) this.#status = "";
        this.#embed = { ...this.#embed, entries: edited };
        this.#drafts.keep(edited);
      }
      this.#render();
    });
    this.#dialog.showModal();
    if (this.#embed) this.#change(this.#drafts.resume(source, this.#embed));
    else this.#render();
    this.#dialog.querySelector<HTMLElement>("[aria-pressed=true], button")?.focus();
  }

  close(): void {
    this.#dialog.close();
  }

  #change(entries: Settings): void {
    this.#embed = { ...this.#embed!, entries };
    this.#drafts.keep(entries);
    this.#preview!.open(homeFrom(this.#typedHome) ?? "", this.#embed.view.name, entries);
    this.#status = this.#refusal = "";
    this.#render();
  }

  async #includeRows(included: boolean): Promise<void> {
    try {
      const { view } = this.#embed!;
      const dataset = this.#preview!.table!;
      const entries = without(this.#embed!.entries, ["rows", ...readingNames]);
      const rows = included && (await packedRows({ view, dataset, values: parse(view, entries).values }));
      this.#change({ ...entries, ...(rows ? { rows } : settingsOf(dataset.reading)) });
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
    return homeField(this.#typedHome, (typed) => {
      this.#typedHome = typed;
      this.#change(this.#embed!.entries);
    });
  }

  #body(embed: Embed): TemplateResult {
    const { view, entries } = embed;
    const home = homeFrom(this.#typedHome);
    const usable = home !== undefined && (this.#tab !== "link" || webAddress(home) !== undefined);
    const offer = (content: () => TemplateResult): TemplateResult =>
      usable
        ? content()
        : html`<p role="alert">
            Enter the ${home === undefined ? "" : "full "}address of aucalc, such as https://example.org/aucalc/.
          </p>`;
    const page = home ?? "";
    if (this.#tab === "link") {
      const link = page + writeLink(view.name, withoutLayout(view, entries));
      const saveCode = (svg: string): void => download("aucalc-qr.svg", new Blob([svg], { type: "image/svg+xml" }));
      return html`<div class="link">
        <div>
          <p>The link holds every setting, so it will always show what you see now.</p>
          ${offer(() => this.#copyable("link", link))}${usable ? lengthWarning(link) : nothing}${this.#homeField()}
        </div>
        ${usable ? qrCode(link, saveCode) : nothing}
      </div>`;
    }
    const framed = this.#tab === "iframe";
    // An element can fetch the teacher's file, from beside their page.
    const file = usesOwnTable(embed) && !entries["rows"] ? this.#preview!.table?.name : undefined;
    const fetchedAs = file === undefined || /\.\w+$/.test(file) ? file : "data.csv";
    const fetched: Settings = fetchedAs === undefined ? {} : { src: encodeURIComponent(fetchedAs.toWellFormed()) };
    const code = framed
      ? iframeCode(page, view, entries, this.#preview!.sizes())
      : elementCode(page, view, { ...entries, ...fetched });
    return html`<div class="embed">
      ${embedChoices(embed, (next) => this.#change(next))}
      <div>
        <p>
          ${framed ? "For Moodle, Canvas and any site that takes no scripts." : html`For your own pages and slides: it takes their font and colours. It loads <code>aucalc.js</code> from the address below.`}
        </p>
        ${offer(() => this.#copyable("code", code, framed ? undefined : fetchedAs))}${this.#homeField()}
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
