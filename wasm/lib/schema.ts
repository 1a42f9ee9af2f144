// Checks the names and types of arguments before they cross into the core, where null would be read as 0.
// Ranges are the core's to check.
import { InputError } from "./errors.js";
import { quoted, suggestion } from "./spelling.js";

export type Reader<T> = (value: unknown, name: string) => T;

/** A reader for each of the parameters that callers see. */
export type Schema<Parameters> = { [Name in keyof Required<Parameters>]: Reader<unknown> };
export type Checked<S> = { [Name in keyof S]: S[Name] extends Reader<infer T> ? T : never };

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

export function list<T>(item: Reader<T>): Reader<T[]> {
  return (value, name) => {
    if (!isList(value)) refuse(name, "a list", value);
    if (value.length > longestList)
      throw new InputError(name, `${name} is far too long, with ${value.length} entries.`);
    return Array.from(value, (each) => item(each, name));
  };
}

export const numbers: Reader<Float64Array> = (value, name) => Float64Array.from(list(number)(value, name));

export function optional<T>(reader: Reader<T>): Reader<T | undefined> {
  return (value, name) => (value === undefined ? undefined : reader(value, name));
}

/** The arguments, with defaults filled in, or an `InputError`. */
export function check<S extends Record<string, Reader<unknown>>>(
  schema: S,
  defaults: object,
  given: unknown,
): Checked<S> {
  if (typeof given !== "object" || given === null || isList(given)) refuse("parameters", "an object", given);
  const names = Object.keys(schema);
  const values: Record<string, unknown> = { ...defaults };
  for (const [name, value] of Object.entries(given)) {
    if (!names.includes(name))
      throw new InputError(name, `There is no parameter ${quoted(name)}. ${suggestion(name, names)}`);
    if (value !== undefined) values[name] = value;
  }
  return Object.fromEntries(
    Object.entries(schema).map(([name, read]) => [name, read(values[name], name)]),
  ) as Checked<S>;
}

export const text: Reader<string> = (value, name) => (typeof value === "string" ? value : refuse(name, "text", value));

/** A value in a column of categories. */
export const label: Reader<string> = (value, name) =>
  ["string", "number", "boolean"].includes(typeof value) ? String(value) : refuse(name, "a value of the column", value);

export function oneOrMore<T>(item: Reader<T>): Reader<T[]> {
  return (value, name) => (isList(value) ? list(item)(value, name) : [item(value, name)]);
}
