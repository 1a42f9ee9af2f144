// Keeps the address bar up with the calculator.

/** Safari throws after 100 calls of replaceState in quick succession. */
const intervalMs = 320;

export interface AddressUser {
  /** The hash for the state on screen, if it has one. */
  current(): string | undefined;
  /** Follows a link, or Back or Forward. */
  navigated(hash: string): void;
  /** Called whenever the address is brought up to date, for links that must keep up with it. */
  refreshed(): void;
}

export class Address {
  readonly #user: AddressUser;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastWrite = -intervalMs;
  /** The address that the state on screen belongs to. */
  #known = location.hash;

  constructor(user: AddressUser) {
    this.#user = user;
    addEventListener("hashchange", () => user.navigated((this.#known = location.hash)));
    // A click may follow a link, and the entry that it leaves behind must be up to date.
    addEventListener("click", () => this.#write(), { capture: true });
  }

  /** Always in a later task, since replaceState makes the browser lay out the page. */
  update(): void {
    this.#timer ??= setTimeout(() => this.#write(), this.#lastWrite + intervalMs - performance.now());
  }

  #write(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const hash = this.#user.current();
    if (hash === undefined || location.hash !== this.#known) return;
    this.#user.refreshed();
    if (hash === this.#known) return;
    this.#lastWrite = performance.now();
    try {
      history.replaceState(null, "", hash);
      this.#known = location.hash;
    } catch {
      // A srcdoc frame has no address to keep.
    }
  }
}
