// Binds a text field to a setting. Text is passed on after a short pause, so that "0." on the way to "0.8" raises no error.
import { type ElementPart, noChange } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";

const pauseMs = 200;

class Typed extends Directive {
  #set: ((text: string) => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  render(_text: string, _set: (text: string) => void): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [text, set]: [string, (text: string) => void]): unknown {
    const input = element as HTMLInputElement;
    if (!this.#set) {
      const commit = (): void => {
        clearTimeout(this.#timer);
        this.#timer = undefined;
        this.#set?.(input.value);
      };
      // A tap puts the caret in the old number, and typing would add to it.
      input.addEventListener("focus", () => input.select());
      input.addEventListener("change", commit);
      input.addEventListener("input", () => {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(commit, pauseMs);
      });
    }
    this.#set = set;
    if (this.#timer === undefined && input.value !== text) input.value = text;
    return noChange;
  }
}

export const typed = directive(Typed);
