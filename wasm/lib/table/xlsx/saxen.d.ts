// The part of saxen that is used. It ships no types.
declare module "saxen" {
  export function decode(text: string): string;

  export class Parser {
    on(event: "openTag", handle: (name: string, attributes: () => Record<string, string | undefined>) => void): this;
    on(event: "closeTag" | "text" | "cdata", handle: (text: string) => void): this;
    on(event: "error", handle: () => void): this;
    write(xml: string): this;
    end(): void;
  }
}
