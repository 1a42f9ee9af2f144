// Gives the page the library as one self-contained function, whose source text can also start a worker.
import type { Plugin } from "vite";

const id = "\0engine";

/** `code` is web/src/run/worker/engine.ts as a classic script that declares `aucalc`, and `names` are the library's exports. */
export function engine(code: string, names: string[]): Plugin {
  return {
    name: "engine",
    enforce: "pre",
    resolveId: (source) => (source === "aucalc" || source === "virtual:engine" ? id : undefined),
    load: (loaded) =>
      loaded === id
        ? `export function engine() { ${code}\nreturn aucalc; }\nexport const { serve, ${names.join(", ")} } = engine();`
        : undefined,
  };
}
