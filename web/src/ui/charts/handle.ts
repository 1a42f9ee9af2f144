// A grip on a chart: dragged by pointer, stepped by keyboard.
import type { Handle } from "../../figure/charts.ts";
import { nearest } from "../../params/scales.ts";
import type { Layout } from "./layout.ts";

/** What a handle runs along. */
export interface Track {
  /** How far along a value lies, from 0 at the left or the foot of the plot to 1. */
  share(value: number): number;
  /** If it runs up and down: where it stands. */
  upright?: number;
}

/** Turns a grip into a knob alone, centred on its place, with a clear border that a finger can hit. */
const turned =
  "rotate:90deg;left:-22px;top:-17px;width:44px;height:34px;border:8px solid transparent;cursor:ns-resize;touch-action:none";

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
  });
  readonly #set: (parameter: string, text: string) => void;
  #placed!: { handle: Handle; track: Track; layout: Layout; text: string };

  /**
   * `surface` is the chart's box. For its `main` grip a mouse may press anywhere on that. A finger must take a grip,
   * so that it can still scroll.
   */
  constructor(surface: HTMLElement, main: boolean, set: (parameter: string, text: string) => void) {
    this.#set = set;
    surface.append(this.element);
    // As it was when pressed: a sentence above may gain a line, and must not move the value in turn.
    let box: DOMRect;
    surface.addEventListener("pointerdown", (event) => {
      const taken = event.target === this.element;
      const near = main && event.pointerType === "mouse" && event.target instanceof HTMLCanvasElement;
      if (this.element.hidden || event.button !== 0 || !(taken || near)) return;
      box = surface.getBoundingClientRect();
      this.element.setPointerCapture(event.pointerId);
      if (!taken) this.#follow(event, box);
    });
    this.element.addEventListener("pointermove", (event) => {
      if (this.element.hasPointerCapture(event.pointerId)) this.#follow(event, box);
    });
    this.element.addEventListener("keydown", (event) => this.#step(event));
  }

  /** `text` is the parameter's present setting. */
  place(handle: Handle, track: Track, layout: Layout, text: string): void {
    this.#placed = { handle, track, layout, text };
    const { left, top, width, height } = layout.plot;
    const share = Math.min(1, Math.max(0, track.share(handle.x) || 0));
    const { upright } = track;
    this.element.style.cssText =
      upright === undefined
        ? `translate:${left + share * width}px;height:${top + height}px`
        : `translate:${upright}px ${top + (1 - share) * height}px;${turned}`;
    Object.assign(this.element, {
      ariaLabel: handle.label,
      ariaOrientation: upright === undefined ? null : "vertical",
      ariaValueNow: String(Math.round(100 * share)),
      ariaValueText: handle.reading ?? ((handle.rest ? "" : text) || String(handle.x)),
    });
  }

  #textAt(index: number): string {
    const { stops, rest = [] } = this.#placed.handle;
    return [stops.y[index], ...rest].join();
  }

  #choose(index: number): void {
    const text = this.#textAt(index);
    if (text !== this.#placed.text) this.#set(this.#placed.handle.parameter, text);
  }

  #follow({ clientX, clientY }: PointerEvent, box: DOMRect): void {
    const { handle, track, layout } = this.#placed;
    const { left, top, width, height } = layout.plot;
    // A slide deck may have scaled the page, so distances are shares of the box.
    const scale = layout.width / box.width;
    const share =
      track.upright === undefined
        ? ((clientX - box.left) * scale - left) / width
        : 1 - ((clientY - box.top) * scale - top) / height;
    this.#choose(nearest(Array.from(handle.stops.x, track.share), share));
  }

  #step(event: KeyboardEvent): void {
    const step = keySteps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    const {
      handle: { stops, x },
      track,
      text,
    } = this.#placed;
    const last = stops.x.length - 1;
    const direction = track.share(stops.x[last]!) < track.share(stops.x[0]!) ? -step : step;
    let index = Math.min(last, Math.max(0, nearest(stops.x, x) + direction));
    while (this.#textAt(index) === text && index > 0 && index < last) index += Math.sign(direction);
    this.#choose(index);
  }
}
