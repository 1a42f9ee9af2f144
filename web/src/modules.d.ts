declare module "*.md" {
  const html: string;
  export default html;
}

declare module "svgcanvas" {
  export const Context: new (size: {
    width: number;
    height: number;
  }) => CanvasRenderingContext2D & { getSvg(): SVGSVGElement };
}

/** run/worker/engine.ts, as scripts/build/engine.ts wraps it. */
declare module "virtual:engine" {
  export const engine: () => unknown;
  export const serve: typeof import("./run/worker/engine.ts").serve;
}
