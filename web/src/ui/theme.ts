// Reads the colours and font that CSS has settled on, for the canvas, and notices when the host page changes them.
import { mapPaints, type Paint, palette, type Theme } from "../figure/palette.ts";

/** Each colour as a custom property that the host can set. */
const paints = (shade: 0 | 1): string =>
  Object.entries(palette)
    .map(
      ([paint, shades]) => `--${paint}: var(--aucalc-${paint}, ${paint === "ink" ? "currentColor" : shades[shade]});`,
    )
    .join(" ");

export const paletteCss = `.calculator { ${paints(0)} } .calculator.dark { ${paints(1)} }`;

export class ThemeReader {
  readonly #root: HTMLElement;
  readonly #probes = new Map<Paint, HTMLElement>();
  #theme: Theme | undefined;

  /** Each probe's child has a CSS transition on the colour that it inherits, and so announces any change. */
  constructor(root: HTMLElement, onChange: () => void) {
    this.#root = root;
    const probes = Object.assign(document.createElement("div"), { className: "probes" });
    for (const paint of Object.keys(palette) as Paint[]) {
      const probe = probes.appendChild(document.createElement("i"));
      probe.append(document.createElement("i"));
      probe.style.color = `var(--${paint})`;
      this.#probes.set(paint, probe);
    }
    const changed = (): void => {
      this.forget();
      onChange();
    };
    probes.addEventListener("transitionrun", (event) => {
      event.stopPropagation();
      changed();
    });
    // The probes' text changes size with the font, and on leaving a hidden tab, where no transition runs.
    new ResizeObserver(changed).observe(probes);
    root.append(probes);
  }

  forget(): void {
    this.#theme = undefined;
  }

  get theme(): Theme {
    return (this.#theme ??= this.#read());
  }

  #read(): Theme {
    const styleOf = (paint: Paint): CSSStyleDeclaration => getComputedStyle(this.#probes.get(paint)!);
    // Light text means a dark page, whether or not the host declares a colour scheme.
    const lightness = Number(/[\d.]+/.exec(styleOf("ink").outlineColor)?.[0]);
    this.#root.classList.toggle("dark", lightness > 0.62);
    return {
      font: getComputedStyle(this.#root).fontFamily,
      solid: mapPaints((paint) => styleOf(paint).color),
      faint: mapPaints((paint) => styleOf(paint).backgroundColor),
    };
  }
}
