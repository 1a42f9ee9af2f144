// Makes a pack of each `*.pack.ts` module: code that is not run, and on the page not parsed, until it is first used.
import { relative, resolve } from "node:path";
import { minify } from "terser";
import { type InlineConfig, type Plugin, type Rolldown, runnerImport } from "vite";
import { blockStart, link } from "../../web/src/packs/link.ts";

const suffix = ".pack.ts";
const standIn = "\0stand-in:";

const packName = (file: string): string => relative("web/src", file).replaceAll("/", "-");

/** Stands a proxy in for a pack's default export. Its other exports must be plain data, and are computed here. */
export function packs(inNode: InlineConfig): Plugin {
  return {
    name: "packs",
    enforce: "pre",
    async resolveId(source, importer) {
      if (!importer || !source.endsWith(suffix)) return undefined;
      return standIn + (await this.resolve(source, importer))!.id;
    },
    async load(id) {
      if (!id.startsWith(standIn)) return undefined;
      const file = id.slice(standIn.length);
      this.emitFile({ type: "chunk", id: file, fileName: packName(file), preserveSignature: "strict" });
      const plain = (await this.load({ id: file })).exports.filter((name) => name !== "default");
      const values = plain.length > 0 ? (await runnerImport<Record<string, unknown>>(file, inNode)).module : {};
      return [
        `import { deferred } from ${JSON.stringify(resolve("web/src/packs/packs.ts"))};`,
        `export default /* @__PURE__ */ deferred("./${packName(file)}");`,
        ...plain.map((name) => `export const ${name} = ${JSON.stringify(values[name])};`),
      ].join("\n");
    },
  };
}

/** How the bundler must write the chunks. */
export const chunkFormat: Rolldown.OutputOptions = {
  format: "cjs",
  exports: "named",
  strict: true,
  esModule: false,
  generatedCode: { symbols: false },
  minifyInternalExports: true,
  entryFileNames: "[name].js",
  chunkFileNames: "shared-[name].js",
};

export interface Packed {
  name: string;
  /** The text of its `Run`. */
  text: string;
  imports: string[];
  /** The packs that it may open. */
  opens: string[];
}

/** An expression, minified. */
async function minified(expression: string): Promise<string> {
  const { code } = await minify(`_=${expression}`, {
    ecma: 2020,
    compress: { passes: 2 },
    format: { comments: false },
  });
  return code!.slice("_=".length, -";".length);
}

export async function packedChunk({ fileName, code, imports, moduleIds }: Rolldown.OutputChunk): Promise<Packed> {
  const needs = imports.map((each) => `./${each}`);
  const text = await minified(`function (exports, require, linker) {${code}\n}`);
  if (/<\/script|<!--/i.test(text))
    throw new Error(`${fileName} holds text that would end or derail an inline script.`);
  const opens = moduleIds.filter((id) => id.startsWith(standIn)).map((id) => `./${packName(id.slice(standIn.length))}`);
  return { name: `./${fileName}`, text, imports: needs, opens };
}

/** The chunks that `entry` leads to. */
function reached(all: Packed[], entry: string, next: (chunk: Packed) => string[]): Packed[] {
  const names = new Set([entry]);
  for (const name of names) for (const each of next(all.find((chunk) => chunk.name === name)!)) names.add(each);
  return all.filter(({ name }) => names.has(name));
}

const everything = ({ imports, opens }: Packed): string[] => [...imports, ...opens];

/** Starts `entry`. What it imports runs at once, and what it may open later is given by `later`. */
async function starter(all: Packed[], entry: string, later: (chunk: Packed) => string): Promise<string> {
  const first = reached(all, entry, ({ imports }) => imports);
  const table = reached(all, entry, everything).map((chunk) => {
    // Parentheses tell an engine to compile a function in its first pass.
    const run = first.includes(chunk) ? `(${chunk.text})` : later(chunk);
    return `"${chunk.name}":[${run},${JSON.stringify(chunk.imports)}]`;
  });
  return `(${await minified(String(link))})({${table.join(",\n")}}).require("${entry}");`;
}

/** One script. A host's policy may forbid making code from text, so each pack is a function that waits to be called. */
export const asScript = (all: Packed[], entry: string): Promise<string> => starter(all, entry, ({ text }) => text);

/** An inline script with what `entry` imports, and then an inert block for each of the other chunks. */
export async function asHtml(all: Packed[], entry: string): Promise<string> {
  const blocks: string[] = [];
  const script = await starter(all, entry, ({ name, text }) => {
    blocks.push(`<script type="text/plain" id="${name}">${blockStart}${text}</script>`);
    return "void 0";
  });
  return [`<script>${script}</script>`, ...blocks].join("\n");
}
