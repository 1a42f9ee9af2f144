// The page around the calculator: it opens what the address names, and keeps the address current.
import { html, nothing, render } from "lit-html";
import { readLink, writeLink } from "../params/link.ts";
import { takeDrops } from "../ui/drop.ts";
import { AucCalc } from "../ui/element.ts";
import { viewNamed, views } from "../views/index.ts";
import { version } from "../version.ts";
import { Address } from "./address.ts";
import { Frame } from "./frame.ts";
import { type Reading, reading, readingPages } from "./learn/reader.ts";
import { navigation } from "./navigation.ts";
import { ShareDialog } from "./share/dialog.ts";
import { Trail } from "./trail/trail.ts";

export class Page {
  readonly #root = document.querySelector<HTMLElement>("#page")!;
  readonly #calculator = new AucCalc();
  readonly #trail = new Trail(this.#calculator.session);
  readonly #share = new ShareDialog();
  #frame: Frame | undefined;
  /** Whether the link asks for one calculator and nothing else. */
  #embedded = false;
  #fault: string | undefined;
  /** A page of prose, shown in the calculator's place. */
  #reading: (Reading & { name: string }) | undefined;
  #menuOpen = false;

  constructor() {
    this.#calculator.setAttribute("standalone", "");
    this.#calculator.setAttribute("loading", "eager");
    const address = new Address({
      current: () => this.#hash(),
      navigated: (hash) => {
        this.#open(hash);
        // The link that was followed may be gone, and a screen reader should start on the new content.
        if (!this.#embedded) this.#focusMain();
      },
      refreshed: () => this.#render(),
    });
    this.#calculator.addEventListener("result", () => {
      if (this.#calculating) this.#trail.record();
      address.update();
    });
    // A file that misses the calculator would make the browser leave the page.
    takeDrops(
      document.documentElement,
      () => !this.#embedded,
      (file) => this.#openFile(file),
    );
    this.#open(location.hash);
  }

  /** Whether the page's own calculator is on show. */
  get #calculating(): boolean {
    return !this.#fault && !this.#embedded && !this.#reading;
  }

  #focusMain(): void {
    this.#root.querySelector("main")!.focus({ preventScroll: true });
  }

  #openFile(file: File): void {
    this.#share.close();
    if (this.#calculating && viewNamed(this.#calculator.view)?.data) return this.#calculator.openFile(file);
    addEventListener("hashchange", () => this.#calculator.openFile(file), { once: true });
    location.hash = writeLink("marker", {});
  }

  #hash(): string | undefined {
    return this.#calculating ? writeLink(this.#calculator.view, this.#calculator.entries) : undefined;
  }

  #open(hash: string): void {
    const { view, entries, fault, embedded } = readLink(hash);
    this.#embedded = embedded && !fault;
    if (this.#embedded) {
      (this.#frame ??= new Frame()).open(view, entries);
      render(html`<main class="framed">${this.#frame.calculator}</main>`, this.#root);
      return;
    }
    const prose = reading(view, entries, (calculator) => this.#share.open(calculator, "element"));
    if (view !== this.#calculator.view || this.#reading) scrollTo(0, 0);
    this.#share.close();
    this.#fault = typeof prose === "string" ? prose : fault;
    this.#reading = typeof prose === "object" ? { ...prose, name: view! } : undefined;
    this.#menuOpen = false;
    if (this.#calculating) this.#calculator.open(view, entries);
    const title = this.#calculating ? viewNamed(this.#calculator.view)?.question : this.#reading?.title;
    document.title = title ? `${title} · aucalc` : "aucalc";
    this.#render();
  }

  #render(): void {
    const destinations = views.map((view) => ({
      group: view.group,
      label: view.label,
      href: writeLink(view.name, this.#trail.entriesFor(view)),
      current: this.#calculating && view.name === this.#calculator.view,
    }));
    const learning = Object.entries(readingPages).map(([name, label]) => ({
      group: "Learn",
      label,
      href: writeLink(name, {}),
      current: name === this.#reading?.name,
    }));
    const toggleMenu = (): void => {
      this.#menuOpen = !this.#menuOpen;
      this.#render();
    };
    render(
      html`<header class=${this.#menuOpen ? "menu-open" : nothing}>
          <button type="button" class="skip" @click=${() => this.#focusMain()}>Skip to the content</button>
          <a class="brand" href=${destinations[0]!.href}
            ><svg viewBox="0 0 32 32" aria-hidden="true">
              <rect width="32" height="32" rx="7" />
              <path d="M7 25C7 12 12 7 25 7" /></svg
            >aucalc</a
          >
          ${navigation([...destinations, ...learning])}
          <button
            type="button"
            class="primary"
            ?hidden=${!this.#calculating}
            @click=${() => this.#share.open(this.#calculator)}
          >
            Share
          </button>
          <button type="button" class="menu" aria-controls="views" aria-expanded=${this.#menuOpen} @click=${toggleMenu}>
            Menu
          </button>
        </header>
        <main tabindex="-1">
          ${
            this.#fault
              ? html`<h1>This link cannot be opened</h1>
                  <p role="alert">${this.#fault}</p>`
              : (this.#reading?.content ?? this.#calculator)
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
