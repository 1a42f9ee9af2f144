// Unpacks a `*.pack.ts` module when it is first used. scripts/build/packs.ts is the other half.
import { type Chunk, link, type Linker } from "./link.ts";

/** The last argument of the chunk that holds this module. */
declare const linker: Linker;

type Block = HTMLScriptElement & { chunk?: Chunk };

const blockNamed = (name: string): Block | null => document.getElementById(name) as Block | null;

/** The parser is past a block once something follows it. */
const hasArrived = (name: string): boolean => Boolean(linker.chunks[name] ?? blockNamed(name)?.nextSibling);

/** A block is an inline script of a type that browsers skip. Under any policy that let the page start, it may run too. */
function chunkInBlock(name: string): Chunk {
  if (!hasArrived(name)) throw new Error(`${name} was used before it arrived. Ask awaitedPacks first.`);
  const block = blockNamed(name)!;
  block.removeAttribute("type");
  block.replaceWith(block);
  return block.chunk!;
}

/** A chunk, and all that it imports. */
function gather(name: string, found = new Map<string, Chunk>()): Map<string, Chunk> {
  if (found.has(name)) return found;
  const chunk = (linker.chunks[name] ??= chunkInBlock(name));
  found.set(name, chunk);
  const [, needs] = chunk;
  for (const each of needs) gather(each, found);
  return found;
}

const names = new WeakMap<object, string>();

/** What the build gives in place of a pack's default export. @public */
export function deferred(name: string): object {
  let pack: object | undefined;
  const open = (): object => (gather(name), linker.require(name)["default"] as object);
  const standIn = new Proxy({}, { get: (_, key) => Reflect.get((pack ??= open()), key) });
  names.set(standIn, name);
  return standIn;
}

/** An expression that gives this pack in a worker. */
export function packText(pack: object): string {
  const name = names.get(pack)!;
  const chunks = [...gather(name)].map(([each, [run]]) => `"${each}":[${run}]`);
  return `(${link})({${chunks.join()}}).require("${name}").default`;
}

/** Undefined if packs can be used. While the page is still arriving, this is what to say, and `retry` follows later. */
export function awaitedPacks(retry?: () => void): string | undefined {
  if (Object.keys(linker.chunks).every(hasArrived)) return undefined;
  if (retry) document.addEventListener("readystatechange", retry, { once: true });
  // Chromium tells a page nothing when its download breaks off.
  return "This part of aucalc is still loading. If it does not come, reload the page.";
}
