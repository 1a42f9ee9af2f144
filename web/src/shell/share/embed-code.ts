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

/** The height that an embed needs in a frame of this width, or a wider one. */
export interface Size {
  width: number;
  height: number;
}

/** The height of the widest size that fits, with no script, which course sites strip. `sizes` grow in width. */
function steppedHeight(sizes: Size[]): string {
  const steps = sizes.slice(1).map(({ width, height }, i) => {
    const change = height - sizes[i]!.height;
    return ` ${change < 0 ? "-" : "+"} clamp(0px, (100cqw - ${width - 1}px) * 9999, ${Math.abs(change)}px)`;
  });
  return `calc(${sizes[0]!.height}px${steps.join("")})`;
}

/** The frame measures the box around it. The plain link serves where a course site strips iframes. */
export function iframeCode(page: string, view: View, entries: Settings, sizes: Size[]): string {
  const frame = attributes({
    src: page + writeLink(view.name, { ...entries, embed: "1" }),
    title: `aucalc: ${view.question}`,
    width: "100%",
    height: String(sizes[1]!.height),
    style: `border: 0; height: ${steppedHeight(sizes)}`,
    loading: "lazy",
    allow: "clipboard-write",
    sandbox: "allow-scripts allow-downloads allow-popups allow-popups-to-escape-sandbox",
  });
  const link = attributes({ href: page + writeLink(view.name, withoutLayout(view, entries)) });
  return `<div style="container-type: inline-size; width: 100%">\n<iframe ${frame}></iframe>\n<p><a ${link}>Open this calculator in aucalc</a></p>\n</div>`;
}

export function elementCode(page: string, view: View, entries: Settings): string {
  const script = scriptBeside(page);
  const named = Object.fromEntries(Object.entries(entries).map(([name, text]) => [kebabCase(name), text]));
  const renamed: Settings = /\/(index\.html)?$/.test(page) ? {} : { page };
  return `<script ${attributes({ src: script })}></script>\n<auc-calc ${attributes({ view: view.name, ...named, ...renamed })}></auc-calc>`;
}
