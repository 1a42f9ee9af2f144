// Keeps the address bar up with the calculator.

/** Safari throws after 100 calls of replaceState in quick succession. */
const intervalMs = 320;

export class Address {
  readonly #current: () => string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The address that the state on screen belongs to. */
  #known = location.hash;

  /** `current` gives the hash for the state on screen. `navigated` follows a link, or Back or Forward. */
  constructor(current: () => string | undefined, navigated: (hash: string) => void) {
    this.#current = current;
    addEventListener("hashchange", () => {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      navigated((this.#known = location.hash));
    });
    // A click may follow a link, and the entry that it leaves behind must be up to date.
    addEventListener("click", () => this.#write(), { capture: true });
  }

  update(): void {
    if (this.#timer !== undefined) return;
    this.#write();
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#current() !== this.#known) this.update();
    }, intervalMs);
  }

  #write(): void {
    const hash = this.#current();
    if (hash === undefined || hash === this.#known || location.hash !== this.#known) return;
    try {
      history.replaceState(null, "", hash);
      this.#known = location.hash;
    } catch {
      // A srcdoc frame has no address to keep.
    }
  }
}
