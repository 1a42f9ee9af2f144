// What the core's headers say that reflection cannot see: doc comments, and which fields have an initialiser.
import { execFileSync } from "node:child_process";

/** A node of clang's syntax tree. */
interface Node {
  kind?: string;
  name?: string;
  text?: string;
  hasInClassInitializer?: boolean;
  inner?: Node[];
}

export interface Declaration {
  comment: string;
  initialised: boolean;
}

const textOf = (node: Node): string =>
  node.text ?? (node.inner ?? []).map((part) => textOf(part) + (part.kind === "ParagraphComment" ? " " : "")).join("");

/** By `Name` for types and functions, and by `Struct.name` for fields. `libraries` is the folder of Boost and Eigen. */
export function readHeaders(libraries: string): Map<string, Declaration> {
  const dump = ["-fsyntax-only", "-Xclang", "-ast-dump=json", "-Xclang", "-ast-dump-filter=aucalc"];
  const source = ["-std=c++20", "-Icore/include", "-isystem", libraries, "-xc++-header", "wasm/bindings/functions.hpp"];
  const trees = execFileSync("clang++", [...dump, ...source], { encoding: "utf8", maxBuffer: Infinity });

  const found = new Map<string, Declaration>();
  const visit = ({ kind, name, inner = [], hasInClassInitializer = false }: Node, parent?: string): void => {
    const key = kind === "FieldDecl" ? `${parent}.${name}` : name;
    const comment = inner.find((each) => each.kind === "FullComment");
    if (key && (comment || hasInClassInitializer))
      found.set(key, { comment: comment ? textOf(comment).trim() : "", initialised: hasInClassInitializer });
    if (kind === "NamespaceDecl" || kind === "CXXRecordDecl") for (const each of inner) visit(each, name);
  };
  // One tree for each block of the namespace.
  for (const tree of trees.split(/^(?=\{)/m)) visit(JSON.parse(tree) as Node);
  return found;
}
