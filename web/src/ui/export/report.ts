// A view of data as one HTML file, with nothing to fetch and nothing that runs.
import { escapeHtml as text } from "../../figure/markup.ts";
import type { Chart } from "../../figure/charts.ts";
import type { Figure, Sentence, Table } from "../../figure/types.ts";
import type { Report } from "../../views/view.ts";
import { usualStyle } from "./figure-style.ts";
import { pictureOf } from "./picture.ts";
import styles from "./report.css?inline";
import { svgOf } from "./svg.ts";

export interface ReportParts extends Report {
  question: string;
  /** The table's name, and its credit if it is an example. */
  source: string;
  /** Opens the page with the same settings. */
  link: string | undefined;
  figure: Figure;
  /** An example's rows, which the script needs. A user's own rows are never put in. */
  attachment: { name: string; csv: string } | undefined;
}

const sentence = (parts: Sentence): string =>
  parts.map((part) => (typeof part === "string" ? text(part) : `<strong>${text(part.strong)}</strong>`)).join("");
const dataUrl = (type: string, content: string): string =>
  `data:${type};charset=utf-8,${encodeURIComponent(content.toWellFormed())}`;

function chartHtml(chart: Chart, index: number): string {
  const svg = svgOf(pictureOf([chart], { ...usualStyle, millimetres: 100 }));
  return `<figure><img alt="${text(chart.title)}" src="${dataUrl("image/svg+xml", svg)}"><figcaption><strong>Figure ${index + 1}. ${text(chart.title)}.</strong> ${text(chart.caption)}</figcaption></figure>`;
}

function tableHtml({ title, columns, rows, note }: Table, index: number): string {
  // A line may break before an interval, but not inside it.
  const cell = (value: string): string =>
    `<td>${text(value.replace(/\(\S+ to \S+\)/, (limits) => limits.replaceAll(" ", "\u00A0")))}</td>`;
  // A table too wide for paper is set in parts. An even width keeps each apparent value beside its corrected one.
  const width = columns.length > 7 ? 4 : 6;
  const parts = Array.from({ length: Math.ceil((columns.length - 1) / width) }, (_, part) => {
    const [head, ...body] = [columns, ...rows].map((row) => [row[0]!, ...row.slice(1 + part * width).slice(0, width)]);
    const lines = body.map(
      ([name = "", ...cells]) => `<tr><th scope="row">${text(name)}</th>${cells.map(cell).join("")}</tr>`,
    );
    return `<table><caption>Table ${index + 1}${part > 0 ? ", continued" : `. ${text(title)}`}</caption><thead><tr>${head!.map((column) => `<th scope="col">${text(column)}</th>`).join("")}</tr></thead><tbody>${lines.join("\n")}</tbody></table>`;
  });
  return `<section>${parts.join("\n")}${note ? `<p class="note">${text(note)}</p>` : ""}</section>`;
}

export function reportHtml(parts: ReportParts): string {
  const { question, source, link, figure, methods, references, script, attachment } = parts;
  // Tables that page or sort are for browsing.
  const tables = figure.tables.filter(({ actions, sorting }) => !actions && !sorting);
  const data = attachment
    ? `<a download="${text(attachment.name)}" href="${dataUrl("text/csv", attachment.csv)}">the example’s data</a>`
    : "your file";
  const asks = attachment ? "" : ", which will ask for the file";
  const back = link ? ` <a id="settings" href="${text(link)}">Open these settings in aucalc</a>${asks}.` : "";
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${text(question)}</title>
<style>${styles}</style>
</head>
<body><main>
<h1>${text(question)}</h1>
<p class="note">${text(source)}${back}</p>
<p class="lead">${sentence(figure.answer)}</p>
<p>${sentence(figure.detail)}</p>
<p>${text(figure.basis ?? "")}</p>
${figure.notes.map((note) => `<p class="note">${text(note)}</p>`).join("\n")}
<h2>Methods</h2>
<p id="methods">${text(methods.filter(Boolean).join(" "))}</p>
<ol class="note">${references.map((work) => `<li>${text(work)}</li>`).join("\n")}</ol>
<h2>Figures</h2>
<div class="figures">${figure.charts.map(chartHtml).join("\n")}</div>
<h2>Tables</h2>
${tables.map(tableHtml).join("\n")}
<h2>To reproduce this in R</h2>
<p><a download="aucalc-report.R" href="${dataUrl("text/plain", script)}">Save this script</a>, and run it in the folder that holds ${data}.</p>
<pre id="script">${text(script)}</pre>
</main></body>
</html>
`;
}
