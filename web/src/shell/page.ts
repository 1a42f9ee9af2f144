// The page around the calculator: it opens what the address names, and keeps the address current.
import { html, nothing, render, type TemplateResult } from "lit-html";
import { awaitedPacks } from "../packs/packs.ts";
import { readLink, writeLink } from "../params/link.ts";
import { takeDrops } from "../ui/drop.ts";
import { AucCalc } from "../ui/element.ts";
import { catalogue, isPacked, listingNamed, viewNamed } from "../views/catalogue.ts";
import { version } from "../version.ts";
import { Address } from "./address.ts";
import { Frame } from "./frame.ts";
import { frontDoor } from "./front-door.ts";
import lessons from "./learn/lessons.pack.ts";
import type { Reading } from "./learn/reader.ts";
import { navigation } from "./navigation.ts";
import type { ShareDialog } from "./share/dialog.ts";
import sharing from "./share/share.pack.ts";
import { Trail } from "./trail/trail.ts";
import { SavedWork } from "./work/saved-work.ts";

const readingPages = { lessons: "Lessons", papers: "Papers" };

export class Page {
  readonly #root = document.querySelector<HTMLElement>("#page")!;
  readonly #calculator = new AucCalc();
  readonly #trail = new Trail(this.#calculator.session);
  readonly #work = new SavedWork(this.#calculator, this.#trail);
  #share: ShareDialog | undefined;
  #frame: Frame | undefined;
  /** Whether the link asks for one calculator and nothing else. */
  #embedded = false;
  /** Whether the address holds no link. */
  #atDoor = false;
  #fault: string | undefined;
  /** A page of prose, shown in the calculator's place. */
  #reading: (Reading & { name: string }) | undefined;
  /** Why the link cannot be opened yet. */
  #awaited: string | undefined;
  /** A file that waits for a view of data. */
  #dropped: File | undefined;
  #menuOpen = false;

  constructor() {
    this.#calculator.setAttribute("standalone", "");
    this.#calculator.setAttribute("loading", "eager");
    this.#calculator.session.consent = { visit: undefined };
    const address = new Address({
      current: () => this.#hash(),
      navigated: (hash) => {
        this.#open(hash);
        // The link that was followed may be gone, and a screen reader should start on the new content.
        if (!this.#embedded) this.#focusMain();
      },
      refreshed: () => this.#render(),
    });
    for (const change of ["result", "rearrange"]) {
      this.#calculator.addEventListener(change, () => {
        if (this.#calculating) this.#trail.record();
        address.update();
      });
    }
    this.#calculator.addEventListener("rearrange", () => this.#render());
    // A file that misses the calculator would make the browser leave the page.
    takeDrops(
      document.documentElement,
      () => !this.#embedded,
      (file) => this.#openFile(file),
    );
    this.#open(location.hash);
    awaitedPacks(() => {
      if (this.#awaited) this.#open(location.hash);
      else if (!this.#embedded) this.#render();
    });
  }

  /** Whether the page's own calculator is on show. */
  get #calculating(): boolean {
    return !this.#atDoor && !this.#fault && !this.#awaited && !this.#embedded && !this.#reading;
  }

  #focusMain(): void {
    this.#root.querySelector("main")!.focus({ preventScroll: true });
  }

