/**
 * Some modules, and the chunks that they import. `run` refers to nothing outside itself, so its text serves a worker.
 * In an object, a host's minifier might make it a method, whose text is no expression.
 */
export type Chunk = [run: (exports: object, require: Linker["require"], linker: Linker) => void, needs: string[]];

export interface Linker {
  /** Every chunk by its name. One that is still a block of the page is undefined. */
  chunks: Record<string, Chunk | undefined>;
  /** A chunk's exports. It is run on first use. */
  require(name: string): Record<string, unknown>;
}

/** The page, the element's script and each worker start from this function's text, so it too must stand alone. */
export function link(chunks: Linker["chunks"]): Linker {
  const opened: Record<string, Record<string, unknown>> = {};
  const linker: Linker = {
    chunks,
    require(name) {
      if (!opened[name]) chunks[name]![0]((opened[name] = {}), linker.require, linker);
      return opened[name];
    },
  };
  return linker;
}
