// The manual's links lead somewhere, and it names the version that is built.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";

const read = (path) => readFileSync(path, "utf8");
const docs = readdirSync("docs").filter((name) => name.endsWith(".md"));
const pages = ["README.md", "CHANGELOG.md", ...docs.map((name) => `docs/${name}`)];

function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}

/** As GitHub makes them: lower case, without punctuation, and a hyphen for each space. */
const anchorsOf = (page) =>
  tokensOf(page, "heading").map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  tokensOf(page, "link", "image")
    .filter(({ href }) => !/^https?:/.test(href))
    .map(({ href }) => {
      const [path, anchor] = href.split("#");
      return { href, target: path ? join(dirname(page), path) : page, anchor };
    });

test.each(pages)("every link in %s has its file and its heading", (page) => {
  const broken = linksOf(page).filter(
    ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ href }) => href)).toEqual([]);
});

test("every page and picture is linked to", () => {
  const linked = new Set(pages.flatMap(linksOf).map(({ target }) => target));
  const files = readdirSync("docs", { recursive: true }).filter((name) => name.includes("."));
  expect(files.filter((name) => !linked.has(`docs/${name}`))).toEqual([]);
});

test("the citation, the changelog and the command to install name this version", () => {
  const { version } = JSON.parse(read("package.json"));
  expect(read("CITATION.cff")).toContain(`\nversion: ${version}\n`);
  expect(read("CHANGELOG.md")).toContain(`\n## ${version}\n`);
  expect(read("docs/library.md")).toContain(`aucalc-${version}.tgz`);
});
