// A table with what its formulas give: computed columns, the rows to use, and the rows to validate on.
import type { Core } from "../core.js";
import { InputError } from "../errors.js";
import { type Cells, evaluate } from "../formula/evaluate.js";
import { Slip, withFormula } from "../formula/syntax.js";
import { formulaLimits } from "../formula/vocabulary.js";
import { check } from "../schema.js";
import { quoted, suggestion } from "../spelling.js";
import { type Column, identitiesOf, isNumeric, numericColumn } from "../table/column.js";
import { fingerprint } from "../table/fingerprint.js";
import { levelKey, levelsOf, noLevel } from "../table/levels.js";
import { checkSize } from "../table/limits.js";
import { type Columns, nameKey, Table } from "../table/table.js";
import { categories } from "./categories.js";
import type { Memory } from "./memory.js";
import { measured } from "./predictors.js";
import { formulaReadings, readingsOf } from "./readings.js";
import { formulaSchema, type FormulaRules } from "./schemas.js";

/** Remembers each column that it has read, since a formula may name one many times. */
class Reader implements Cells {
  readonly rows: number;
  readonly read = new Map<Column, ReturnType<typeof measured>>();
  table: Table;
  readonly #measure: (name: string) => ReturnType<typeof measured>;
  readonly #rules: FormulaRules;

  constructor(core: Core, table: Table, rules: FormulaRules) {
    [this.rows, this.table, this.#rules] = [table.rowCount, table, rules];
    const everyone = new Uint8Array(this.rows);
    this.#measure = (name) => measured(core, this.table, name, "computed", everyone, rules);
  }

  #column({ text, at }: Parameters<Cells["numbers"]>[0]): Column {
    try {
      return this.table.column(text, "computed");
    } catch (error) {
      throw error instanceof InputError ? new Slip(at, `${error.message} Text needs "quotes".`) : error;
    }
  }

  numbers(part: Parameters<Cells["numbers"]>[0]): Float64Array {
    const column = this.#column(part);
    if (!isNumeric(column))
      throw new Slip(part.at, `${quoted(column.name)} holds text, so compare it with one of its values, in "quotes".`);
    if (column.formula !== undefined) return column.numbers;
    if (!this.read.has(column)) this.read.set(column, this.#measure(column.name));
    return this.read.get(column)!.values;
  }

  matches(...[part, other]: Parameters<Cells["matches"]>): Float64Array | undefined {
    const column = this.#column(part);
    if (other.kind === "text") return this.#holding(column, other.text, other.at);
    const second = this.#column(other);
    if (isNumeric(column) && isNumeric(second)) return undefined;
    const theirs = identitiesOf(second);
    return identitiesOf(column).map((own, row) =>
      Number.isNaN(own + theirs[row]!) ? NaN : Number(own === theirs[row]),
    );
  }

  /** A value that no row holds is a slip, more likely than not. */
  #holding(column: Column, text: string, at: number): Float64Array {
    const key = levelKey(text);
    const known = levelsOf(column) && categories(this.table, column.name, "computed", this.#rules);
    const labels = known?.levels.map(({ label }) => label) ?? [];
    const wanted = known
      ? labels.map(levelKey).indexOf(key)
      : Number.isNaN(Number(key))
        ? fingerprint(key)
        : Number(key);
    const found = known ? new Float64Array(known.of) : identitiesOf(column);
    if (!found.includes(wanted))
      throw new Slip(at, `No row has ${quoted(text)} in ${quoted(column.name)}. ${suggestion(text, labels)}`);
    const missing = known ? noLevel : NaN;
    for (let row = 0; row < found.length; row++)
      found[row] = found[row] === missing || Number.isNaN(found[row]) ? NaN : Number(found[row] === wanted);
    return found;
  }
}

function derive(core: Core, table: Table, rules: FormulaRules): Table {
  const computed = Object.entries(rules.computed ?? {});
  if (computed.length > formulaLimits.columns)
    throw new InputError("computed", `There may be ${formulaLimits.columns} computed columns.`);
  checkSize(table.rowCount, table.names.length + computed.length);
  const cells = new Reader(core, table, rules);
  for (const [name, formula] of computed) {
    if (!name.trim()) throw new InputError("computed", "Give each computed column a name.");
    if (cells.table.names.some((each) => nameKey(each) === nameKey(name)))
      throw new InputError("computed", `The table already has a column ${quoted(name)}. Choose another name.`);
    const values = withFormula(formula, "computed", (tree) => evaluate(tree, cells), name);
    cells.table = cells.table.with([{ ...numericColumn(name, values), formula }]);
  }
  const [where, validateOn] = (["where", "validateOn"] as const).map((parameter) => {
    const formula = rules[parameter];
    return formula?.trim()
      ? { formula, values: withFormula(formula, parameter, (tree) => evaluate(tree, cells)) }
      : undefined;
  });
  const derived = cells.table.with([], { where, validateOn });
  formulaReadings.set(derived, readingsOf([...cells.read.values()]));
  return derived;
}

/** The table that an analysis with these parameters reads. It is the same object for as long as they stay. */
export function derivedTable(core: Core, memory: Memory, data: Table | Columns, given: object): Table {
  const table = Table.from(data);
  const own = Object.entries(given ?? {}).filter(([name]) => Object.hasOwn(formulaSchema, name));
  const rules = check(formulaSchema, Object.fromEntries(own));
  if (!rules.computed && !rules.where && !rules.validateOn) return table;
  return memory.recall(table, "formulas", [rules], () => derive(core, table, rules));
}
