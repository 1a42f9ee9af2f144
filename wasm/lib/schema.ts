// Checks the names and types of arguments before they cross into the core, where null would be read as 0.
// Ranges are the core's to check.
import { InputError } from "./errors.js";
import { quoted, suggestion } from "./spelling.js";

/** Makes a `Value` of what callers give, which their types call `Input`. */
export interface Reader<Value, Input = Value> {
  (value: unknown, name: string): Value;
  /** It is never set, and only carries the type. */
  readonly input?: [Input];
}

export interface Default<Input> {
  readonly fallback: Input;
  /** A parameter that, when given, takes the default's place. */
  readonly unless?: string | undefined;
}

/** The one declaration of some parameters: a reader for each, under the doc comment that callers see. */
export type Schema = Record<string, Reader<unknown> & Partial<Default<unknown>>>;

type InputOf<R> = R extends Reader<unknown, infer Input> ? Input : never;
type Listed<T> = { [Name in keyof T]: T[Name] };

/** What callers pass. */
export type Given<S> = Listed<
  { -readonly [Name in keyof S as undefined extends InputOf<S[Name]> ? never : Name]: InputOf<S[Name]> } & {
    -readonly [Name in keyof S as undefined extends InputOf<S[Name]> ? Name : never]?: InputOf<S[Name]>;
  }
>;
/** What `check` makes of it. */
export type Checked<S> = { [Name in keyof S]: S[Name] extends Reader<infer Value, unknown> ? Value : never };
export type Defaults<S> = {
  readonly [Name in keyof S as S[Name] extends Default<unknown> ? Name : never]: S[Name] extends Default<infer Input>
    ? Input
    : never;
};

export function refuse(name: string, expected: string, value: unknown): never {
  if (value === undefined) throw new InputError(name, `${name} is missing. It must be ${expected}.`);
  const kind = Array.isArray(value) ? "a list" : `a value of type ${typeof value}`;
  const shown = value === null || typeof value === "number" ? String(value) : kind;
  const found = typeof value === "string" ? `the text ${quoted(value)}` : shown;
  throw new InputError(name, `${name} must be ${expected}, not ${found}.`);
}

/** Adding 0 turns -0 into 0, so that a quotient by it is not minus infinity. */
export const number: Reader<number> = (value, name) =>
  typeof value === "number" && !Number.isNaN(value) ? value + 0 : refuse(name, "a number", value);

export function choice<const Option extends string>(...options: Option[]): Reader<Option> {
  return (value, name) => options.find((option) => option === value) ?? refuse(name, options.join(" or "), value);
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** No list of parameters needs as many, so a longer one is refused before it is copied. */
const longestList = 1000;

export function list<Value, Input>(item: Reader<Value, Input>): Reader<Value[], readonly Input[]> {
  return (value, name) => {
    if (!isList(value)) refuse(name, "a list", value);
    if (value.length > longestList)
      throw new InputError(name, `${name} is far too long, with ${value.length} entries.`);
    return Array.from(value, (each) => item(each, name));
  };
}

export const numbers: Reader<Float64Array, readonly number[]> = (value, name) =>
  Float64Array.from(list(number)(value, name));

export function optional<Value, Input>(reader: Reader<Value, Input>): Reader<Value | undefined, Input | undefined> {
  return (value, name) => (value === undefined ? undefined : reader(value, name));
}

/** `fallback` stands for the omitted parameter, unless the one named `unless` is given. */
export function byDefault<Value, Input, const Fallback extends Input>(
  reader: Reader<Value, Input>,
  fallback: Fallback,
  { unless }: { unless?: string } = {},
): Reader<Value, Input | undefined> & Default<Fallback> {
  return Object.assign((value: unknown, name: string) => reader(value, name), { fallback, unless });
}

export function defaultsOf<S extends Schema>(schema: S): Defaults<S> {
  const entries = Object.entries(schema).flatMap(([name, { fallback }]) =>
    fallback === undefined ? [] : [[name, structuredClone(fallback)]],
  );
  return Object.fromEntries(entries) as Defaults<S>;
}

/** The arguments, with defaults filled in, or an `InputError`. */
export function check<S extends Schema>(schema: S, given: unknown): Checked<S> {
  if (typeof given !== "object" || given === null || isList(given)) refuse("parameters", "an object", given);
  const names = Object.keys(schema);
  const values = new Map<string | undefined, unknown>(Object.entries(given));
  for (const name of Object.keys(given))
    if (!names.includes(name))
      throw new InputError(name, `There is no parameter ${quoted(name)}. ${suggestion(name, names)}`);
  const checked = Object.entries(schema).map(([name, read]) => {
    const takesDefault = values.get(name) === undefined && values.get(read.unless) === undefined;
    return [name, read(takesDefault ? read.fallback : values.get(name), name)];
  });
  return Object.fromEntries(checked) as Checked<S>;
}

export const text: Reader<string> = (value, name) => (typeof value === "string" ? value : refuse(name, "text", value));

/** A value in a column of categories. Letter case does not matter, and 1, "1" and "1.0" are the same. */
export type Category = string | number | boolean;

export const label: Reader<string, Category> = (value, name) =>
  ["string", "number", "boolean"].includes(typeof value) ? String(value) : refuse(name, "a value of the column", value);

export function oneOrMore<Value, Input>(item: Reader<Value, Input>): Reader<Value[], Input | readonly Input[]> {
  return (value, name) => (isList(value) ? list(item)(value, name) : [item(value, name)]);
}
