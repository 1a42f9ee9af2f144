// Lets the page import Markdown as HTML, with TeX between dollar signs as MathML.
import { Marked, type TokenizerAndRendererExtension } from "marked";
import temml from "temml";
import type { Plugin } from "vite";
import { withComputedNumbers } from "./computed-text.ts";

interface MathNode {
  attributes?: Record<string, string>;
  children?: MathNode[];
  toMarkup(): string;
}

/** A strict content security policy forbids style attributes, and the classes are for a style sheet that is not shipped. */
function unstyled(node: MathNode): MathNode {
  delete node.attributes?.["style"];
  node.children?.forEach(unstyled);
  return Object.assign(node, { style: {}, classes: [] });
}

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
    const options = { displayMode, throwOnError: true, wrap: "none" } as const;
    // oxlint-disable-next-line no-underscore-dangle
    const plain = unstyled(temml.__renderToMathMLTree(token["tex"] as string, options) as MathNode).toMarkup();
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
