// The page inside an iframe: one calculator, which fits the frame's height and tells the host what height it would like.
import { plotHeights } from "../params/presentation.ts";
import type { Settings } from "../params/settings.ts";
import { AucCalc } from "../ui/element.ts";

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

export class Frame {
  readonly calculator = new AucCalc();
  /** By how many pixels the plots are shortened, or undefined if the link fixes their height. */
  #shrink: number | undefined;
  #fitting = 0;

  constructor() {
    this.calculator.setAttribute("loading", "eager");
    this.calculator.setAttribute("page", location.href.replace(/#.*/s, ""));
    new ResizeObserver(() => void this.#fit()).observe(this.calculator);
    addEventListener("resize", () => {
      this.#shorten(0);
      void this.#fit();
    });
  }

  open(view: string | undefined, entries: Settings): void {
    this.calculator.open(view, entries);
    this.#shrink = "plotHeight" in entries ? undefined : 0;
  }

  #shorten(pixels: number): void {
    if (this.#shrink === undefined || this.#shrink === pixels) return;
    this.#shrink = pixels;
    this.calculator.setAttribute("plot-height", String(plotHeights.usual - pixels));
  }

  /** The natural height is measured with plots at their usual size, so that a host that follows it cannot cause a loop. */
  async #fit(): Promise<void> {
    const turn = ++this.#fitting;
    for (let frames = 0; frames < 3; frames++) await nextFrame(); // charts settle two frames after a resize
    if (turn !== this.#fitting || this.#shrink || !this.calculator.isConnected) return;
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    parent.postMessage({ type: "aucalc:height", height }, "*");
    parent.postMessage({ subject: "lti.frameResize", height }, "*"); // Canvas
    const rows = new Set([...this.calculator.shadowRoot!.querySelectorAll("figure")].map(({ offsetTop }) => offsetTop))
      .size;
    const needed = Math.ceil((height - innerHeight) / rows);
    if (needed > 0 && needed <= plotHeights.usual - plotHeights.least) this.#shorten(needed);
  }
}
