// The part of a report's R script that reads the user's file as aucalc did.
import { levelKey, type RowCounts } from "aucalc";
import { version } from "../../version.ts";
import { columnNamed } from "../questions/columns.ts";
import type { ReportContext } from "../view.ts";

/** A string literal. Whatever the user's text holds, it cannot end the string or the line. */
export function rText(text: string): string {
  return `"${text.toWellFormed().replace(/[^ !#-[\]-~]/gu, (letter) => `\\U{${(letter.codePointAt(0) || 32).toString(16)}}`)}"`;
}

const rTexts = (texts: readonly string[]): string => `c(${texts.map(rText).join(", ")})`;
export const rLabels = (texts: readonly unknown[]): string => rTexts(texts.map((text) => levelKey(String(text))));

type Table = Pick<ReportContext<{ decimalMark?: string; limits?: string }>, "outline" | "file" | "values">;

/** Columns are taken by position, so titles above the header and odd names do not matter. */
function cells({ outline }: Table, name: string): string {
  return `d[[${columnNamed(outline, name)!.position + 1}]]`;
}

export const rCategory = (table: Table, name: string): string => `label(${cells(table, name)})`;

export function rNumbers(table: Table, name: string): string {
  const mark = columnNamed(table.outline, name)!.decimalMark ?? table.values.decimalMark;
  return `number(${cells(table, name)}${mark === "comma" ? ', mark = ","' : ""})`;
}

function rDelimited(separator: string, width: number): string {
  const sep = separator === "\t" ? "\\t" : separator;
  return `bytes <- readBin(path, "raw", file.size(path))
encoding <- if (bytes[1] >= 0xfe) "UTF-16" else if (validUTF8(rawToChar(bytes))) "UTF-8" else "CP1252"
text <- gsub("\\r\\n?", "\\n", sub("^\\ufeff", "", iconv(list(bytes), encoding, "UTF-8")))
# A quotation mark opens a quotation only at the start of a cell.
text <- gsub('(?<![^${sep}\\n])"(?:[^"]++|"")*+"(*SKIP)(*F)|"', '""""', text, perl = TRUE)
d <- read.table(text = text, sep = "${sep}", quote = '"', comment.char = "", colClasses = "character",
  col.names = 1:${width}, fill = TRUE, flush = TRUE)`;
}

export function rReading(table: Table, { outcome, event, nonevent }: RowCounts, limitValue: string): string {
  const { separator, sheet, columns } = table.outline;
  const width = columns.at(-1)!.position + 1;
  const read =
    sheet === undefined
      ? rDelimited(separator ?? ",", width)
      : `d <- readxl::read_excel(path, ${rText(sheet)}, range = readxl::cell_cols(1:${width}),\n  col_names = FALSE, col_types = "text", .name_repair = "minimal")`;
  return `# Reproduces the main figures of this aucalc ${version} report. R draws other resamples,
# so anything from a bootstrap agrees only to within Monte Carlo error.
library(pROC)
path <- ${rText(table.file)}
${read}

number <- function(x, mark = ".") {
  x <- gsub("[[:space:]\\u00a0\\u202f']", "", chartr("\\u2212\\u2013", "--", x))
  other <- if (mark == ".") "," else "."
  grouped <- grepl(sprintf("^[^0-9]*[1-9][0-9]{0,2}([%s][0-9]{3})+([%s][0-9]*)?$", other, mark), x)
  x[grouped] <- gsub(other, "", x[grouped], fixed = TRUE)
  value <- suppressWarnings(as.numeric(gsub("^[<>=\\u2264\\u2265]+|%$", "", chartr(",", ".", x))))
  value <- value / ifelse(grepl("%$", x), 100, 1)
  below <- grepl("^[<\\u2264]", x)
  above <- grepl("^[>\\u2265]", x)
  ${table.values.limits === "exclude" ? "replace(value, below | above, NA)" : limitValue}
}
label <- function(x) {
  x <- tolower(trimws(gsub("[[:space:]\\u00a0]+", " ", x)))
  value <- suppressWarnings(as.numeric(chartr(",", ".", x)))
  ifelse(is.na(value), x, sprintf("%.15g", value))
}

# Titles and the header drop out here, with every row that is neither a case nor a control.
outcome <- ${rCategory(table, outcome)}
d <- d[outcome %in% ${rLabels([...event, ...nonevent])}, ]
y <- as.integer(${rCategory(table, outcome)} %in% ${rLabels(event)})
`;
}

/** For a marker: everything at or beyond a detection limit ties at that end. */
export const tiedLimits = `if (any(below)) value[below | value < max(value[below])] <- -.Machine$double.xmax
  if (any(above)) value[above | value > min(value[above])] <- .Machine$double.xmax
  value`;

export function rScores(table: Table, name: string, grades: readonly unknown[] | undefined): string {
  return grades?.length ? `match(${rCategory(table, name)}, ${rLabels(grades)})` : rNumbers(table, name);
}
