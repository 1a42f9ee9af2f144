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
