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
  // The parser reads an unfinished text again with each chunk, so ever smaller chunks would never get through a long one.
  { file: "/read-excel-file/modules/xml/parseXml.js", find: /chunkSize \/= 2/, put: "chunkSize *= 2" },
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
