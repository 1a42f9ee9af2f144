// Content that may lag while it is out of sight and a slider moves. It catches up after a pause, or on being seen.
import { type ChildPart, noChange } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";

/** Changes that come closer together than this are one movement. */
export const pauseMs = 250;

class WhenSeen extends AsyncDirective {
  #box: Element | undefined;
  #visible = true;
  #pending: (() => unknown) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly #sight = new IntersectionObserver(
    (entries) => {
      this.#visible = entries.at(-1)!.isIntersecting;
      if (this.#visible) this.#catchUp();
    },
    { rootMargin: "100px" },
  );

  render(content: () => unknown, _moving: boolean): unknown {
    return content();
  }

  override update({ parentNode }: ChildPart, [content, moving]: [() => unknown, boolean]): unknown {
    if (!this.#box) {
      this.#box = parentNode as Element;
      if (this.isConnected) this.reconnected();
    }
    clearTimeout(this.#timer);
    this.#pending = moving && !this.#visible ? content : undefined;
    if (!this.#pending) return content();
    this.#timer = setTimeout(() => this.#catchUp(), pauseMs);
    return noChange;
  }

  #catchUp(): void {
    if (this.#pending) this.setValue(this.#pending());
    this.#pending = undefined;
  }

  protected override reconnected(): void {
    this.#sight.observe(this.#box!);
  }

  protected override disconnected(): void {
    this.#sight.disconnect();
  }
}

export const whenSeen = directive(WhenSeen);
