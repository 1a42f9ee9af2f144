// A part's XML as a stream of elements.
// oxlint-disable-next-line typescript/triple-slash-reference -- an ambient declaration cannot be imported
/// <reference path="saxen.d.ts" />
import { decode, Parser } from "saxen";
import { type Archive, damaged } from "./archive.js";

/** Values are as written: `unescaped` makes text of them. */
export type Attributes = Record<string, string | undefined>;

export interface Listener {
  /** True asks for the element's text, which `close` then gets. Attributes are parsed only if they are called for. */
  open(name: string, attributes: () => Attributes): boolean | void;
  close?(name: string, text: string): void;
}

const deepest = 100;
/** In characters. A cell holds 32,767 at most. */
const longestText = 30e6;

/** saxen cuts a character's number to 16 bits. */
export function unescaped(text: string): string {
  const whole = (reference: string, number: string): string => {
    const point = Number(`0${number}`);
    return point > 0xffff && point <= 0x10ffff ? String.fromCodePoint(point) : reference;
  };
  return text.includes("&") ? decode(text.replace(/&#(x?[\da-f]+);/gi, whole)) : text;
}

/** `pause` is called with the bytes read so far, and true stops the reading. */
export async function readXml(
  archive: Archive,
  path: string,
  listener: Listener,
  pause?: (bytes: number) => boolean | void,
): Promise<void> {
  let [depth, wanted, text] = [0, false, ""];
  /** The root element's, such as "x:", which names are stripped of. */
  let prefix = "";
  /** Characters that the parser has been given since it last found a tag. */
  let unparsed = 0;
  const local = (name: string): string => (prefix !== "" && name.startsWith(prefix) ? name.slice(prefix.length) : name);
  const parser = new Parser()
    .on("openTag", (name, attributes) => {
      if (depth === 0) prefix = name.slice(0, name.indexOf(":") + 1);
      if (++depth > deepest) damaged();
      unparsed = 0;
      text = "";
      wanted = listener.open(local(name), attributes) === true;
    })
    .on("text", (part) => void (wanted && (text += unescaped(part))))
    .on("cdata", (part) => void (wanted && (text += part)))
    .on("closeTag", (name) => {
      depth--;
      wanted = false;
      listener.close?.(local(name), text);
    })
    .on("error", damaged);

  let decoder: TextDecoder | undefined;
  let [bytes, waiting] = [0, ""];
  for await (const chunk of archive.read(path)) {
    decoder ??= new TextDecoder(chunk[0] === 0xff ? "utf-16le" : chunk[0] === 0xfe ? "utf-16be" : "utf-8");
    const next = decoder.decode(chunk, { stream: true });
    // The parser is never left inside an attribute. It reads an unfinished text again with each piece, so these grow.
    const cut = waiting.length < unparsed ? -1 : next.lastIndexOf("<");
    if (cut < 0) waiting += next;
    else {
      unparsed += waiting.length + cut;
      parser.write(waiting + next.slice(0, cut));
      waiting = next.slice(cut);
    }
    if (unparsed + waiting.length > longestText) damaged();
    if (pause?.((bytes += chunk.length))) return;
  }
  parser.write(waiting).end();
}
