// The page around the calculator: it opens what the address names, and keeps the address current.
import { html, nothing, render } from "lit-html";
import { readLink, writeLink } from "../params/link.ts";
import { takeDrops } from "../ui/drop.ts";
import { AucCalc } from "../ui/element.ts";
import { viewNamed, views } from "../views/index.ts";
import { version } from "../version.ts";
import { Address } from "./address.ts";
import { Frame } from "./frame.ts";
import { navigation } from "./navigation.ts";
import { ShareDialog } from "./share/dialog.ts";
import { Trail } from "./trail.ts";

export class Page {
  readonly #root = document.querySelector<HTMLElement>("#page")!;
  readonly #calculator = new AucCalc();
  readonly #trail = new Trail();
  readonly #share = new ShareDialog();
  #frame: Frame | undefined;
  /** Whether the link asks for one calculator and nothing else. */
  #embedded = false;
  #fault: string | undefined;
  #menuOpen = false;

  constructor() {
    this.#calculator.setAttribute("standalone", "");
    this.#calculator.setAttribute("loading", "eager");
    const address = new Address(
      () => this.#hash(),
      (hash) => this.#open(hash),
    );
    this.#calculator.addEventListener("result", () => {
      address.update();
      const { state, sources } = this.#calculator.session;
      if (this.#fault || this.#embedded || !state.view) return;
      this.#trail.record(state.view, state.entries, sources.own?.source);
      this.#render();
    });
    // A file that misses the calculator would make the browser leave the page.
    takeDrops(
      document.documentElement,
      () => !this.#embedded,
      (file) => this.#openFile(file),
    );
    this.#open(location.hash);
  }

  #openFile(file: File): void {
    this.#share.close();
    if (!this.#fault && viewNamed(this.#calculator.view)?.data) return this.#calculator.openFile(file);
    addEventListener("hashchange", () => this.#calculator.openFile(file), { once: true });
    location.hash = writeLink("marker", {});
  }

  #hash(): string | undefined {
    return this.#fault || this.#embedded ? undefined : writeLink(this.#calculator.view, this.#calculator.entries);
  }

  #open(hash: string): void {
    const { view, entries, fault, embedded } = readLink(hash);
    this.#embedded = embedded && !fault;
    if (this.#embedded) {
      (this.#frame ??= new Frame()).open(view, entries);
      render(html`<main class="framed">${this.#frame.calculator}</main>`, this.#root);
      return;
    }
    if (view !== this.#calculator.view) scrollTo(0, 0);
    this.#fault = fault;
    this.#menuOpen = false;
    this.#calculator.open(view, entries);
    const question = viewNamed(this.#calculator.view)?.question;
    document.title = question && !fault ? `${question} · aucalc` : "aucalc";
    this.#render();
  }

  #render(): void {
    const destinations = views.map((view) => ({
      group: view.group,
      label: view.label,
      href: writeLink(view.name, this.#trail.entriesFor(view)),
      current: !this.#fault && view.name === this.#calculator.view,
    }));
    const toggleMenu = (): void => {
      this.#menuOpen = !this.#menuOpen;
      this.#render();
    };
    render(
      html`<header class=${this.#menuOpen ? "menu-open" : nothing}>
          <a class="brand" href=${writeLink(views[0].name, {})}
            ><svg viewBox="0 0 32 32" aria-hidden="true">
              <rect width="32" height="32" rx="7" />
              <path d="M7 25C7 12 12 7 25 7" /></svg
            >aucalc</a
          >
          ${navigation(destinations)}
          <button
            type="button"
            class="primary"
            ?hidden=${Boolean(this.#fault)}
            @click=${() => this.#share.open(this.#calculator)}
          >
            Share
          </button>
          <button type="button" class="menu" aria-controls="views" aria-expanded=${this.#menuOpen} @click=${toggleMenu}>
            Menu
          </button>
        </header>
        <main>
          ${
            this.#fault
              ? html`<h1>This link cannot be opened</h1>
                  <p role="alert">${this.#fault}</p>`
              : this.#calculator
          }
        </main>
        <footer>
          aucalc ${version} runs in your browser and sends nothing anywhere. It is for research and teaching, and is no
          medical device.
        </footer>`,
      this.#root,
    );
  }
}
