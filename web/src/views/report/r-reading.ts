// The part of a report's R script that reads the user's cells as aucalc did, and the part that checks it.
import { type RowCounts, saidOf } from "aucalc";
import { version } from "../../version.ts";
import { columnNamed } from "../questions/columns.ts";
import { type DesignColumns, isPlain } from "../shared/data-words.ts";
import type { ReportContext } from "../view.ts";
import { rFiles } from "./r-file.ts";
import { type ColumnsInR, rFormula, rFormulaHelpers } from "./r-formulas.ts";
import { rWeightedHelpers } from "./r-weighted-helpers.ts";
import { rLabels, rNumber, rText } from "./r-text.ts";

export type RTable = ReportContext<DesignColumns & { decimalMark?: string; encoding?: string; where?: string }>;

/** Columns are taken by position, so titles above the header and odd names do not matter. */
export function rCells({ outline }: RTable, name: string): string {
  return `d[[${columnNamed(outline, name)!.position + 1}]]`;
}

export const rCategory = (table: RTable, name: string): string => `label(${rCells(table, name)})`;

function readingOf(table: RTable, { readings }: RowCounts, name: string): RowCounts["readings"][number] | undefined {
  return readings.find(({ column }) => column === columnNamed(table.outline, name)!.name);
}

/** In a ranked marker, whatever lies beyond a detection limit is infinite. */
export function rValue(value: number | undefined, censored: RowCounts["readings"][number]["censored"]): string {
  const end = censored.find((each) => each.value === value);
  return end ? (end.side === "low" ? "-Inf" : "Inf") : rNumber(value);
}

export function rNumbers(table: RTable, counts: RowCounts, name: string): string {
  const mark = columnNamed(table.outline, name)!.decimalMark ?? table.values.decimalMark;
  const { standIns = [], censored = [] } = readingOf(table, counts, name) ?? {};
  const options = [
    ...(mark === "comma" ? ['mark = ","'] : []),
    ...(standIns.length > 0
      ? [
          `cells = c(${standIns.map(({ cell }) => rText(cell)).join(", ")})`,
          `mean = c(${standIns.map(({ value }) => rValue(value, censored)).join(", ")})`,
        ]
      : []),
  ];
  return `number(${[rCells(table, name), ...options].join(", ")})`;
}

/** Assigns a marker to `variable`. */
export function rScores(
  variable: string,
  table: RTable,
  counts: RowCounts,
  name: string,
  grades: readonly unknown[] | undefined,
): string {
  if (grades?.length) return `${variable} <- match(${rCategory(table, name)}, ${rLabels(grades)})`;
  const ties = (readingOf(table, counts, name)?.censored ?? []).map(({ side, value }) => {
    // A limit that is not reached stands for the next number beyond it.
    const limit = Number(value.toFixed(12)) === 0 ? 0 : Number(value.toPrecision(15));
    const beyond = `${side === "low" ? "<" : ">"}${limit === value ? "=" : ""} ${limit}`;
    return `\n${variable}[which(${variable} ${beyond})] <- ${side === "low" ? "-Inf" : "Inf"}`;
  });
  return `${variable} <- ${rNumbers(table, counts, name)}${ties.join("")}`;
}

const helpers = String.raw`plain <- function(x) gsub("[[:space:]\u00a0\u202f'\u2019]", "", chartr("\u2212\u2013", "--", x))
label <- function(x) {
  x <- tolower(trimws(gsub("[[:space:]\u00a0]+", " ", x)))
  value <- suppressWarnings(as.numeric(chartr(",", ".", plain(x))))
  ifelse(is.na(value), x, sub("Inf", "Infinity", sprintf("%.15g", value)))
}
# Text is missing, apart from the cells that are said to mean a number.
number <- function(x, mark = ".", cells = NULL, mean = NULL) {
  text <- sub("\u221e", "Inf", plain(x))
  other <- if (mark == ".") "," else "."
  grouped <- grepl(sprintf("^[-+]?[1-9][0-9]{0,2}([%s][0-9]{3})+([%s][0-9]*)?%%?$", other, mark), text)
  text[grouped] <- gsub(other, "", text[grouped], fixed = TRUE)
  value <- suppressWarnings(as.numeric(sub("%$", "", chartr(",", ".", text))))
  value <- ifelse(grepl("%$", text), signif(value / 100, 15), value)
  code <- match(value, suppressWarnings(as.numeric(cells)), incomparables = NA)
  said <- ifelse(is.na(value), match(label(x), label(cells)), code)
  replace(value, !is.na(said), mean[said[!is.na(said)]])
}`;

const proc = `library(pROC)
# An AUC, with the 95% interval of its logit from DeLong's variance.
with_interval <- function(curve) {
  area <- as.numeric(auc(curve))
  reach <- qnorm(0.975) * sqrt(suppressWarnings(var(curve))) / (area * (1 - area))
  c(estimate = area, low = plogis(qlogis(area) - reach), high = plogis(qlogis(area) + reach))
}`;

