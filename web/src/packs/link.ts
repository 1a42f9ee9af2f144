/** Some modules. It refers to nothing outside itself, so its text also serves a worker. */
export type Run = (exports: object, require: Linker["require"], linker: Linker) => void;

/**
 * With the names of the chunks that it imports. `run` is undefined while it is an inert block of the page. In an object,
 * a host's minifier might make it a method, whose text is no expression.
 */
type Chunk = [run: Run | undefined, needs: string[]];

/** How a block hands its function over. */
export const blockStart = "document.currentScript.run=";

export interface Linker {
  chunks: Record<string, Chunk>;
  /** A chunk's exports. It is run on first use. */
  require(name: string): Record<string, unknown>;
}

/** The page, the element's script and each worker start from this function's text, so it too must stand alone. */
export function link(chunks: Linker["chunks"]): Linker {
  const opened: Record<string, Record<string, unknown>> = {};
  const linker: Linker = {
    chunks,
    require(name) {
      if (!opened[name]) chunks[name]![0]!((opened[name] = {}), linker.require, linker);
      return opened[name];
    },
  };
  return linker;
}
