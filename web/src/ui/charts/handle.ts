// The grip on a chart's cut-off or threshold: dragged by pointer, stepped by keyboard.
import type { Plot } from "../../figure/charts.ts";
import { nearest } from "../../params/scales.ts";
import { along, type Layout } from "./layout.ts";

const keySteps: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

export class Grip {
  readonly element = Object.assign(document.createElement("div"), {
    className: "grip",
    role: "slider",
    tabIndex: 0,
    hidden: true,
  });
  readonly #set: (parameter: string, text: string) => void;
  #plot: Plot | undefined;
  #layout: Layout | undefined;
  #text = "";

  /** `surface` is the chart's box. A mouse may press anywhere on it; a finger must take the grip, so that it can still scroll. */
  constructor(surface: HTMLElement, set: (parameter: string, text: string) => void) {
    this.#set = set;
    surface.addEventListener("pointerdown", (event) => {
      if (this.element.hidden || event.button !== 0 || (event.target !== this.element && event.pointerType !== "mouse"))
        return;
      this.element.setPointerCapture(event.pointerId);
      if (event.target !== this.element) this.#follow(event, surface);
    });
    this.element.addEventListener("pointermove", (event) => {
      if (this.element.hasPointerCapture(event.pointerId)) this.#follow(event, surface);
    });
    this.element.addEventListener("keydown", (event) => this.#step(event));
  }

  /** `text` is the parameter's present setting; without one, the grip is hidden. */
  place(plot: Plot | undefined, layout: Layout, text: string | undefined): void {
    const { element } = this;
    const handle = plot?.handle;
    element.hidden = !handle || text === undefined || handle.stops.x.length === 0;
    if (!plot || !handle) return;
    [this.#plot, this.#layout, this.#text] = [plot, layout, text ?? ""];
    const share = Math.min(1, Math.max(0, along(plot.x, handle.x) || 0));
    element.style.translate = `${layout.plot.left + share * layout.plot.width}px`;
    element.style.height = `${layout.plot.top + layout.plot.height}px`;
    Object.assign(element, {
      ariaLabel: handle.label,
      ariaValueNow: String(Math.round(100 * share)),
      ariaValueText: handle.reading ?? ((handle.rest ? "" : text) || String(handle.x)),
    });
  }

  #textAt(index: number): string {
    const { stops, rest = [] } = this.#plot!.handle!;
    return [stops.y[index], ...rest].join();
  }

  #choose(index: number): void {
    const text = this.#textAt(index);
    if (text !== this.#text) this.#set(this.#plot!.handle!.parameter, text);
  }

  #follow(event: PointerEvent, surface: HTMLElement): void {
    const { plot, width } = this.#layout!;
    // A slide deck may have scaled the page, so distances are shares of the box.
    const box = surface.getBoundingClientRect();
    const share = (((event.clientX - box.left) / box.width) * width - plot.left) / plot.width;
    this.#choose(
      nearest(
        Array.from(this.#plot!.handle!.stops.x, (x) => along(this.#plot!.x, x)),
        share,
      ),
    );
  }

  #step(event: KeyboardEvent): void {
    const step = keySteps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    const { stops, x } = this.#plot!.handle!;
    const last = stops.x.length - 1;
    const direction = stops.x[last]! < stops.x[0]! ? -step : step;
    let index = Math.min(last, Math.max(0, nearest(stops.x, x) + direction));
    while (this.#textAt(index) === this.#text && index > 0 && index < last) index += Math.sign(direction);
    this.#choose(index);
  }
}