  #openFile(file: File): void {
    if (this.#work.takes(file)) return;
    this.#share?.close();
    if (this.#calculating && listingNamed(this.#calculator.view)?.takesData) return this.#calculator.openFile(file);
    this.#dropped = file;
    if (!this.#awaited || !listingNamed(readLink(location.hash).view)?.takesData)
      location.hash = this.#trail.linkForTable();
  }

  #openShare(...what: Parameters<ShareDialog["open"]>): void {
    (this.#share ??= new sharing.ShareDialog()).open(...what);
  }

  #hash(): string | undefined {
    return this.#calculating ? writeLink(this.#calculator.view, this.#calculator.entries) : undefined;
  }

  #open(hash: string): void {
    const { view, entries, fault, embedded } = readLink(hash);
    const isProse = view !== undefined && Object.hasOwn(readingPages, view);
    this.#atDoor = hash === "";
    this.#embedded = embedded && !fault;
    this.#awaited = isProse || isPacked(view) ? awaitedPacks() : undefined;
    if (this.#embedded) {
      if (!this.#awaited) (this.#frame ??= new Frame()).open(view, entries);
      render(html`<main class="framed">${this.#wait() ?? this.#frame!.calculator}</main>`, this.#root);
      return;
    }
    const prose =
      isProse &&
      !this.#awaited &&
      lessons.reading(view, entries, (calculator) => this.#openShare(calculator, "element"));
    if (view !== this.#calculator.view || !this.#calculator.isConnected) scrollTo(0, 0);
    this.#share?.close();
    this.#fault = typeof prose === "string" ? prose : fault;
    this.#reading = typeof prose === "object" ? { ...prose, name: view! } : undefined;
    this.#menuOpen = false;
    if (this.#calculating) this.#calculator.open(view, entries);
    if (this.#dropped && this.#calculating && listingNamed(view)?.takesData) this.#calculator.openFile(this.#dropped);
    if (!this.#awaited) this.#dropped = undefined;
    const title = this.#calculating ? viewNamed(this.#calculator.view)?.question : this.#reading?.title;
    document.title = title ? `${title} · aucalc` : "aucalc";
    this.#render();
  }

  #wait(): TemplateResult | undefined {
    return this.#awaited ? html`<p class="awaited" role="status">${this.#awaited}</p>` : undefined;
  }

  /** A view opens where it was left. */
  #linkTo(name: string): string {
    const view = listingNamed(name);
    return writeLink(name, view ? this.#trail.entriesFor(view) : {});
  }

  #content(): unknown {
    if (this.#atDoor)
      return frontDoor(
        (name) => this.#linkTo(name),
        (file) => this.#openFile(file),
      );
    if (this.#fault) {
      return html`<h1>This link cannot be opened</h1>
        <p role="alert">${this.#fault}</p>`;
    }
    return this.#wait() ?? this.#reading?.content ?? this.#calculator;
  }

  #render(): void {
    const destinations = catalogue.map((view) => ({
      group: view.group,
      label: view.label,
      href: this.#linkTo(view.name),
      current: this.#calculating && view.name === this.#calculator.view,
    }));
    const learning = Object.entries(readingPages).map(([name, label]) => ({
      group: "Learn" as const,
      label,
      href: writeLink(name, {}),
      current: name === this.#reading?.name,
    }));
    const { state } = this.#calculator.session;
    this.#root.classList.toggle(
      "presenting",
      this.#calculating && state.view !== undefined && "present" in state.presentation,
    );
    const awaited = awaitedPacks();
    const toggleMenu = (): void => {
      this.#menuOpen = !this.#menuOpen;
      this.#render();
    };
    render(
      html`<header class=${this.#menuOpen ? "menu-open" : nothing}>
          <button type="button" class="skip" @click=${() => this.#focusMain()}>Skip to the content</button>
          <a class="brand" href="#"
            ><svg viewBox="0 0 32 32" aria-hidden="true">
              <rect width="32" height="32" rx="7" />
              <path d="M7 25C7 12 12 7 25 7" /></svg
            >aucalc</a
          >
          ${navigation([...destinations, ...learning])}
          <button
            type="button"
            class="work"
            title="Save your work, or open saved work"
            @click=${() => this.#work.show()}
          >
            Save
          </button>
          <button
            type="button"
            class="primary"
            ?hidden=${!this.#calculating}
            ?disabled=${awaited !== undefined}
            title=${awaited ?? nothing}
            @click=${() => this.#openShare(this.#calculator)}
          >
            Share
          </button>
          <button type="button" class="menu" aria-controls="views" aria-expanded=${this.#menuOpen} @click=${toggleMenu}>
            Menu
          </button>
        </header>
        <main tabindex="-1">${this.#content()}</main>
        <footer>
          aucalc ${version} runs in your browser and sends nothing anywhere. It is for research and teaching, and is no
          medical device.
        </footer>`,
      this.#root,
    );
  }
}
