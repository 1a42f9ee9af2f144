// The page inside an iframe: one calculator, which fits the frame's height and tells the host what height it would like.
import { plotHeights } from "../params/presentation.ts";
import type { Settings } from "../params/settings.ts";
import { AucCalc } from "../ui/element.ts";

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

export class Frame {
  readonly calculator = new AucCalc();
  /** By how many pixels the plots are shortened, or undefined if the link fixes their height. */
  #shrink: number | undefined;
  /** The height that the plots take up together when they are not shortened. */
  #usualPlots = 0;
  #fitting = 0;

  constructor() {
    this.calculator.setAttribute("loading", "eager");
    this.calculator.setAttribute("page", location.href.replace(/#.*/s, ""));
    new ResizeObserver(() => void this.#fit()).observe(this.calculator);
    const refit = (): void => {
      this.#shorten(0);
      void this.#fit();
    };
    addEventListener("resize", refit);
    this.calculator.addEventListener("rearrange", refit);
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

  /** The height of the tallest plot in each row of charts. */
  #plotRows(): number[] {
    const rows = new Map<number, number>();
    for (const figure of this.calculator.shadowRoot!.querySelectorAll("figure")) {
      const { offsetHeight } = figure.querySelector<HTMLElement>(".surface")!;
      rows.set(figure.offsetTop, Math.max(offsetHeight, rows.get(figure.offsetTop) ?? 0));
    }
    return [...rows.values()];
  }

  /** The natural height is that with plots at their usual size, so that a host that follows it cannot cause a loop. */
  async #fit(): Promise<void> {
    const turn = ++this.#fitting;
    for (let frames = 0; frames < 3; frames++) await nextFrame(); // charts settle two frames after a resize
    if (turn !== this.#fitting || !this.calculator.isConnected) return;
    const rows = this.#plotRows();
    const plots = rows.reduce((sum, row) => sum + row, 0);
    if (!this.#shrink) this.#usualPlots = plots;
    const present = Math.ceil(document.body.getBoundingClientRect().height);
    const height = present - plots + this.#usualPlots;
    parent.postMessage({ type: "aucalc:height", height }, "*");
    parent.postMessage({ subject: "lti.frameResize", height }, "*"); // Canvas
    if (this.#shrink === undefined || present <= innerHeight) return;
    const needed = this.#shrink + Math.ceil((present - innerHeight) / rows.length);
    if (needed > plotHeights.usual - plotHeights.least) return;
    this.#shorten(needed);
    void this.#fit(); // a narrow plot starts below the usual height, and may need another step
  }
}
