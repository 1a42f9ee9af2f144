// Writes the library's side of the core, from the description that wasm/bindings/declarations.cpp prints.
import { readFileSync, writeFileSync } from "node:fs";
import { type Declaration, readHeaders } from "./headers.ts";

interface View {
  kind: "view";
  name: string;
  query: string;
  parameters: { name: string; reader: string; value: unknown; unless: string | null }[];
  result: string;
  /** A view that simulates has none. */
  curves?: string;
}

type Described =
  | View
  | { kind: "enum"; name: string; options: string[] }
  | { kind: "struct"; name: string; parts: string[]; fields: Record<string, string> }
  | { kind: "function"; name: string; inputs: string[]; result: string };

type Headers = Map<string, Declaration>;

function documented(headers: Headers, key: string, code: string): string {
  const comment = headers.get(key)?.comment;
  return comment ? `/** ${comment} */\n${code}` : code;
}

const block = (lines: string[]): string =>
  `{\n${lines.map((line) => `  ${line.replaceAll("\n", "\n  ")}\n`).join("")}}`;

function coreTypes(all: Described[], headers: Headers): string[] {
  const types = all.flatMap((each) => {
    const type = (is: string): string => documented(headers, each.name, `export type ${each.name} = ${is};`);
    if (each.kind === "enum") return type(each.options.join(" | "));
    if (each.kind !== "struct") return [];
    const fields = Object.entries(each.fields).map(([name, is]) =>
      documented(headers, `${each.name}.${name}`, `${name}: ${is};`),
    );
    return type([...each.parts, block(fields)].join(" & "));
  });
  const functions = all
    .filter((each) => each.kind === "function")
    .map(({ name, inputs, result }) => `${name}(${inputs.map((is, i) => `_${i}: ${is}`).join(", ")}): ${result};`);
  return [...types, `export interface Functions ${block(functions)}`];
}

function schemaOf({ name: view, query, parameters }: View, headers: Headers): string {
  const entries = parameters.map(({ name, reader, value, unless }) => {
    const key = `${query}.${name}`;
    const rest = [value, ...(unless ? [{ unless }] : [])].map((each) => JSON.stringify(each)).join(", ");
    const hasDefault = headers.get(key)?.initialised && value !== null;
    return documented(headers, key, `${name}: ${hasDefault ? `byDefault(${reader}, ${rest})` : reader},`);
  });
  return `${view}: ${block(entries)},`;
}

const parametersOf = ({ query }: View): string => query.replace(/Query$/, "Parameters");

function schemas(views: View[], headers: Headers): string[] {
  const declared = (name: string, chosen: View[]): string =>
    `export const ${name} = ${block(chosen.map((view) => schemaOf(view, headers)))};`;
  const code = [
    declared(
      "publishedSchemas",
      views.filter(({ curves }) => curves),
    ),
    declared(
      "simulatedSchemas",
      views.filter(({ curves }) => !curves),
    ),
  ];
  return ['import { byDefault, choice, list, number, numbers, optional } from "../schema.js";', ...code];
}

/** The views' parameters and methods, and every type in their results. */
function publicTypes(all: Described[], views: View[], headers: Headers): string[] {
  const inResults = all.slice(0, all.indexOf(views.at(-1)!)).filter(({ kind }) => kind !== "view");
  const parameters = views.map((view) => {
    const schema = `typeof S.${view.curves ? "published" : "simulated"}Schemas.${view.name}`;
    return documented(headers, view.query, `export interface ${parametersOf(view)} extends Given<${schema}> {}`);
  });
  const published = views.filter(({ curves }) => curves);
  const method = (view: View, result: string): string =>
    `${view.name}(parameters: ${parametersOf(view)}): C.${result};`;
  const methods = [
    ...published.map((view) => documented(headers, `${view.name}View`, method(view, view.result))),
    "/** The points behind each view's charts, for the same parameters. */",
    `curves: ${block(published.map((view) => method(view, view.curves!)))};`,
  ];
  return [
    'import type { Given } from "../schema.js";\nimport type * as C from "./core.js";\nimport type * as S from "./schemas.js";',
    `export type ${block(inResults.map(({ name }) => `${name},`))} from "./core.js";`,
    ...parameters,
    `export interface ParameterViews ${block(methods)}`,
  ];
}

/** `build` is the folder of the WebAssembly build. */
export function writeDeclarations(build: string, folder: string): void {
  const lines = readFileSync(`${build}/declarations.jsonl`, "utf8").trim().split("\n");
  const all = lines.map((line) => JSON.parse(line) as Described);
  const views = all.filter((each) => each.kind === "view");
  const headers = readHeaders(`${build}/libraries`);
  const write = (file: string, parts: string[]): void => writeFileSync(`${folder}/${file}`, `${parts.join("\n\n")}\n`);
  write("core.d.ts", coreTypes(all, headers));
  write("schemas.ts", schemas(views, headers));
  write("views.ts", publicTypes(all, views, headers));
}
