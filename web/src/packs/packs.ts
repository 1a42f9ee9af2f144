// Unpacks a `*.pack.ts` module when it is first used. scripts/build/packs.ts is the other half.
import { blockStart, link, type Linker, type Run } from "./link.ts";

/** The last argument of the chunk that holds this module. */
declare const linker: Linker;

type Block = HTMLScriptElement & { run?: Run };

const runOf = (name: string): Run | undefined => linker.chunks[name]![0];

/** The parser is past a block once something follows it. */
const hasArrived = (name: string): boolean => Boolean(runOf(name) ?? document.getElementById(name)?.nextSibling);

function blockNamed(name: string): Block {
  if (!hasArrived(name)) throw new Error(`${name} was used before it arrived. Ask awaitedPacks first.`);
  return document.getElementById(name) as Block;
}

/** A block is an inline script of a type that browsers skip. Under any policy that let the page start, it may run too. */
function runIn(block: Block): Run | undefined {
  block.removeAttribute("type");
  block.replaceWith(block);
  return block.run;
}

/** A chunk, and all that it imports. */
function withNeeds(name: string): string[] {
  const found = new Set([name]);
  for (const each of found) for (const need of linker.chunks[each]![1]) found.add(need);
  return [...found];
}

function open(name: string): object {
  for (const each of withNeeds(name)) linker.chunks[each]![0] ??= runIn(blockNamed(each));
  return linker.require(name)["default"] as object;
}

const names = new WeakMap<object, string>();

/** What the build gives in place of a pack's default export. @public */
export function deferred(name: string): object {
  let pack: object | undefined;
  const standIn = new Proxy({}, { get: (_, key) => Reflect.get((pack ??= open(name)), key) });
  names.set(standIn, name);
  return standIn;
}

/** An expression that gives this pack in a worker. The page itself need never parse it. */
export function packText(pack: object): string {
  const name = names.get(pack)!;
  const chunks = withNeeds(name).map(
    (each) => `"${each}":[${runOf(each) ?? blockNamed(each).text.slice(blockStart.length)}]`,
  );
  return `(${link})({${chunks.join()}}).require("${name}").default`;
}

/** Undefined if packs can be used. While the page is still arriving, this is what to say, and `retry` follows later. */
export function awaitedPacks(retry?: () => void): string | undefined {
  if (Object.keys(linker.chunks).every(hasArrived)) return undefined;
  if (retry) document.addEventListener("readystatechange", retry, { once: true });
  // Chromium tells a page nothing when its download breaks off.
  return "This part of aucalc is still loading. If it does not come, reload the page.";
}