function rOutcome(table: RTable, { outcome, event, nonevent, competing }: RowCounts): string {
  const labels = rCategory(table, outcome);
  // Where an empty cell is a value, the column has just one other.
  if (nonevent.includes("")) return `y <- as.integer(${labels} %in% ${rLabels(event)})`;
  if (event.includes("")) return `y <- as.integer(!${labels} %in% ${rLabels(nonevent)})`;
  return `d <- d[${labels} %in% ${rLabels([...event, ...nonevent, ...competing])}, ]\ny <- as.integer(${labels} %in% ${rLabels(event)})`;
}

const blanks = ["", "NA", "N/A", "NaN", "null", "missing", ".", "#N/A"];

function inFormulas(table: RTable, counts: RowCounts): ColumnsInR {
  const codes = (name: string): string[] =>
    saidOf((table.values as { missingCodes?: string[] }).missingCodes, columnNamed(table.outline, name)!.name) ?? [];
  return {
    isNumeric: (name) => columnNamed(table.outline, name)!.numeric,
    numbers: (name) => rNumbers(table, { ...counts, readings: counts.formulaReadings }, name),
    labels: (name) =>
      `(function(x) replace(x, x %in% ${rLabels([...blanks, ...codes(name)])}, NA))(${rCategory(table, name)})`,
  };
}

/** Adds the computed columns to `d`, and leaves out the rows that a condition does. */
function rDerived(table: RTable, counts: RowCounts): string {
  const { where, validateOn } = table.values;
  const formula = (text: string): string => rFormula(text, inFormulas(table, counts));
  const lines = [
    ...table.outline.columns.flatMap(({ name, formula: text }) =>
      text === undefined
        ? []
        : `# ${rText(name)} is ${rText(text)}\n${rCells(table, name)} <- sub("NA", "", sprintf("%.17g", ${formula(text)}))`,
    ),
    ...(where ? [`# Only where ${rText(where)}\nd <- d[which(${formula(where)} != 0), ]`] : []),
    ...(validateOn
      ? [
          `# Validation is where ${rText(validateOn)}\nd$validating <- ${formula(validateOn)} != 0\nd <- d[!is.na(d$validating), ]`,
        ]
      : []),
  ];
  return lines.length === 0 ? "" : `${[rFormulaHelpers, ...lines].join("\n")}\n`;
}

/** Keeps one part's rows in `d` and `y`. */
export function rPart({ values }: RTable, validation: boolean): string {
  if (!values.validateOn) return "";
  const rows = `${validation ? "" : "!"}validating`;
  return `# The rows to ${validation ? "validate" : "develop"} on.\nd <- every_row[${rows}, ]\ny <- every_y[${rows}]\n`;
}

/** With `validateOn`, the vector `validating` marks those rows. */
export function rReading(table: RTable, counts: RowCounts): string {
  const { count, encoding } = table.values;
  const repeating = count
    ? `# Each row stands for this many people.\nd <- d[rep(seq_len(nrow(d)), pmax(0, ${rNumbers(table, counts, count)}, na.rm = TRUE)), ]\n`
    : "";
  return `# Reproduces the main figures of this aucalc ${version} report. R draws other resamples,
# so anything from a bootstrap agrees only to within Monte Carlo error.
if (!l10n_info()$"UTF-8") invisible(Sys.setlocale("LC_CTYPE", "C.UTF-8"))
${helpers}
${isPlain(table.values) ? proc : rWeightedHelpers}

${rFiles(table, encoding)}
${rDerived(table, counts)}${repeating}${rOutcome(table, counts)}
${table.values.validateOn ? "validating <- d$validating\nevery_row <- d\nevery_y <- y\n" : ""}`;
}

/** For `w` and `unit`: each row's weight, and its cluster or else its own number. Either is NA where the row is left out. */
export function rDesign(table: RTable, counts: RowCounts): string {
  const { weight, cluster } = table.values;
  const codes = (cluster && readingOf(table, counts, cluster)?.standIns.map(({ cell }) => cell)) || [];
  const unknown = [...blanks, "-", "?", "none", "unknown", ...codes];
  return `w <- ${weight ? `${rNumbers(table, counts, weight)}\nw[w == 0] <- NA` : "rep(1, nrow(d))"}
unit <- ${cluster ? `${rCategory(table, cluster)}\nunit[unit %in% ${rLabels(unknown)}] <- NA` : "seq_len(nrow(d))"}
clustered <- ${cluster ? "TRUE" : "FALSE"}`;
}

/** `outcomes` are those of the rows in use. */
export function rCountCheck(outcomes: string, { cases, controls }: RowCounts): string {
  return `found <- c(sum(${outcomes} == 1), sum(${outcomes} == 0))
if (any(found != c(${cases}, ${controls}))) stop("The report has ${cases} cases and ${controls} controls, but R finds ",
  found[1], " and ", found[2], ". This is another file, or R reads it differently.")`;
}
