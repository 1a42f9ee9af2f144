// The part of the share dialog where a teacher picks controls, panels and names.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Figure } from "../../figure/types.ts";
import {
  controlListName,
  kebabCase,
  type LabelName,
  longestLabel,
  readPresentation,
  separate,
} from "../../params/presentation.ts";
import { applies, type Settings, without } from "../../params/settings.ts";
import type { View } from "../../views/view.ts";

export interface Embed {
  view: View;
  figure: Figure;
  entries: Settings;
}

const labelFields = {
  caseLabel: "People with the disease",
  controlLabel: "People without it",
  markerLabel: "The marker or test",
};

function offeredControls({ view, entries }: Embed): View["parameters"] {
  return view.parameters.filter(
    (each) => each.name in entries && each.kind.control !== "none" && applies(each, entries),
  );
}

/** A small embed to start from: the answer, the main chart and the usual controls. */
export function suggestedLayout(embed: Embed): Settings {
  // Which table and columns to use is the teacher's choice, and not the reader's.
  const isUsual = ({ folded, name, kind }: View["parameters"][number]): boolean =>
    !folded && (embed.view.data ? kind.control === "number" : embed.entries[name] !== "");
  const usual = offeredControls(embed).filter(isUsual);
  return {
    [controlListName(embed.view)]: usual.map(({ name }) => kebabCase(name)).join(" "),
    show: `answer ${embed.view.data ? "key-figures " : ""}${embed.figure.charts[0]?.id ?? ""}`,
  };
}

export function embedChoices(embed: Embed, change: (entries: Settings) => void): TemplateResult {
  const { figure, entries } = embed;
  const { hasControl, hasPanel } = readPresentation(separate(embed.view, entries).presentation, embed.view.sections);
  const controls = offeredControls(embed).map(({ name, label }) => ({
    id: kebabCase(name),
    title: label,
    on: hasControl(name),
  }));
  const panels = [
    ...Object.entries({ title: "Question", answer: "Answer in words", "key-figures": "Key figures" }).map(
      ([id, title]) => ({ id, title, on: hasPanel(id) }),
    ),
    ...figure.charts.map(({ id, title }) => ({ id, title, on: hasPanel(id, "charts") })),
    ...figure.tables.map(({ id, title }) => ({ id, title: `Table: ${title}`, on: hasPanel(id, "tables") })),
    ...(embed.view.data
      ? [{ id: "preview", title: "First rows of the table", on: hasPanel("preview", "tables") }]
      : []),
    { id: "method", title: "How this is computed", on: hasPanel("method") },
  ];
  const checkboxes = (legend: string, key: string, items: typeof panels): TemplateResult => {
    const toggle = (id: string): void =>
      change({
        ...entries,
        [key]: items
          .filter((item) => item.on !== (item.id === id))
          .map((item) => item.id)
          .join(" "),
      });
    return html`<fieldset>
      <legend>${legend}</legend>
      ${items.map(({ id, title, on }) => html`<label><input type="checkbox" name=${key} value=${id} .checked=${live(on)} @change=${() => toggle(id)} />${title}</label>`)}
    </fieldset>`;
  };
  const rename = (name: string, text: string): void =>
    change(text === "" ? without(entries, [name]) : { ...entries, [name]: text });
  const names = embed.view.names ?? [];
  const nameField = (name: LabelName): TemplateResult =>
    html`<label class="field"
      >${labelFields[name]}<input
        type="text"
        name=${name}
        maxlength=${longestLabel}
        .value=${live(entries[name] ?? "")}
        @input=${(event: Event) => rename(name, (event.target as HTMLInputElement).value)}
    /></label>`;
  return html`<div class="choices">
    ${checkboxes("Controls", controlListName(embed.view), controls)} ${checkboxes("Panels", "show", panels)}
    ${
      names.length > 0
        ? html`<fieldset>
            <legend>Your own names</legend>
            ${names.map(nameField)}
          </fieldset>`
        : nothing
    }
  </div>`;
}
