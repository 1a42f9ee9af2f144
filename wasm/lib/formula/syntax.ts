// A formula's text as a tree. The grammar is R's, on subscript's Pratt parser. Nothing is ever run as JavaScript.
// oxlint-disable-next-line typescript/triple-slash-reference -- an ambient declaration cannot be imported
/// <reference path="subscript.d.ts" />
import { cur, expr, idx, parse, seek, token } from "subscript/parse";
import { InputError } from "../errors.js";
import { quoted, suggestion } from "../spelling.js";
import { grouped } from "../table/limits.js";
import { formulaLimits, functions, type Operation, plainName, quotation, wordOperators } from "./vocabulary.js";

/** `at` is a part's place in the text, from 0. */
export type Formula = { at: number; bracketed?: boolean } & (
  | { kind: "number"; value: number }
  | { kind: "text" | "column"; text: string }
  | { kind: "operation"; name: Operation; of: Formula[] }
);

/** What is wrong at one place in a formula. */
export class Slip extends Error {
  readonly at: number;

  constructor(at: number, message: string) {
    super(message);
    this.at = at;
  }
}

let depth = 0;

function operand(precedence: number): Formula {
  const found = expr(precedence);
  if (found) return found;
  throw new Slip(
    idx,
    /["'`]/.test(cur[idx] ?? "") ? "This quotation is never closed." : "A number or a column is missing.",
  );
}

function nested(precedence: number): Formula {
  if (++depth > formulaLimits.levels) throw new Slip(idx, `A formula may be ${formulaLimits.levels} levels deep.`);
  const inner = operand(precedence);
  depth--;
  return inner;
}

function close(): void {
  if (cur[idx] !== ")") throw new Slip(idx, "A closing bracket, or an operator, is missing.");
  seek(idx + 1);
}

function call({ text, at }: { text: string; at: number }): Formula {
  const name = text.toLowerCase() as keyof typeof functions;
  if (text.toLowerCase() === "log") throw new Slip(at, "Excel and R read log differently. Write ln, log2 or log10.");
  if (!Object.hasOwn(functions, name))
    throw new Slip(at, `There is no function ${quoted(text)}. ${suggestion(text, Object.keys(functions))}`);
  const of = [nested(0)];
  for (; cur[idx] === ","; of.push(nested(0))) seek(idx + 1);
  close();
  const [fewest, most] = functions[name];
  if (of.length >= fewest && of.length <= most) return { kind: "operation", name, of, at };
  throw new Slip(
    at,
    `${name} takes ${fewest === 1 ? "one value" : `${fewest} values${most > fewest ? " or more" : ""}, with commas between them`}.`,
  );
}

const comparing = 4;
const isComparison = (part: Formula): boolean =>
  part.kind === "operation" && /[<>=]/.test(part.name) && !part.bracketed;

function infix(precedence: number, name: Operation, ...spellings: string[]): void {
  for (const spelling of [name, ...spellings]) {
    token(spelling, precedence, (left) => {
      const at = idx - spelling.length;
      if (left && precedence === comparing && isComparison(left))
        throw new Slip(at, "Write a range as two comparisons, such as 1 < x & x < 5.");
      // A power groups to the right.
      return (
        left && {
          kind: "operation",
          name,
          of: [left, name === "^" ? nested(precedence - 1.5) : operand(precedence)],
          at,
        }
      );
    });
  }
}

/** It stands wherever a value may, and takes in all that binds more tightly. */
function prefix(precedence: number, name: Operation | undefined, ...spellings: string[]): void {
  for (const spelling of spellings) {
    token(spelling, 10, (left) => {
      if (left) return undefined;
      const [at, inner] = [idx - 1, nested(precedence)];
      return name ? { kind: "operation", name, of: [inner], at } : inner;
    });
  }
}

infix(1, "|", "||");
infix(2, "&", "&&");
infix(comparing, "==", "=");
infix(comparing, "!=", "<>", "≠");
infix(comparing, "<");
infix(comparing, ">");
infix(comparing, "<=", "≤");
infix(comparing, ">=", "≥");
infix(5, "+");
infix(5, "-", "−");
infix(6, "*", "×");
infix(6, "/", "÷");
infix(8, "^", "**");
prefix(3, "not", "!");
prefix(7, "minus", "-", "−");
prefix(7, undefined, "+");
token("(", 10, (left) => {
  if (left) return left.kind === "column" && !left.bracketed ? call(left) : undefined;
  const inner = nested(0);
  close();
  return { ...inner, bracketed: true };
});

const leaves = new RegExp(`(\\d+\\.?\\d*|\\.\\d+)(?:e[-+]?\\d+)?|(${plainName})|${quotation}`, "giu");
const leafHere = new RegExp(leaves.source, "yiu");

function leaf(): Formula | undefined {
  const at = (leafHere.lastIndex = idx);
  const [text, number, name] = leafHere.exec(cur) ?? [];
  if (text === undefined) return undefined;
  seek(at + text.length);
  if (number) return { kind: "number", value: Number(text), at };
  if (name) return { kind: "column", text, at };
  const mark = text.at(-1)!;
  return { kind: mark === "`" ? "column" : "text", text: text.slice(1, -1).replaceAll(mark + mark, mark), at };
}

const operatorStep = parse.step;
parse.step = (left, ...rest) => (left ? undefined : leaf()) ?? operatorStep(left, ...rest);

function treeOf(text: string): Formula {
  if (text.length > formulaLimits.characters)
    throw new Slip(formulaLimits.characters, `A formula may have ${grouped(formulaLimits.characters)} characters.`);
  depth = 0;
  try {
    // Words become signs of the same length, so that places stay.
    const tree = parse(
      text.replace(leaves, (word) => wordOperators.get(word.toLowerCase())?.padEnd(word.length) ?? word),
    );
    if (typeof tree === "object") return tree;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  const rest = text.slice(idx);
  if (/^,\d/.test(rest)) throw new Slip(idx, "Write decimals with a point.");
  if (/^["'`]/.test(rest) && !leaf()) throw new Slip(idx, "This quotation is never closed.");
  if (/^[\p{L}\d]/u.test(rest))
    throw new Slip(idx, "An operator is missing. Put `backticks` round a column’s name that has spaces or signs.");
  throw new Slip(idx, rest ? "This does not belong here." : "A number or a column is missing.");
}

/** What `use` makes of the tree. A slip in either becomes an `InputError` that points at its place. */
export function withFormula<T>(text: string, parameter: string, use: (tree: Formula) => T, owner = ""): T {
  try {
    return use(treeOf(text));
  } catch (error) {
    if (!(error instanceof Slip)) throw error;
    const { at, message } = error;
    const around = `${at > 20 ? "…" : ""}${text.slice(Math.max(0, at - 20), at)}▸${text.slice(at, at + 20)}${text.length > at + 20 ? "…" : ""}`;
    throw new InputError(
      parameter,
      `${message.trim()} See character ${grouped(at + 1)}${owner && ` of ${quoted(owner)}`}: ${around}`,
    );
  }
}

function columnsOf(part: Formula): string[] {
  return part.kind === "operation" ? part.of.flatMap(columnsOf) : part.kind === "column" ? [part.text] : [];
}

/** The columns that a formula names: none, if it is flawed. */
export function columnsInFormula(text: string): string[] {
  try {
    return [...new Set(columnsOf(treeOf(text)))];
  } catch (error) {
    if (error instanceof Slip) return [];
    throw error;
  }
}

/** For a program that writes a formula in another language. It throws an `InputError` if the text is none. */
export const parseFormula = (text: string): Formula => withFormula(text, "formula", (tree) => tree);
