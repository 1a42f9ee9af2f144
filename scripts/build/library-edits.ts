// Small changes to bundled libraries. A pattern that no longer matches fails the build.
import type { Plugin } from "vite";

const edits = [
  // Lit records its version in a global.
  { file: "/lit-html/lit-html.js", find: /\(\w+\.litHtmlVersions\?\?=\[\]\)\.push\("[\d.]+"\)/, put: "0" },
  // A strict content security policy forbids the style attribute, but not the style object.
  {
    file: "/svgcanvas/dist/svgcanvas.js",
    find: /el\.setAttribute\("style", 'font:' \+ this\.font\)/,
    put: "el.style.font = this.font",
  },
  // This text, for a worker that is never started, makes package linters take the element's script for CommonJS.
  { file: "/papaparse/papaparse.min.js", find: / global\.IS_PAPA_WORKER=true/, put: " self.IS_PAPA_WORKER=true" },
  // This starts workers, which are never asked for. Bundlers would keep it, and look for a module of Node's.
  { file: "/unzipit/dist/unzipit.module.js", find: /^const workerHelper = .*?^\}\(\)\);/ms, put: "" },
  // Node 20 takes Windows-1252 for Latin-1, and so garbles its dashes, except in a stream.
  { file: "/ensure-string/lib/index.js", find: /(?<='latin1'\)\.decode\(uint8)/, put: ", { stream: true }" },
];

export function libraryEdits(): Plugin {
  return {
    name: "library-edits",
    enforce: "pre",
    transform(code, id) {
      const edit = edits.find(({ file }) => id.endsWith(file));
      if (edit && !edit.find.test(code)) this.error(`${edit.find} is no longer in ${edit.file}`);
      return edit && code.replace(edit.find, edit.put);
    },
  };
}
