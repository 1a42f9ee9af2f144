// The lines of R that read the user's file into `d`, a data frame of text, with the rows that aucalc read.
import type { Outline } from "aucalc";
import { columnNamed } from "../questions/columns.ts";
import type { ReportContext } from "../view.ts";
import { rText } from "./r-text.ts";

/** Where iconv's name is not the browser's. */
const iconvNames: Record<string, string> = { shift_jis: "CP932", "euc-kr": "CP949", gbk: "GB18030" };

/** Browsers give a letter to the five bytes that iconv's CP1252 refuses, so that code page is spelled out. */
const unnamedEncoding = `text <- if (bytes[1] >= 0xfe) iconv(list(bytes), "UTF-16", "UTF-8") else rawToChar(bytes)
if (validUTF8(text)) Encoding(text) <- "UTF-8" else text <- chartr("\\u0080-\\u009f",
  ${rText("€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ").replace(/\\U\{(\w+)\}/g, "\\u{$1}")},
  iconv(text, "latin1", "UTF-8"))`;

function rDelimited(separator: string, width: number, encoding: string | undefined): string {
  const sep = separator === " " ? "" : separator.replace("\t", "\\t");
  const decoding = encoding
    ? `text <- iconv(list(bytes), ${rText(iconvNames[encoding.toLowerCase()] ?? encoding)}, "UTF-8", sub = "?")`
    : unnamedEncoding;
  const strayQuotes = `
# A quotation mark opens a quotation only at the start of a cell.
text <- gsub('(?<![^${sep}\\n])"(?:[^"]++|"")*+"(*SKIP)(*F)|"', '""""', text, perl = TRUE)`;
  return `bytes <- readBin(path, "raw", file.size(path))
${decoding}
text <- gsub("\\r\\n?", "\\n", sub("^\\ufeff", "", text))${sep ? strayQuotes : ""}
d <- read.table(text = text, sep = "${sep}", quote = '"', comment.char = "", colClasses = "character",
  na.strings = NULL, col.names = 1:${width}, fill = TRUE, flush = TRUE, blank.lines.skip = FALSE)`;
}

function rSheet({ sheet = "", merges }: Outline, width: number, last: number): string {
  const filling = merges
    .filter(({ column }) => column < width)
    .map(({ column, first, last: end }) => `c(${column + 1}, ${first}, ${Math.min(end, last)})`);
  return `d <- as.data.frame(readxl::read_excel(path, ${rText(sheet)}, range = readxl::cell_limits(c(1, 1), c(${last}, ${width})),
  col_names = FALSE, col_types = "text", .name_repair = "minimal"))${
    filling.length === 0
      ? ""
      : `
# Merged cells, by column and rows, hold their value in every row.
for (m in list(${filling.join(", ")})) d[[m[1]]][m[2]:m[3]] <- d[[m[1]]][m[2]]`
  }`;
}

/** Those that the file itself has. */
const ownColumns = ({ columns, second }: Outline): Outline["columns"] =>
  columns.filter(({ formula }) => formula === undefined).slice(0, second && -1);

function rStacked(groups: NonNullable<Outline["stacked"]>): string {
  const terms = groups.toReversed().map(({ position }) => `tally(${position + 1})`);
  const subtraction = `
tally <- function(at) as.numeric(sub("^$", "0", gsub("[^0-9]", "", d[[at]])))
d[[${groups.at(-1)!.position + 1}]] <- as.character(${terms.join(" - ")})`;
  return `${groups.at(-1)!.isRest ? subtraction : ""}
# Each of these columns holds one group.
d <- do.call(rbind, Map(function(at, name) setNames(cbind(d, name, d[[at]]), seq_len(ncol(d) + 2)),
  c(${groups.map(({ position }) => position + 1).join(", ")}), c(${groups.map(({ name }) => rText(name)).join(", ")})))
d <- d[trimws(d[[ncol(d)]]) != "", ]`;
}

function rFile(outline: Outline, encoding: string | undefined): string {
  const { separator = ",", sheet, stacked, dataRows, summaryRows } = outline;
  const columns = ownColumns(outline);
  const width = columns.at(-1)!.position + (stacked ? -1 : 1);
  const first = dataRows.reduce((least, [row]) => Math.min(least, row), Infinity);
  const last = dataRows.reduce((most, [, row]) => Math.max(most, row), 0);
  const rows = summaryRows.length > 0 ? `setdiff(${first}:${last}, c(${summaryRows.join(", ")}))` : `${first}:${last}`;
  return `${sheet === undefined ? rDelimited(separator, width, encoding) : rSheet(outline, width, last)}
# The rows under the header${summaryRows.length > 0 ? ", less those of means and totals" : ""}.
d <- d[${rows}, ]
d[is.na(d)] <- ""
d <- d[rowSums(trimws(as.matrix(d)) != "") > 0, ]${stacked ? rStacked(stacked) : ""}`;
}

export function rFiles(
  { outline, file, secondFile = "" }: ReportContext<unknown>,
  encoding: string | undefined,
): string {
  const first = `path <- ${rText(file)}\n${rFile(outline, encoding)}`;
  const { second } = outline;
  if (!second) return first;
  const pairs = ownColumns(outline).flatMap(({ name, position }) => {
    const theirs = columnNamed(second, name);
    return theirs ? [[position + 1, theirs.position + 1]] : [];
  });
  return `${first}
first_file <- d
path <- ${rText(secondFile)}
${rFile(second, encoding)}
# The second file's rows follow, with their columns matched by name.
later <- first_file[rep(1, nrow(d)), ]
later[] <- ""
later[c(${pairs.map(([at]) => at).join(", ")})] <- d[c(${pairs.map(([, at]) => at).join(", ")})]
d <- rbind(cbind(first_file, file = "first"), cbind(later, file = "second"))`;
}
