// Lets the page import Markdown as HTML, with TeX between dollar signs as MathML.
import { Marked, type TokenizerAndRendererExtension } from "marked";
import temml from "temml";
import type { Plugin } from "vite";
import { withComputedNumbers } from "./computed-text.ts";

const mathematics: TokenizerAndRendererExtension = {
  name: "mathematics",
  level: "inline",
  start: (source) => source.indexOf("$"),
  tokenizer(source) {
    const match = /^(\$\$?)([^$]+)\1/.exec(source);
    return match ? { type: "mathematics", raw: match[0], tex: match[2], display: match[1] === "$$" } : undefined;
  },
  renderer(token) {
    const displayMode = token["display"] as boolean;
    const mathml = temml.renderToString(token["tex"] as string, { displayMode, throwOnError: true, wrap: "none" });
    // A strict content security policy forbids style attributes.
    const plain = mathml.replace(/ (style|class)="[^"]*"/g, "");
    return displayMode ? `<span class="formula" tabindex="0">${plain}</span>` : plain;
  },
};

export function markdown(): Plugin {
  const marked = new Marked({ extensions: [mathematics] });
  return {
    name: "markdown",
    transform: async (source, id) =>
      id.endsWith(".md")
        ? `export default ${JSON.stringify(await marked.parse(await withComputedNumbers(source)))};`
        : undefined,
  };
}
