// Binds a text field to a setting. Text is passed on after a short pause, so that "0." on the way to "0.8" raises no error.
import { type ElementPart, noChange } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";

const pauseMs = 200;

/** Text is `finished` once the user leaves the field or presses Enter. */
type Setter = (text: string, finished: boolean) => void;

class Typed extends Directive {
  #set: Setter | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  render(_text: string, _set: Setter): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [text, set]: [string, Setter]): unknown {
    const input = element as HTMLInputElement;
    if (!this.#set) {
      const commit = (finished: boolean): void => {
        clearTimeout(this.#timer);
        this.#timer = undefined;
        this.#set?.(input.value, finished);
      };
      // A tap puts the caret in the old number, and typing would add to it.
      input.addEventListener("focus", () => input.select());
      input.addEventListener("change", () => commit(true));
      input.addEventListener("input", () => {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => commit(false), pauseMs);
      });
    }
    this.#set = set;
    if (this.#timer === undefined && input.value !== text) input.value = text;
    return noChange;
  }
}

export const typed = directive(Typed);
