// The part of subscript's parser that is used. Its nodes are whatever the grammar's tokens build.
declare module "subscript/parse" {
  type Node = import("./syntax.js").Formula;

  /** The text, and the place that has been reached. */
  export const cur: string;
  export const idx: number;
  export function seek(place: number): void;
  /** Reads all that binds more tightly than this. */
  export function expr(precedence: number): Node | undefined;
  /** `build` is called just after the token, with what stands to its left. */
  export function token(spelling: string, precedence: number, build: (left?: Node) => Node | undefined): void;
  export const parse: ((text: string) => Node | string) & { step(left?: Node, ...rest: unknown[]): Node | undefined };
}
