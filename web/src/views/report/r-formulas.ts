// A formula in R. It is rebuilt from its tree, so nothing that the user typed reaches the script but as a string.
import { type Formula, parseFormula } from "aucalc";
import { rLabels, rNumber } from "./r-text.ts";

export interface ColumnsInR {
  isNumeric(name: string): boolean;
  numbers(name: string): string;
  /** NA where a cell is missing. */
  labels(name: string): string;
}

export const rFormulaHelpers = `finite <- function(x) ifelse(is.finite(x), x, NA)`;

const renamed: Record<string, string> = { ln: "log", logistic: "plogis", min: "pmin", max: "pmax" };

function written(part: Formula, columns: ColumnsInR): string {
  if (part.kind === "number") return rNumber(part.value);
  if (part.kind !== "operation") return columns.numbers(part.text);
  const { name, of } = part;
  const isText = (each: Formula): boolean =>
    each.kind === "text" || (each.kind === "column" && !columns.isNumeric(each.text));
  const asText = (each: Formula): string =>
    each.kind === "text" ? rLabels([each.text]) : each.kind === "column" ? columns.labels(each.text) : "";
  const all = of.map((each) => (of.some(isText) ? asText(each) : written(each, columns)));
  const [x, y, z] = all;
  if (name === "minus") return `(-${x})`;
  if (name === "not") return `(${x} == 0)`;
  if (name === "if") return `ifelse(rep_len(${x}, nrow(d)) != 0, ${y}, ${z})`;
  // Unlike R's own, these are missing if either side is.
  if (name === "&" || name === "|") return `${name === "&" ? "pmin" : "pmax"}(${x} != 0, ${y} != 0)`;
  if (name === "^") return `finite(${x}^${y} + 0 * ${x} + 0 * ${y})`;
  if (name === "/") return `finite(${x} / ${y})`;
  return /^\w/.test(name) ? `finite(${renamed[name] ?? name}(${all.join(", ")}))` : `(${x} ${name} ${y})`;
}

export const rFormula = (text: string, columns: ColumnsInR): string =>
  `suppressWarnings(rep_len(finite(${written(parseFormula(text), columns)} + 0), nrow(d)))`;
