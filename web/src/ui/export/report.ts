// One or more views of data as one HTML file, with nothing to fetch and nothing that runs.
import { escapeHtml as text } from "../../figure/markup.ts";
import type { Chart } from "../../figure/charts.ts";
import type { Figure, Sentence, Table } from "../../figure/types.ts";
import type { Checklist } from "../../views/report/checklists.ts";
import type { Flow } from "../../views/report/study.ts";
import type { Report } from "../../views/view.ts";
import { usualStyle } from "./figure-style.ts";
import { pictureOf } from "./picture.ts";
import styles from "./report.css?inline";
import { svgOf } from "./svg.ts";

/** One view's part of a report. */
export interface Chapter extends Report {
  /** The view's name, and its question. */
  name: string;
  question: string;
  /** Opens the page with the same settings. */
  link: string | undefined;
  figure: Figure;
  flow: Flow | undefined;
}

export interface ReportParts {
  /** The table's name, and its credit if it is an example. */
  source: string;
  chapters: Chapter[];
  participants: Table | undefined;
  checklists: Checklist[];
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

const list = (items: string[]): string => `<ul>${items.map((item) => `<li>${text(item)}</li>`).join("")}</ul>`;
const boxes = (...texts: string[]): string =>
  `<div class="boxes">${texts.map((each) => `<p>${text(each)}</p>`).join("")}</div>`;

function flowHtml({ start, arms }: Flow): string {
  const arm = ({ title, losses, analysed, ends }: Flow["arms"][number]): string =>
    `<div>${title && boxes(title)}${losses.length > 0 ? `<div class="losses">${list(losses)}</div>` : ""}${boxes(analysed)}${boxes(...ends)}</div>`;
  return `<figure class="flow">${boxes(start)}<div class="arms">${arms.map(arm).join("")}</div><figcaption><strong>The flow of the records.</strong></figcaption></figure>`;
}

function checklistHtml({ name, covered, remaining }: Checklist): string {
  return `<h2>${text(name)}</h2><div class="figures note"><div><strong>Covered here</strong>${list(covered)}</div><div><strong>For the author</strong>${list(remaining)}</div></div>`;
}

/** Several chapters' scripts each keep their own names, and leave their figures in one list. */
function scriptOf(chapters: Chapter[]): string {
  if (chapters.length === 1) return chapters[0]!.script;
  const parts = chapters.map(({ name, script }) => `figures$${name} <- local({\n${script}figures\n})`);
  return `figures <- list()\n\n${parts.join("\n\n")}\n`;
}

export function reportHtml({ source, chapters, participants, checklists, attachment }: ReportParts): string {
  let [figureCount, tableCount] = [0, 0];
  const chapterHtml = ({ question, link, figure, methods, flow }: Chapter, i: number): string => {
    // Tables that page or sort are for browsing.
    const tables = [
      ...(i === 0 && participants ? [participants] : []),
      ...figure.tables.filter(({ id, actions, sorting }) => id === "equations" || (!actions && !sorting)),
    ];
    const asks = attachment || link?.includes("&rows=") ? "" : ", which will ask for the file";
    const id = (name: string): string => `id="${name}${i === 0 ? "" : `-${i + 1}`}"`;
    const back = link ? ` <a ${id("settings")} href="${text(link)}">Open these settings in aucalc</a>${asks}.` : "";
    return `<h1>${text(question)}</h1>
<p class="note">${text(source)}${back}</p>
<p class="lead">${sentence(figure.answer)}</p>
<p>${sentence(figure.detail)}</p>
<p>${text(figure.basis ?? "")}</p>
${figure.notes.map((note) => `<p class="note">${text(note)}</p>`).join("\n")}
<h2>Methods</h2>
<p ${id("methods")}>${text(methods.filter(Boolean).join(" "))}</p>
<h2>Figures</h2>
${flow ? flowHtml(flow) : ""}
<div class="figures">${figure.charts.map((chart) => chartHtml(chart, figureCount++)).join("\n")}</div>
<h2>Tables</h2>
${tables.map((table) => tableHtml(table, tableCount++)).join("\n")}`;
  };
  const script = scriptOf(chapters);
  const data = attachment
    ? `<a download="${text(attachment.name)}" href="${dataUrl("text/csv", attachment.csv)}">the example’s data</a>`
    : "your file";
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${text(chapters.length > 1 ? source : chapters[0]!.question)}</title>
<style>${styles}</style>
</head>
<body><main>
${chapters.map(chapterHtml).join("\n")}
<h2>References</h2>
<ol class="note">${chapters
    .at(-1)!
    .references.map((work) => `<li>${text(work)}</li>`)
    .join("\n")}</ol>
${checklists.map(checklistHtml).join("\n")}
<h2>To reproduce this in R</h2>
<p><a download="aucalc-report.R" href="${dataUrl("text/plain", script)}">Save this script</a>, and run it${chapters[0]!.holdsData ? "" : ` in the folder that holds ${data}`}.</p>
<pre id="script">${text(script)}</pre>
</main></body>
</html>
`;
}
