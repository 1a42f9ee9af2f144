// The HTML that a teacher pastes into a page.
import { escapeHtml } from "../../figure/markup.ts";
import { writeLink } from "../../params/link.ts";
import { kebabCase, withoutLayout } from "../../params/presentation.ts";
import type { Settings } from "../../params/settings.ts";
import type { View } from "../../views/view.ts";
import { scriptBeside } from "./home.ts";

function attributes(values: Settings): string {
  return Object.entries(values)
    .map(([name, text]) => `${name}="${escapeHtml(text)}"`)
    .join(" ");
}

/** The plain link serves where a course site strips iframes. */
export function iframeCode(
  page: string,
  view: View,
  entries: Settings,
  heights: { wide: number; narrow: number },
): string {
  const [wide, narrow] = [Math.ceil(heights.wide), Math.ceil(Math.max(heights.wide, heights.narrow))];
  const frame = attributes({
    src: page + writeLink(view.name, { ...entries, embed: "1" }),
    title: `aucalc: ${view.question}`,
    width: "100%",
    height: String(wide),
    // Under 700 px the controls move above the charts. This needs no script, which course sites strip.
    style: `border: 0; height: clamp(${wide}px, (700px - 100vw) * 100, ${narrow}px)`,
    loading: "lazy",
    allow: "clipboard-write",
    sandbox: "allow-scripts allow-downloads allow-popups allow-popups-to-escape-sandbox",
  });
  const link = attributes({ href: page + writeLink(view.name, withoutLayout(view, entries)) });
  return `<iframe ${frame}></iframe>\n<p><a ${link}>Open this calculator in aucalc</a></p>`;
}

export function elementCode(page: string, view: View, entries: Settings): string {
  const script = scriptBeside(page);
  const named = Object.fromEntries(Object.entries(entries).map(([name, text]) => [kebabCase(name), text]));
  const renamed: Settings = /\/(index\.html)?$/.test(page) ? {} : { page };
  return `<script ${attributes({ src: script })}></script>\n<auc-calc ${attributes({ view: view.name, ...named, ...renamed })}></auc-calc>`;
}
